import { parseRun, runText, STATE_BRANCH } from '../../src/github/run-file.ts';
import { randomPlan } from '../schedule/plans.ts';
import { onBothHosts, unheard } from './hosts.ts';
import { withLaptop } from './laptop.ts';

const PROSE = 'Keep to the style of the notes beside it, and say where each figure comes from. '.repeat(4);
const ACCOUNT = 'I wrote the note, read it against the others, and ran the check. '.repeat(15);
const LEFT = 5;

export function planFile(size) {
  const section = ({ id, needs }) =>
    `### Task ${id.slice(1)}: Write note ${id}\n\nDepends on: ${needs.map((need) => `Task ${need.slice(1)}`).join(', ') || 'none'}\n\n` +
    `${PROSE}\n\n- [ ] Draft it\n- [ ] Shorten it\n`;
  return `# Notes Implementation Plan\n\n${randomPlan(size, 201).tasks.map(section).join('\n')}`;
}

/** All but the last few tasks get the record of the one that has landed. */
function nearTheEnd(run) {
  const landed = run.tasks.find(({ status }) => status === 'done');
  const done = ({ id, title, needs, issue }) => ({ ...landed, id, title, needs, issue, costUsd: 0 });
  return { ...run, tasks: [...run.tasks.slice(0, -LEFT).map(done), ...run.tasks.slice(-LEFT)] };
}

/** Reading a plan file; and a run of it through its start, its first task and one of its last. */
export async function plans(size) {
  const files = { 'tasks.md': planFile(size) };
  const { figures, stdout } = await withLaptop(files, ({ orchestrate }) => orchestrate('plan', 'tasks.md'));
  if (!stdout.includes(`Write note T${size}`)) throw new Error(`The plan was not read to its end:\n${stdout}`);
  const hosts = await onBothHosts({
    files,
    settings: 'cycle: 1\nparallel: 1',
    async act({ github, maintainer, issue, works }) {
      const landsOne = async (command, words) => {
        works(words, ACCOUNT);
        await maintainer.comment(issue, command);
        await github.idle();
        if (github.file(`orchestrate/${issue}`, 'notes/new.txt') !== `${words}\n`)
          throw new Error(`No task landed.\n${github.comments(issue).map(({ body }) => body.slice(0, 2000))}`);
      };
      await landsOne('/orchestrate solo --plan tasks.md', 'early');
      const path = `runs/${issue}.json`;
      const late = nearTheEnd(parseRun(path, github.file(STATE_BRANCH, path)));
      await unheard(github, () => maintainer.push(STATE_BRANCH, { [path]: runText(late) }));
      await landsOne('/orchestrate continue', 'late');
    },
  });
  return { plan: figures, ...hosts };
}
