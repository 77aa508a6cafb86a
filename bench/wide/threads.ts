import { awaitGate } from '../repository.ts';
import { onBothHosts, unheard } from './hosts.ts';

const REMARK = 'I see this too, on the latest release. Here is my log:\n'.padEnd(1500, 'at one line of it\n');

/** A one-task run on an issue with this many recent comments, from seven people. A few quote a command. */
export function threads(size) {
  return onBothHosts({
    arrange: ({ github, issue }) =>
      unheard(github, async () => {
        for (let index = 0; index < size; index++) {
          const login = `reader${index % 7}`;
          github.users[login] = 'read';
          await github.as(login).comment(issue, index % 20 === 0 ? '/orchestrate status' : REMARK);
        }
      }),
    async act({ github, maintainer, issue, works }) {
      works('new');
      await maintainer.comment(issue, '/orchestrate solo --yes');
      await awaitGate(github, issue);
    },
  });
}
