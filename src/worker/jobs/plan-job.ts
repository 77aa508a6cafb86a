import type { PlanJob, ReviewJob } from '../../core/job/job.ts';
import { isPlainFile, type PlannedTask, promising } from '../../core/job/plan.ts';
import type { PlanResult } from '../../core/job/result.ts';
import { cast } from '../../core/job/team.ts';
import { assign, roleNamed } from '../assign.ts';
import type { Bench } from '../bench.ts';
import { listTree } from '../git/trees.ts';
import { WorkingCopy } from '../git/working-copy.ts';
import { readInstructions } from '../instructions.ts';
import { planForm } from '../plan-forms.ts';
import { planPrompt } from '../prompts/issue.ts';
import { contextFor } from '../prompts/parts.ts';

export async function runPlanJob(bench: Bench, job: PlanJob, result: PlanResult): Promise<void> {
  const { checkout, context, files } = await lookAtHead(bench, job);
  const { dir, home } = await WorkingCopy.create(bench, checkout);
  const role = roleNamed(job, job.role);
  const casting = cast(job.settings.team, role);
  const ending = await assign(bench, {
    role,
    casting,
    task: null,
    attempt: 1,
    context,
    prompt: planPrompt(job, files),
    dir,
    home,
    readOnly: true,
    quiet: false,
    report: planForm(job, casting.agent.engine !== 'command'),
  });
  if (ending.kind === 'reported') {
    const { proposal = null, ...plan } = ending.report;
    result.proposal = proposal;
    if (plan.tasks) result.plan = { ...plan, tasks: plan.tasks.map(withPromise) };
  } else if (ending.kind === 'stopped') result.stop = ending.stop;
  else result.failure = { kind: 'agent', headline: `The ${job.role} gave no usable plan.`, detail: ending.reason };
}

function withPromise(task: PlannedTask): PlannedTask {
  return { ...task, ...promising(task.files.filter(isPlainFile), 'planner') };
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
