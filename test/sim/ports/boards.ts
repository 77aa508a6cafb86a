import { LastingFault } from '../../../src/controller/ports.ts';
import { COLUMNS } from '../../../src/core/run/board.ts';
import { issuesMentioned } from '../../../src/core/text/mentions.ts';
import { BOARD_ID, BOARD_URL } from '../board.ts';
import { FULL_NAME, isBot, threadOf } from '../repository.ts';

const personOf = (login) => (login && !isBot(login) ? login : null);

export function boards({ github, board, bot }) {
  function reach(reference = BOARD_ID) {
    if (board.isReachable && (reference === BOARD_ID || reference.startsWith(BOARD_URL))) return;
    throw new LastingFault('The board cannot be reached. Check that the token may read and write Projects.');
  }

  function cardsWhere(isWanted) {
    reach();
    return board.cards.filter((card) => !card.archived && isWanted(card)).map(seen);
  }

  function seen(card) {
    const thread = github.threads.get(card.issue);
    const { title, body } = thread ?? card;
    const isClosed = thread !== undefined && thread.state !== 'open';
    const issue =
      thread && !thread.isPull
        ? {
            ...threadOf(thread),
            isAssigned: thread.assignees.length > 0,
            parent: thread.parent,
          }
        : null;
    // Only an issue's timeline tells who moved its card.
    const moved = issue && card.moved && !isBot(card.moved.by) ? card.moved : null;
    return {
      ...{ id: card.id, status: card.status, moved, title, isClosed, issue },
      mentions: issuesMentioned(`${title}\n${body}`, FULL_NAME),
      labels: issue ? [...thread.labels] : [],
      author: personOf(thread?.author ?? card.addedBy),
      addedBy: personOf(card.addedBy),
      branch: thread?.isPull && !thread.isFork ? thread.head : null,
    };
  }

  return {
    open(reference) {
      reach(reference);
      board.columns = [...new Set([...board.columns, ...COLUMNS])];
      return {
        id: BOARD_ID,
        url: BOARD_URL,
        statusField: 'F_status',
        options: Object.fromEntries(COLUMNS.map((name, index) => [name, { id: `O_${index}`, name }])),
        attemptField: 'F_attempt',
        agentField: 'F_agent',
        costField: 'F_cost',
      };
    },

    cards: (_, ids) => cardsWhere(({ id }) => ids.includes(id)),
    undone: () => cardsWhere(({ status }) => status !== 'Done'),

    write(_, writes) {
      reach();
      return writes.flatMap(({ task, card: known, content, values: { column, ...fields } }) => {
        const issue = github.issues().find(({ nodeId }) => nodeId === content)?.number;
        const id = known ?? (issue && board.add(bot, { issue }).id);
        const card = id && board.card(id);
        // A card that a person has removed or archived is left so.
        if (card && !card.archived) {
          Object.assign(card, fields);
          if (column && card.status !== 'Done') board.move(bot, card, column);
        }
        return id ? { task, card: id } : [];
      });
    },
  };
}
