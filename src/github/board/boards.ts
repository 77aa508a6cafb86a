import { type Boards, LastingFault } from '../../controller/ports.ts';
import type { Client } from '../client.ts';
import { NO_TOKEN, withAccess } from './access.ts';
import { readCards, readUndone } from './cards.ts';
import { openBoard } from './open.ts';
import { writeCards } from './write.ts';

/** `client` holds the token for Projects. It is null where the Action was given none. */
export function createBoards(client: Client | null, { owner, repo }: { owner: string; repo: string }): Boards {
  const name = `${owner}/${repo}`;

  async function reach<Value>(reference: string, use: (client: Client) => Promise<Value>): Promise<Value> {
    if (!client) throw new LastingFault(NO_TOKEN);
    return withAccess(reference, () => use(client));
  }

  return {
    open: (reference) => reach(reference, (client) => openBoard(client, reference)),
    cards: (board, ids) => reach(board.url, (client) => readCards(client, name, board, ids)),
    undone: (board) => reach(board.url, (client) => readUndone(client, name, board)),
    write: (board, cards) => reach(board.url, (client) => writeCards(client, board, cards)),
  };
}
