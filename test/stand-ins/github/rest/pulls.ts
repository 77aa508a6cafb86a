import { limitLength, Refusal, Violation } from '../errors.ts';
import { changedFiles, hunkShowing } from '../git/diff.ts';
import { editIssue } from '../state/issues.ts';
import { allPulls, changeBase, getPull, openPull } from '../state/pulls.ts';
import { setState, sorted } from './issues.ts';
import { issueUrl, pullShape, userShape } from './shapes.ts';

const REVIEW_STATES = { APPROVE: 'APPROVED', REQUEST_CHANGES: 'CHANGES_REQUESTED', COMMENT: 'COMMENTED' };

function unprocessable(reason) {
  throw new Refusal(422, 'Unprocessable Entity', { errors: [reason] });
}

function checkLineComment(files, { path, body, position, line, side = 'RIGHT', start_line, start_side = side }) {
  limitLength('PullRequestReviewComment', 'body', body, 65_536);
  const { patch = '' } = files.find((file) => file.filename === path) ?? unprocessable('Path could not be resolved');
  if (position !== undefined) {
    if (position < 1 || position >= patch.split('\n').length) unprocessable('Position could not be resolved');
    return;
  }
  const hunk = hunkShowing(patch, side, line);
  if (hunk < 0) unprocessable('Line could not be resolved');
  if (start_line !== undefined && (start_line >= line || hunkShowing(patch, start_side, start_line) !== hunk)) {
    unprocessable('Start line must precede the end line, in the same hunk');
  }
}

function reviewShape(store, issue, review) {
  const html_url = `${issueUrl(store, issue)}#pullrequestreview-${review.id}`;
  return { ...review, user: userShape(review.author), commit_id: review.sha, html_url, author_association: 'NONE' };
}

export const pullsRoutes = {
  'pulls/create': [
    'pull-requests',
    (store, _, { title, body, head, base, draft }, { actor }) => {
      const issue = openPull(store, actor, { title, body, head: head.replace(/^owner:/, ''), base, draft });
      return { status: 201, body: pullShape(store, issue) };
    },
  ],

  'pulls/get': ['pull-requests', (store, { pull_number }) => ({ body: pullShape(store, getPull(store, pull_number)) })],

  'pulls/list': [
    'pull-requests',
    (store, _, { state = 'open', head, base, sort = 'created', direction }, { page }) => {
      if (!['created', 'updated'].includes(sort)) throw new Violation(501, `The stand-in does not sort by ${sort}`);
      const pulls = allPulls(store)
        .filter((issue) => state === 'all' || issue.state === state)
        // GitHub ignores a `head` that does not name its owner.
        .filter(({ pull }) => (!head?.includes(':') || head === `owner:${pull.head}`) && (!base || base === pull.base));
      const ordered = sorted(pulls, sort, direction ?? (sort === 'created' ? 'desc' : 'asc'));
      return { body: page(ordered).map((issue) => pullShape(store, issue)) };
    },
  ],

  'pulls/update': [
    'pull-requests',
    (store, { pull_number }, { title, body, state, base }, { actor }) => {
      const issue = getPull(store, pull_number);
      changeBase(store, issue, base);
      editIssue(store, actor, issue, { title, body });
      setState(store, actor, issue, state);
      return { body: pullShape(store, issue) };
    },
  ],

  'pulls/list-reviews': [
    'pull-requests',
    (store, { pull_number }, _, { page }) => {
      const issue = getPull(store, pull_number);
      return { body: page(issue.pull.reviews).map((review) => reviewShape(store, issue, review)) };
    },
  ],

  'pulls/create-review': [
    'pull-requests',
    (store, { pull_number }, { commit_id, body = '', event, comments = [] }, { actor }) => {
      const { git } = store;
      const issue = getPull(store, pull_number);
      const { pull } = issue;
      const sha = commit_id ?? pull.headSha;
      if (!git.reaches(pull.headSha, sha)) unprocessable('The commitOID is not part of the pull request');
      if (event && event !== 'COMMENT' && issue.author === actor) {
        unprocessable(`Can not ${event === 'APPROVE' ? 'approve' : 'request changes on'} your own pull request`);
      }
      if (event && event !== 'APPROVE' && !body && !comments.length)
        unprocessable('A review needs a body or a comment');
      limitLength('PullRequestReview', 'body', body, 65_536);
      const files = comments.length
        ? changedFiles(git, git.mergeBase(git.head(pull.base) ?? pull.baseSha, sha), sha)
        : [];
      for (const comment of comments) checkLineComment(files, comment);

      const review = {
        id: store.nextLargeId(),
        author: actor,
        state: REVIEW_STATES[event] ?? 'PENDING',
        body,
        sha,
        comments,
      };
      pull.reviews.push(review);
      if (event) store.happen(actor, 'review', { number: issue.number, text: body, state: review.state });
      return { body: reviewShape(store, issue, review) };
    },
  ],
};
