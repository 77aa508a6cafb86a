import { limitLength, notFound, Refusal } from '../errors.ts';
import { changedFiles, hunkShowing } from '../git/diff.ts';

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

export function addReview(store, actor, issue, { sha = issue.pull.headSha, body = '', event, comments = [] }) {
  const { git } = store;
  const { pull } = issue;
  if (!git.reaches(pull.headSha, sha)) unprocessable('The commitOID is not part of the pull request');
  if (event && event !== 'COMMENT' && issue.author === actor) {
    unprocessable(`Can not ${event === 'APPROVE' ? 'approve' : 'request changes on'} your own pull request`);
  }
  if (event && event !== 'APPROVE' && !body && !comments.length) unprocessable('A review needs a body or a comment');
  limitLength('PullRequestReview', 'body', body, 65_536);
  const files = comments.length ? changedFiles(git, git.mergeBase(git.head(pull.base) ?? pull.baseSha, sha), sha) : [];
  for (const comment of comments) checkLineComment(files, comment);

  const review = {
    id: store.nextLargeId(),
    author: actor,
    state: REVIEW_STATES[event] ?? 'PENDING',
    body,
    sha,
    comments,
    submittedAt: event ? store.timestamp() : null,
  };
  pull.reviews.push(review);
  if (!event) return review;
  issue.updatedAt = review.submittedAt;
  store.happen(actor, 'review', { number: issue.number, text: body, state: review.state });
  store.fire(actor, 'pull_request_review', 'submitted', { issue, review });
  return review;
}

const isOpinion = ({ state }) => state === 'APPROVED' || state === 'CHANGES_REQUESTED';

/** Each person's last approval or request for changes. A comment does not replace it; a dismissal leaves none. */
export function latestOpinions({ pull }) {
  const given = pull.reviews.filter((review) => isOpinion(review) || review.state === 'DISMISSED');
  return given.filter(
    (review) => isOpinion(review) && review === given.findLast(({ author }) => author === review.author),
  );
}

/** Without `id`, the latest one. */
export function dismissReview(store, actor, issue, id) {
  const review = issue.pull.reviews.findLast((other) => (id ? other.id === id : isOpinion(other))) ?? notFound();
  if (!isOpinion(review)) unprocessable(`Can not dismiss a ${review.state.toLowerCase()} pull request review`);
  review.state = 'DISMISSED';
  store.happen(actor, 'review', { number: issue.number, text: review.body, state: review.state });
  store.fire(actor, 'pull_request_review', 'dismissed', { issue, review });
}

/** Where a line comment stands on the present head: null once a push has changed or removed its line. */
export function presentLine({ git }, { pull }, review, { path, line = null }) {
  if (line === null || review.sha === pull.headSha) return line;
  const diff = git.run(['diff', '--unified=0', review.sha, pull.headSha, '--', path]).stdout;
  let shift = 0;
  for (const [, start, removed = 1, added = 1] of diff.matchAll(/^@@ -(\d+)(?:,(\d+))? \+\d+(?:,(\d+))? @@/gm)) {
    if (line >= Number(start) + Math.max(removed, 1)) shift += added - removed;
    else if (removed > 0 && line >= start) return null;
  }
  return line + shift;
}
