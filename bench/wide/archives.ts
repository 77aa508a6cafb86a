import { parseRun, runText, STATE_BRANCH } from '../../src/github/run-file.ts';
import { awaitGate } from '../repository.ts';
import { onBothHosts, onCommandLine, unheard } from './hosts.ts';

/** Of the archived runs, these share the issue that is started again. The others have an issue each. */
const SAME_ISSUE = 0.1;

/** One more run in a repository with this many behind it, and the commands that read them. */
export async function archives(size) {
  const commands = {};
  const hosts = await onBothHosts({
    async arrange({ github, maintainer, issue, works, app }) {
      works('first');
      await maintainer.comment(issue, '/orchestrate solo');
      await awaitGate(github, issue);
      await maintainer.mergePull(github.pulls()[0].number);
      await github.idle();
      const path = github.git('ls-tree', '-r', '--name-only', STATE_BRANCH, 'archive').trim();
      const run = parseRun(path, github.file(STATE_BRANCH, path));
      const copies = Array.from({ length: size - 1 }, (_, index) => {
        const number = index < size * SAME_ISSUE ? issue : 1000 + index;
        const copy = { ...run, issue: { ...run.issue, number }, start: { ...run.start, id: `comment-${index}` } };
        return [`archive/${number}/${copy.start.id}.json`, runText(copy)];
      });
      await unheard(github, async () => {
        await maintainer.push(STATE_BRANCH, Object.fromEntries(copies));
        if (github.issue(issue).state === 'closed') await maintainer.reopenIssue(issue);
      });
      if (app) return;
      for (const name of ['status', 'metrics']) commands[name] = (await onCommandLine(github, name)).figures;
    },
    async act({ github, maintainer, issue, works }) {
      works('second');
      await maintainer.comment(issue, '/orchestrate solo');
      await awaitGate(github, issue);
    },
  });
  return { ...hosts, ...commands };
}
