import { topicOf } from '../../src/views/markers.ts';

// What anyone can see in the repository. Of a run's file, only that it is there.

export const isIntegration = (branch) => /^orchestrate\/[\d.]+$/.test(branch);
export const issueOfBranch = (branch) => Number(/\d+/.exec(branch));
export const isLive = ({ github }, issue) => github.state.has(`runs/${issue}.json`);

export const liveIssues = ({ github }) =>
  [...github.state.keys()].filter((path) => path.startsWith('runs/')).map(issueOfBranch);

export const branchOf = ({ github }, issue) =>
  [...github.refs.keys()].findLast((name) => isIntegration(name) && issueOfBranch(name) === issue);

export const finalPullOf = ({ github, bot }, issue) =>
  github.pulls().findLast(({ author, head }) => author === bot && isIntegration(head) && issueOfBranch(head) === issue);

export const statusOf = ({ github }, issue) =>
  github.allComments.findLast(({ thread, body }) => thread === issue && topicOf(body)?.startsWith('status.'))?.body;

/** The verb of a writer's command, if the happening is one. */
export function verbOf({ github }, { kind, action, actor, body }) {
  if (kind !== 'comment' || action !== 'created' || !github.canWrite(actor)) return null;
  return /^\/orchestrate (\w+)/.exec(body)?.[1] ?? null;
}

export function isStart(world, happening) {
  const { kind, action, actor, label } = happening;
  if (kind === 'issue' && action === 'labeled') return label.startsWith('orchestrate:') && world.github.canWrite(actor);
  return /^(solo|plain|feature|bugfix|full|security|loop)$/.test(verbOf(world, happening));
}

export const canMerge = (github, pull) =>
  pull?.state === 'open' &&
  !pull.draft &&
  github.git.merge(github.refs.get(pull.base), pull.headSha).conflicts.length === 0;
