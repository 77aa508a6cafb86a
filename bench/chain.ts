import { BOARD_WORKFLOW, giveBoard } from '../test/demo/notes.ts';
import { plan, task } from '../test/sim/worker/scripts.ts';
import { report, write } from '../test/stand-ins/model/index.ts';
import { awaitGate, startedJobs, withRepository } from './repository.ts';

const SHORT = 2;

const note = (id, text) => [write(`notes/${id}.txt`, `${text} ${id}\n`), report({ summary: 'Wrote the note.' })];
const verdict = (word, ...findings) => [report({ summary: 'I read it.', verdict: word, findings })];

/** A `troubled` task fails its check once, and is then sent back once by its reviewer. */
function script(model, length, troubled) {
  const ids = Array.from({ length }, (_, index) => `T${index + 1}`);
  const tasks = ids.map((id, index) => task(id, { needs: ids.slice(Math.max(0, index - 1), index) }));
  model.script({ role: 'planner' }, [report(plan(...tasks))]);
  for (const id of ids) {
    model.script({ role: 'tdd-guide', task: id }, note(id, troubled ? 'BUG' : 'note'));
    if (!troubled) continue;
    for (const text of ['rough', 'better']) model.script({ role: 'debugger', task: id }, note(id, text));
    model.script({ role: 'code-reviewer', task: id }, verdict('changes', { blocking: true, text: 'It is rough.' }));
  }
  for (const role of ['code-reviewer', 'security-reviewer']) model.script({ role, always: true }, verdict('approve'));
}

/** Carries out a chain in the default flow, with a board, and returns what `count` makes of the GitHub stand-in. */
export function playChain(length, count, { mode = 'action', troubled = false } = {}) {
  const files = mode === 'action' ? BOARD_WORKFLOW : {};
  return withRepository({ mode, files, settings: 'cycle: 100' }, async ({ github, model }) => {
    script(model, length, troubled);
    const board = giveBoard(github);
    const maintainer = github.as('maintainer');
    const issue = await maintainer.openIssue({ title: 'Write some notes', body: 'Please write some notes.' });
    await maintainer.comment(issue, `/orchestrate feature --project ${board.url}`);
    await awaitGate(github, issue);
    const done = github.cards(board).filter(({ status }) => status === 'Done');
    if (done.length !== length) throw new Error(`${done.length} of ${length} cards are done.`);
    return count(github);
  });
}

function totals(github) {
  const { requests } = github;
  return {
    starts: startedJobs(github).length,
    requests: requests.length,
    writes: requests.filter(({ write }) => write).length,
  };
}

/** What a chain with `more` further tasks costs beyond a short one, for each of them. */
export async function oneMoreTask({ more, ...options }) {
  const [short, long] = await Promise.all([
    playChain(SHORT, totals, options),
    playChain(SHORT + more, totals, options),
  ]);
  return Object.fromEntries(Object.keys(long).map((key) => [key, (long[key] - short[key]) / more]));
}

/** In a repository with no flows of its own, which would cost one more. */
export function idleSweep() {
  return withRepository({ sample: 'basket' }, async ({ github }) => {
    await github.schedule();
    await github.idle();
    if (startedJobs(github).at(-1)?.conclusion !== 'success') throw new Error('The sweep did not run.');
    return github.requests.length;
  });
}
