import { isFinished } from '../../../src/core/run/run.ts';
import { issuesMentioned } from '../../../src/core/text/mentions.ts';
import { watched } from '../../../src/github/observe.ts';
import { GATE_CONTEXT } from '../../../src/views/status.ts';
import { FULL_NAME, threadOf } from '../repository.ts';
import { openRun, runPath } from './store.ts';

export function findIssue(github, number) {
  const thread = github.threads.get(number);
  return thread && !thread.isPull ? thread : null;
}

export const subIssuesOf = (github, number) => github.issues().filter(({ parent }) => parent === number);

export function issueText({ number, nodeId, title, body, state, stateReason, closeEvent, closedBy, edits }) {
  const closing = state === 'open' ? null : { event: closeEvent, by: closedBy, completed: stateReason === 'completed' };
  return { number, nodeId, title, body, open: state === 'open', closing, edits: Object.values(edits) };
}

/** It shows no more than the real query asks for, so a rule that needs more fails here too. */
export function observe(github, known) {
  const file = github.state.get(runPath(known.run.issue.number));
  const stored = (file?.version ?? null) === known.version ? known : file ? openRun(file) : null;
  const { run } = stored ?? known;
  const { branches, pulls, offers } = watched(run);
  const issue = findIssue(github, run.issue.number);
  const gate = github.status(run.branch, GATE_CONTEXT);
  const tipOf = (name) => {
    const commit = github.git.commits.get(github.refs.get(name));
    return commit ? [[name, { commit: commit.id, tree: commit.tree }]] : [];
  };
  const offered = offers ? offeredTo(github, run.branch) : [];
  const numbers = [...offered.map(({ number }) => number), ...pulls];
  const snapshot = {
    issue: issue && {
      ...issueText(issue),
      labels: [...issue.labels],
      openSubIssues: openIssuesOf(github, run),
      openElsewhere: [...(issue.openElsewhere ?? [])],
    },
    offered,
    branches: new Map(branches.flatMap(tipOf)),
    pulls: new Map(numbers.map((number) => [number, seenPull(github, github.issue(number))])),
    statusComment: github.findComment(run.statusComment?.id)?.body ?? null,
    gateStatus: gate ? { green: gate.state === 'success', description: gate.description } : null,
  };
  return { stored, snapshot };
}

/** A task's issue that is no sub-issue counts as open until it is tidied, and is read again only at the gate. */
function openIssuesOf(github, run) {
  const nested = subIssuesOf(github, run.issue.number);
  const isAtGate = run.tasks.every(isFinished);
  const apart = run.tasks
    .filter(({ issue }) => issue && !nested.some(({ number }) => number === issue.number))
    .filter(({ issue, tidied }) => !tidied || (isAtGate && findIssue(github, issue.number)?.state === 'open'));
  return [...nested.filter(({ state }) => state === 'open'), ...apart.map(({ issue }) => issue)].map(
    ({ number }) => number,
  );
}

function offeredTo(github, branch) {
  return github
    .pulls()
    .filter(({ state, base }) => state === 'open' && base === branch)
    .map((pull) => ({
      ...threadOf(pull),
      by: pull.author,
      words: [pull.title, pull.body, pull.head].join('\n'),
      mentions: issuesMentioned([pull.title, pull.body, pull.head].join('\n'), FULL_NAME),
      isFork: pull.isFork,
    }));
}

function seenPull(github, { state, draft, body, headSha, base, reviews }) {
  const opinions = reviews.filter(({ by, verdict }) => verdict !== 'comment' && github.canWrite(by));
  const latest = new Map(opinions.map((review) => [review.by, structuredClone(review)]));
  return { state, draft, body, head: headSha, base, reviews: [...latest.values()] };
}
