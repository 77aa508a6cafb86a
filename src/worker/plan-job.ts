import type { PlanJob, ReviewJob } from '../core/job.ts';
import type { PlanResult } from '../core/result.ts';
import { cast } from '../core/team.ts';
import { assign, roleNamed } from './assign.ts';
import type { Bench } from './bench.ts';
import { readInstructions } from './instructions.ts';
import { planPrompt } from './prompts/issue.ts';
import { contextFor } from './prompts/parts.ts';
import { PLAN_FORM } from './reports.ts';
import { listTree } from './trees.ts';
import { WorkingCopy } from './working-copy.ts';

export async function runPlanJob(bench: Bench, job: PlanJob, result: PlanResult): Promise<void> {
  const { checkout, context, files } = await lookAtHead(bench, job);
  const { dir, home } = await WorkingCopy.create(bench, checkout);
  const role = roleNamed(job, job.role);
  const ending = await assign(bench, {
    role,
    casting: cast(job.settings.team, role),
    task: null,
    attempt: 1,
    context,
    prompt: planPrompt(job, files),
    dir,
    home,
    readOnly: true,
    quiet: false,
    report: PLAN_FORM,
  });
  if (ending.kind === 'reported') result.plan = ending.report;
  else if (ending.kind === 'stopped') result.stop = ending.stop;
  else result.failure = { kind: 'agent', headline: `The ${job.role} gave no usable plan.`, detail: ending.reason };
}

/** What a job on the whole issue starts from. */
export async function lookAtHead(bench: Bench, job: PlanJob | ReviewJob) {
  const { repository } = bench;
  // A review has no branch of its own, and a local base may be on none.
  const head = job.kind === 'review' ? job.baseCommit : await repository.fetchBranch(job.branch);
  await repository.fetchCommits([head]);
  return {
    checkout: { head, tree: await repository.treeOf(head) },
    context: contextFor(bench, await readInstructions(repository, job.baseCommit), null),
    files: (await listTree(repository.git, head)).map(({ path }) => path),
  };
}
