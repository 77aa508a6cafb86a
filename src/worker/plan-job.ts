import { ROLES } from '../agents/roles.ts';
import type { PlanJob } from '../core/job.ts';
import { graphProblems, planSchema } from '../core/plan.ts';
import type { PlanResult } from '../core/result.ts';
import type { Bench } from './bench.ts';
import { readInstructions } from './instructions.ts';
import { contextFor, planPrompt } from './prompts.ts';
import { listTree } from './trees.ts';
import { WorkingCopy } from './working-copy.ts';

export async function runPlanJob(bench: Bench, job: PlanJob, result: PlanResult): Promise<void> {
  const { repository } = bench;
  const head = await repository.fetchBranch(job.branch);
  const context = contextFor(await readInstructions(repository, job.baseCommit), null);
  const files = (await listTree(repository.git, head)).map(({ path }) => path);
  const { dir, home } = await WorkingCopy.create(bench, { head, tree: await repository.treeOf(head) });

  bench.stopIfLate();
  bench.log(`Planning issue ${job.issue.number}.`);
  const ending = await bench.engine.run({
    role: ROLES.planner,
    task: null,
    attempt: 1,
    context,
    prompt: planPrompt(job, files),
    dir,
    home,
    report: { schema: planSchema, problems: (plan) => graphProblems(plan.tasks) },
  });
  if (ending.kind === 'reported') result.plan = ending.report;
  else if (ending.kind === 'stopped') result.stop = ending.stop;
  else result.failure = { kind: 'agent', headline: 'The planner gave no usable plan.', detail: ending.reason };
}
