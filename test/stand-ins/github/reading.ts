import { checkRunsOn, statusesOn } from './state/checks.ts';
import { commentsOn } from './state/comments.ts';
import { getIssue } from './state/issues.ts';
import { allPulls, getPull, pullState } from './state/pulls.ts';

function common({ number, title, body, author, labels }) {
  return { number, title, body, author, labels: labels.map(({ name }) => name) };
}

const issueView = (issue) => ({
  ...common(issue),
  state: issue.state,
  stateReason: issue.stateReason,
  assignees: [...issue.assignees],
  parent: issue.parent?.number ?? null,
  blockedBy: issue.blockedBy.map(({ number }) => number),
});

function pullView(issue) {
  const { draft, head, base, headSha, reviews } = issue.pull;
  return { ...common(issue), state: pullState(issue), draft, head, base, headSha, reviews: structuredClone(reviews) };
}

/** What a test can look at. Each answer is a copy, taken at the time of the call. */
export function reading(store) {
  const { git } = store;
  return {
    issue: (number) => issueView(getIssue(store, number)),
    issues: () => store.issues.filter((issue) => !issue.pull && !issue.gone).map(issueView),
    pull: (number) => pullView(getPull(store, number)),
    pulls: () => allPulls(store).map(pullView),
    /** `reactions` are names such as `eyes`; `edits` are the earlier bodies, oldest first. */
    comments: (number) =>
      commentsOn(store, getIssue(store, number)).map(({ id, author, body, reactions, edits }) => ({
        id,
        author,
        body,
        reactions: reactions.map(({ content }) => content),
        edits: [...edits],
      })),
    labels: () => structuredClone(store.labels),
    /** Newest first, as are the statuses. */
    checkRuns: (ref) => structuredClone(checkRunsOn(store, git.resolve(ref))),
    statuses: (ref) => structuredClone(statusesOn(store, git.resolve(ref))),
    branches: () => [...git.refs.keys()].flatMap((ref) => ref.match(/^refs\/heads\/(.*)/)?.[1] ?? []).sort(),
    refHistory: (branch) => [...(store.refHistory.get(branch) ?? [])],
    /** For reading only: the stand-in does not see a ref that is moved this way. */
    git: (...args) => git.run(args).stdout,
    file(ref, path) {
      const commit = git.resolve(ref);
      const entry = commit && git.entryAt(commit, path);
      return entry?.type === 'blob' ? git.read(entry.sha).data.toString() : null;
    },
    artifacts: (runId) =>
      store.artifacts
        .filter(({ run, digest }) => run.id === runId && digest)
        .map(({ id, name, data }) => ({ id, name, zip: Buffer.from(data) })),
  };
}
