import { SECOND } from './clock.ts';
import { edited } from './git.ts';
import { DEFAULT_BRANCH } from './repository.ts';

/** What a person can do. An act takes effect at once; what it sets off happens when the clock next runs. */
export function person({ github, board, clock }, login) {
  const acts = {
    openIssue: (fields) => github.openIssue(login, fields).number,
    editIssue: (number, change) => github.edit(login, number, change),
    closeIssue: (number, reason) => github.close(login, number, reason),
    reopenIssue: (number) => github.reopen(login, number),
    deleteIssue: (number) => github.threads.delete(number),
    label: (number, label) => github.label(login, number, label),
    unlabel: (number, label) => github.unlabel(login, number, label),
    assign: (number, assignee) => github.assign(login, number, assignee),
    comment: (number, body) => github.comment(login, number, body).id,
    editComment: (id, body) => github.editComment(login, id, body),
    /** With `from`, the branch is made there, or forced there. */
    push(branch, edits, message = 'Change by hand', { from = branch } = {}) {
      const parent = github.resolve(from);
      if (!parent) throw new Error(`There is no branch ${from}. Say where it starts, with \`from\`.`);
      const commit = github.git.commit(edited(github.files(parent), edits), [parent], message, login);
      github.setRef(login, branch, commit);
      return commit;
    },
    deleteBranch: (branch) => github.setRef(login, branch, null),
    /** As the "Update branch" button does. Null for a conflict. */
    mergeBranch: (into, from) => github.mergeInto(login, into, github.resolve(from)),
    openPull: (fields) => github.openPull(login, { base: DEFAULT_BRANCH, title: 'A change', ...fields }).number,
    closePull: (number) => github.close(login, number),
    reopenPull: (number) => github.reopen(login, number),
    markReady: (number) => github.setDraft(login, number, false),
    mergePull: (number, method = 'merge') => github.mergePull(login, number, method),
    review: (number, verdict, body, comments) => github.review(login, number, { verdict, body, comments }),
    addCard({ status, ...content }) {
      const card = board.add(login, content);
      if (status) board.move(login, card, status);
      return card.id;
    },
    moveCard: (which, status) => board.move(login, board.card(which), status),
    archiveCard: (which) => board.archive(login, board.card(which)),
    removeCard: (which) => board.remove(login, board.card(which)),
  };
  // GitHub's times are whole seconds, and no person acts twice within one.
  const inTurn =
    (act) =>
    (...args) => {
      clock.now += SECOND;
      return act(...args);
    };
  return Object.fromEntries(Object.entries(acts).map(([name, act]) => [name, inTurn(act)]));
}
