import { invalid, notFound, Refusal } from '../errors.ts';
import { addIssue, closeByKeywords, closeIssue, findIssue } from './issues.ts';
import { ACTIONS_BOT } from './store.ts';

export const allPulls = (store) => store.issues.filter((issue) => issue.pull);
export const openPulls = (store) => allPulls(store).filter((issue) => issue.state === 'open');
export const pullState = (issue) => (issue.pull.mergedAt ? 'merged' : issue.state);

export function getPull(store, number) {
  const issue = findIssue(store, number);
  return issue?.pull ? issue : notFound();
}

function checkBranches(store, { head, fork, headSha: forkSha }, base) {
  const { git } = store;
  const headSha = fork ? forkSha : git.head(head);
  for (const [field, sha] of Object.entries({ base: git.head(base), head: headSha })) {
    if (!sha) {
      throw new Refusal(422, 'Validation Failed', { errors: [{ resource: 'PullRequest', field, code: 'invalid' }] });
    }
  }
  if (openPulls(store).some(({ pull }) => pull.head === head && pull.fork === fork && pull.base === base)) {
    invalid('PullRequest', `A pull request already exists for ${fork ?? 'owner'}:${head}.`);
  }
  if (git.reaches(git.head(base), headSha)) invalid('PullRequest', `No commits between ${base} and ${head}`);
  if (!git.mergeBase(git.head(base), headSha)) {
    invalid('PullRequest', `The ${head} branch has no history in common with ${base}`);
  }
}

/** `fork` is the owner of the fork that holds `head`, and `headSha` is then its commit. */
export function openPull(store, actor, { title, body, head, base, draft = false, fork, headSha }) {
  if (actor === ACTIONS_BOT && !store.settings.actionsCanOpenPulls) {
    throw new Refusal(403, 'GitHub Actions is not permitted to create or approve pull requests.');
  }
  checkBranches(store, { head, fork, headSha }, base);
  const pull = {
    head,
    fork,
    headSha,
    base,
    draft,
    baseSha: store.git.head(base),
    mergedAt: null,
    mergeSha: null,
    reviews: [],
  };
  const issue = addIssue(store, actor, { title, body, pull });
  followHead(store, issue);
  store.happen(actor, 'pull-opened', { number: issue.number, text: title, head, base, draft });
  store.fire(actor, 'pull_request', 'opened', { issue });
  return issue;
}

export function followHead(store, issue) {
  if (!issue.pull.fork) issue.pull.headSha = store.git.head(issue.pull.head);
  issue.updatedAt = store.timestamp();
  store.git.setRef(`refs/pull/${issue.number}/head`, issue.pull.headSha);
}

export function changeBase(store, { pull }, base) {
  if (base === undefined || base === pull.base) return;
  checkBranches(store, pull, base);
  Object.assign(pull, { base, baseSha: store.git.head(base) });
}

export function setDraft(store, actor, issue, draft) {
  if (issue.state !== 'open') invalid('PullRequest', 'The pull request is closed');
  if (issue.pull.draft === draft) return;
  issue.pull.draft = draft;
  store.happen(actor, draft ? 'pull-draft' : 'pull-ready', { number: issue.number, text: issue.title });
  store.fire(actor, 'pull_request', draft ? 'converted_to_draft' : 'ready_for_review', { issue });
}

export function markMerged(store, actor, issue, mergeSha) {
  Object.assign(issue.pull, { mergedAt: store.timestamp(), mergedBy: actor, mergeSha });
  closeIssue(store, actor, issue);
  if (issue.pull.base === store.defaultBranch) closeByKeywords(store, actor, issue.body);
}
