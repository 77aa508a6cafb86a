export const BOARD_URL = 'https://github.com/orgs/owner/projects/1';
export const BOARD_ID = 'PVT_board';

/** The one Projects board. */
export class Board {
  /** `{ id, issue, title, body, addedBy, status, moved, archived, attempt, agent, costUsd }`, in the board's order. */
  cards = [];
  columns = ['Ready', 'Todo', 'In Progress', 'Done'];
  isReachable = true;
  #github;

  constructor(github) {
    this.#github = github;
  }

  /** By its id, or by its issue's number. */
  card(which) {
    return this.cards.find(({ id, issue }) => id === which || issue === which);
  }

  /** Without `issue` it is a draft. An issue that is on the board already keeps its card. */
  add(actor, { issue = null, title = '', body = '' }) {
    const present = issue && this.card(issue);
    if (present) return present;
    const card = {
      id: `PVTI_${this.#github.nextId()}`,
      issue,
      title,
      body,
      addedBy: actor,
      status: null,
      moved: null,
      archived: false,
    };
    this.cards.push(card);
    this.#tell(actor, 'added', card);
    return card;
  }

  /** `actor` is null for one of the board's own automations. */
  move(actor, card, status) {
    if (!this.columns.includes(status)) throw new Error(`The board has no column ${status}.`);
    if (card.status === status) return;
    Object.assign(card, { status, moved: actor && { by: actor, at: this.#github.stamp() } });
    this.#tell(actor, 'moved', card);
  }

  archive(actor, card) {
    card.archived = true;
    this.#tell(actor, 'archived', card);
  }

  remove(actor, card) {
    this.cards = this.cards.filter((other) => other !== card);
    this.#tell(actor, 'removed', card);
  }

  /** A new board has the automation that moves a closed issue to Done. */
  notice({ kind, action, thread }) {
    const card = kind === 'issue' && action === 'closed' && this.card(thread);
    if (card && this.#github.settings.closingMovesCard) this.move(null, card, 'Done');
  }

  #tell(actor, action, { id, issue, status }) {
    this.#github.happen({ kind: 'card', action, actor, card: id, thread: issue, status });
  }
}
