import { giveBoard } from '../../test/demo/notes.ts';
import { awaitGate } from '../repository.ts';
import { onBothHosts, unheard } from './hosts.ts';

const BODY = 'What we know so far, and what is left to find out. '.repeat(20);

/** A one-task run on a team's board with this many cards, of which half are not done. */
export function boards(size) {
  const status = (index) => ['Done', 'Todo', 'Done', 'In Progress'][index % 4];
  const cards = Array.from({ length: size }, (_, index) => ({
    title: `Card ${index}`,
    body: BODY,
    status: status(index),
  }));
  return onBothHosts({
    arrange: ({ github }) => unheard(github, () => giveBoard(github, { cards })),
    async act({ github, maintainer, issue, works }, board) {
      works('new');
      await maintainer.comment(issue, `/orchestrate solo --project ${board.url}`);
      await awaitGate(github, issue);
    },
  });
}
