import { STATE_BRANCH } from '../../src/github/run-file.ts';

/** Longer than a dead controller keeps its intents. */
const PAUSE_MS = 4 * 60_000;

/** Hashes, ids, times and sums differ from one play to the next. The names of tasks do not. */
const steady = (text) =>
  text.replace(/\b[0-9a-f]{7,40}\b|\b[A-Z]+_[\w-]+|label-[\w-]+|(?<=-\d+-)[\w-]{8}\b|(?<![T\d])\d+(\.\d+)?/g, '#');

/** What a save puts on record, less the claim that says which controller is to act. */
function progressIn(content) {
  const run = JSON.parse(Buffer.from(content, 'base64').toString());
  return [
    Object.keys(run.intents).sort(),
    run.tasks.map(({ status, issue, linked, pull, tidied }) => [status, !!issue, linked, !!pull, tidied]),
    run.jobs.map(({ id, workflowRun }) => [id, workflowRun !== null]),
    run.gate.open,
    run.outbox.map(({ message }) => message.kind),
    run.end,
  ];
}

/** Names a write so that a successor's repeat of it has the same name. */
function nameOf({ operationId = 'graphql', path, body }) {
  const isSave = body?.branch === STATE_BRANCH && body.content;
  return `${operationId} ${steady(JSON.stringify([path, isSave ? progressIn(body.content) : body]))}`;
}

/**
 * Names each point at which a controller can die and, if `kills`, kills it the first time that it gets there. A
 * controller keeps nothing but what it writes, so a death after a read leaves what a death after the write before it
 * leaves. The points are therefore each write, and the first request of each controller that an event starts.
 */
export function watchControllers(github, { kills }) {
  const points = new Set();
  const begun = new Set();
  const dead = new Set();
  let act = 0;

  github.intercept((request) => {
    if (request.job !== 'control' || dead.has(request.run)) return;
    const { event, title } = github.runs.find(({ id }) => id === request.run);
    const isFirst = !begun.has(request.run) && event !== 'schedule';
    begun.add(request.run);
    if (!request.write && !isFirst) return;
    const point = `${act} ${request.write ? nameOf(request) : `start ${event} ${steady(title)}`}`;
    if (points.has(point)) return;
    points.add(point);
    if (!kills) return;
    dead.add(request.run);
    github.kill(request.run, 'control');
    // The request takes effect, and nobody hears the answer.
    return { status: 502, after: true };
  });

  return {
    points,
    /** One act of a person, and then as many sweeps as it takes for the last controller to survive. */
    async after(action) {
      act++;
      let mourned = dead.size;
      await action();
      await github.idle();
      while (dead.size > mourned) {
        mourned = dead.size;
        github.advance(PAUSE_MS);
        await github.schedule();
        await github.idle();
      }
    },
  };
}

/** All that a maintainer can see, in an order and with names that do not depend on which task was quicker. */
export function outcomeOf({ github, model }) {
  const thread = ({ number, title, state, labels, draft, headSha, reviews = [], blockedBy = [] }) => ({
    ...{ title, state, labels, draft, reviews: reviews.length, blockers: blockedBy.length },
    comments: github.comments(number).map(({ body, reactions }) => [steady(body.split('\n', 2).join(' ')), reactions]),
    checks: headSha && github.checkRuns(headSha).map(({ name, conclusion }) => `${name} ${conclusion}`),
  });
  const sorted = (threads) => threads.map(thread).sort((a, b) => a.title.localeCompare(b.title));
  return {
    issues: sorted(github.issues()),
    pulls: sorted(github.pulls()),
    branches: github.branches().map((name) => `${name} ${name === STATE_BRANCH ? '' : treeOf(github, name)}`),
    state: steady(github.git('ls-tree', '-r', '--name-only', STATE_BRANCH)),
    paidFor: model.conversations.map(({ role, task, requests }) => `${task} ${role} ${requests.length}`).sort(),
  };
}

/** What a stuck task's branch holds depends on whether its sibling had landed. */
const treeOf = (github, branch) => (/-T\d$/.test(branch) ? '' : github.git('rev-parse', `${branch}^{tree}`));
