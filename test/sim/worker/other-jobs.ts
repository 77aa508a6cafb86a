import { difference, sha, treeId } from '../git.ts';
import { handoff } from './bench.ts';
import { mergeTask, mergeWithTicks, withTicks } from './plan-file.ts';
import { plan, task } from './scripts.ts';

const conflictIn = (paths, withWhat) => ({
  kind: 'conflict',
  headline: `It conflicts with ${withWhat}, in ${paths.join(', ')}.`,
  detail: paths.map((path) => `CONFLICT (content): Merge conflict in ${path}`).join('\n'),
});

export async function planJob(bench, job, result) {
  Object.assign(result, { plan: null, failure: null });
  const turn = await bench.turn('plan', bench.git.files(job.baseCommit), { plan: plan(task('T1')) });
  if (turn.failure) result.failure = { kind: 'agent', headline: 'It made no usable plan.', detail: turn.failure };
  else {
    result.plan = job.proposes?.forPlan ? null : turn.plan;
    result.proposal = job.proposes ? (turn.proposal ?? null) : null;
  }
}

export async function reviewJob(bench, job, result) {
  Object.assign(result, { handoffs: [], review: null, answers: job.answers });
  const judges = job.steps.flat();
  result.review = await bench.hear('report', judges, bench.git.files(job.baseCommit));
  result.handoffs = judges.map((role) => handoff(role, 'I read it.'));
}

export async function verifyJob(bench, job, result) {
  Object.assign(result, { work: null, accepted: [], rejected: [] });
  const head = bench.head();
  const bare = bench.git.files(head);
  await bench.turn('verify', bare, { usd: 0, ms: 0 });

  /** Merges the candidates in turn. With `oneByOne` it checks after each, to find the culprits. */
  async function stackUp(oneByOne) {
    const stack = { files: bare, accepted: [], rejected: [], checks: [] };
    for (const candidate of job.candidates) {
      const merged = mergeTask(bench, candidate.commit, head, stack.files);
      const files = withTicks(job, merged.files, [candidate.task]);
      const conflict = merged.conflicts.length > 0 && conflictIn(merged.conflicts, 'work that goes in before it');
      const { failure, checks } = oneByOne && !conflict ? await bench.check(files) : { failure: conflict };
      if (failure) stack.rejected.push({ task: candidate.task, failure });
      else Object.assign(stack, { files, checks, accepted: [...stack.accepted, candidate] });
    }
    return oneByOne ? stack : { ...stack, ...(await bench.check(stack.files)) };
  }

  let stack = await stackUp(false);
  if (stack.failure || job.candidates.length === 0) {
    const { failure, checks } = stack.accepted.length > 0 ? await bench.check(bare) : stack;
    if (failure || job.candidates.length === 0) {
      result.work = bench.pack(head, [head], bare, checks);
      return;
    }
    stack = await stackUp(true);
  }
  const parents = [head, ...stack.accepted.map(({ commit }) => commit)];
  result.work = parents.length > 1 ? bench.pack(head, parents, stack.files, stack.checks) : null;
  result.accepted = stack.accepted.map((candidate) => candidate.task);
  result.rejected = stack.rejected;
}

export async function finishJob(bench, job, result) {
  Object.assign(result, {
    failure: null,
    mergeIsHead: false,
    checks: [],
    change: null,
    criteria: null,
    review: null,
    work: null,
  });
  const { git } = bench;
  const merged = git.merge(job.head, job.base);
  const ticked = mergeWithTicks(bench, merged);
  const { files, conflicts } = ticked ? { files: ticked, conflicts: [] } : merged;
  await bench.turn('finish', files, { usd: 0, ms: 0 });
  const change = difference(git.files(git.mergeBase(job.head, job.base)), git.files(job.head));
  result.change = sha({ ...change, [job.planFile]: undefined });
  if (conflicts.length > 0) {
    result.failure = conflictIn(conflicts, 'the base');
    return;
  }
  result.mergeIsHead = !ticked && treeId(files) === git.commits.get(job.head).tree;
  if (!(job.headPassed && result.mergeIsHead)) Object.assign(result, await bench.check(files));
  if (result.failure) return;

  const paid = job.judged?.change === result.change ? job.judged : {};
  if (job.criteriaJudge && !paid.criteria) result.criteria = await bench.hear('criteria', [job.criteriaJudge], files);
  if (job.reviewers.length > 0 && !paid.review) result.review = await bench.hear('review', job.reviewers, files);
  const parents = git.contains(job.head, job.base) ? [job.head] : [job.head, job.base];
  if (ticked) result.work = bench.pack(job.head, parents, files, result.checks);
}
