import { dispatch } from './actions/triggers.ts';
import { notFound, Refusal } from './errors.ts';
import { WORKFLOWS } from './git/workflow-ban.ts';
import { boardActs } from './projects.ts';
import { getRun } from './rest/actions.ts';
import { mapValues } from './schemas/description.ts';
import { addStatus } from './state/checks.ts';
import { addComment, deleteComment, editComment, getComment, react } from './state/comments.ts';
import {
  addLabel,
  assign,
  closeIssue,
  editIssue,
  getIssue,
  openIssue,
  removeIssue,
  removeLabel,
  reopenIssue,
} from './state/issues.ts';
import { getPull, openPull, setDraft } from './state/pulls.ts';
import { createRef, deleteRef, moveRef } from './state/refs.ts';
import { addReview, dismissReview } from './state/reviews.ts';
import { hasRole, isBot } from './state/store.ts';

/** What one person can do in the browser or with git. Each act takes a second, so no two share a timestamp. */
export function person(store, login) {
  const { git } = store;

  function needs(role) {
    if (isBot(login) || hasRole(store, login, role)) return;
    throw new Refusal(403, `${login} needs the ${role} role for that`);
  }

  /** Authors may change what is their own. That includes an issue's labels, which an issue form sets in their name. */
  function ownOr(role, record) {
    if (record.author !== login) needs(role);
    return record;
  }

  const issueFor = (role, number) => ownOr(role, getIssue(store, number));
  const pullFor = (role, number) => ownOr(role, getPull(store, number));
  const commitOn = (parent, files, message) =>
    git.commitAs(login, { tree: git.withFiles(git.treeOf(parent), files), parents: [parent], message });

  const anyone = {
    openIssue: ({ parent, ...issue }) =>
      openIssue(store, login, { ...issue, parent: parent && getIssue(store, parent) }).number,
    editIssue: (number, changes) => editIssue(store, login, issueFor('write', number), changes),
    closeIssue: (number, reason) => closeIssue(store, login, issueFor('triage', number), reason?.toLowerCase()),
    reopenIssue: (number) => reopenIssue(store, login, issueFor('triage', number)),
    label: (number, name) => addLabel(store, login, issueFor('triage', number), name),
    unlabel: (number, name) => removeLabel(store, login, issueFor('triage', number), name),
    comment: (number, body) => addComment(store, login, getIssue(store, number), body).id,
    editComment: (id, body) => editComment(store, login, ownOr('write', getComment(store, id)), body),
    deleteComment: (id) => deleteComment(store, login, ownOr('write', getComment(store, id))),
    react: (id, content) => void react(store, login, getComment(store, id), content),
    /** With `fork`, the head is one commit of `files` on top of `from` or the base, in this person's own copy. */
    openPull({ base = store.defaultBranch, fork, files, from = base, ...pull }) {
      const forked = fork && { fork: login, headSha: commitOn(git.resolve(from), files, pull.title) };
      return openPull(store, login, { base, ...pull, ...forked }).number;
    },
    review: (number, review) => addReview(store, login, getPull(store, number), { event: 'COMMENT', ...review }).id,
    assign(number, assignee) {
      needs('triage');
      assign(store, login, getIssue(store, number), assignee);
    },
    markReady: (number) => setDraft(store, login, pullFor('write', number), false),
    markDraft: (number) => setDraft(store, login, pullFor('write', number), true),
    closePull: (number) => closeIssue(store, login, pullFor('triage', number)),
  };

  const writers = {
    /** A new branch starts from `from`. Giving `from` for a branch that exists is a force-push. */
    push(branch, files, message = 'Change files', { from } = {}) {
      const parent = from ? git.resolve(from) : (git.head(branch) ?? git.head(store.defaultBranch));
      const sha = commitOn(parent, files, message);
      (git.head(branch) ? moveRef : createRef)(store, login, `refs/heads/${branch}`, sha);
      return sha;
    },

    mergePull(number, method = 'merge') {
      const issue = getPull(store, number);
      const { draft, base, head, headSha } = issue.pull;
      if (issue.state !== 'open') throw new Refusal(405, 'Pull Request is not open');
      if (draft) throw new Refusal(405, 'Pull Request is still a draft');
      const baseSha = git.head(base);
      const tree = git.mergedTree(baseSha, headSha);
      if (!tree) throw new Refusal(405, 'Pull Request is not mergeable');
      const messages = git.between(baseSha, headSha).map((sha) => `* ${git.commit(sha).message}`);
      const commit = {
        merge: {
          parents: [baseSha, headSha],
          message: `Merge pull request #${number} from ${issue.pull.fork ?? 'owner'}/${head}\n\n${issue.title}`,
        },
        squash: { parents: [baseSha], message: [`${issue.title} (#${number})`, ...messages].join('\n\n') },
      }[method];
      const sha = git.commitAs(login, { tree, ...commit });
      moveRef(store, login, `refs/heads/${base}`, sha, { merging: issue });
      return sha;
    },

    /** As the "Update branch" button: always a merge commit, and refused on a conflict. */
    mergeBranch(into, from) {
      const parents = [into, from].map((name) => git.head(name) ?? notFound(`No branch is named ${name}`));
      if (git.reaches(...parents)) throw new Refusal(422, 'There are no new commits on the base branch.');
      const tree = git.mergedTree(...parents);
      if (!tree) throw new Refusal(422, 'merge conflict between base and head');
      const sha = git.commitAs(login, { tree, parents, message: `Merge branch '${from}' into ${into}` });
      moveRef(store, login, `refs/heads/${into}`, sha);
      return sha;
    },

    /** Without `id`, the latest approval or request for changes. */
    dismissReview: (number, id) => dismissReview(store, login, getPull(store, number), id),
    /** Each is `{ repository, number, body, closed }`, and `redacted` if the token may not see it. */
    setForeignSubIssues: (number, foreignSubIssues) =>
      void Object.assign(getIssue(store, number), { foreignSubIssues }),
    createBranch: (name, from) => createRef(store, login, `refs/heads/${name}`, git.resolve(from)),
    deleteBranch: (name) => deleteRef(store, login, `refs/heads/${name}`),
    /** Nobody can react then. Whether a bot's token can still comment is unsure, so `barsBots` says. */
    lockIssue: (number, { barsBots = false } = {}) =>
      void Object.assign(getIssue(store, number), { locked: true, barsBots }),
    unlockIssue: (number) => void Object.assign(getIssue(store, number), { locked: false }),
    deleteIssue: (number) => removeIssue(store, login, getIssue(store, number), 'deleted'),
    transferIssue: (number) => removeIssue(store, login, getIssue(store, number), 'transferred'),
    setStatus: (sha, status) => void addStatus(store, login, { sha, ...status }),
    dispatch: (file, inputs) => dispatch(store, login, `${WORKFLOWS}/${file}`, store.defaultBranch, inputs).id,
    cancelRun: (id) => store.runner.cancel(getRun(store, id)),
  };

  return mapValues({ ...anyone, ...boardActs(store, login), ...writers }, (act, name) => async (...args) => {
    if (name in writers) needs('write');
    store.advance(1000);
    return act(...args);
  });
}
