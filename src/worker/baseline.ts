import { type Check, type CheckResult, isRed } from '../core/job/checks.ts';
import type { FinishJob, PlanJob, TaskJob } from '../core/job/job.ts';
import { passOn } from '../core/job/passes.ts';
import type { FinishResult, Result } from '../core/job/result.ts';
import { type Bench, Stopped } from './bench.ts';
import { Checker } from './checker.ts';

/** Stops the job if the branch is red as it stands. Otherwise returns the job, which now knows of those passes. */
export async function checkBaseFirst<J extends PlanJob | TaskJob>(bench: Bench, job: J, result: Result): Promise<J> {
  // The browser check holds a page against the base by itself, and may name one that is yet to be made.
  const checks = job.settings.checks.filter(({ pages }) => !pages);
  if (!job.checksBaseFirst || job.isNewProject || checks.length === 0) return job;
  bench.log('Running the checks before any work is done.');
  const head = await bench.repository.fetchBranch(job.branch);
  const baseline = await checkAlone(bench, new Checker(bench, job), head, checks);
  result.baseline = baseline;
  if (baseline.checks.some(isRed)) throw new Stopped({ reason: 'red_base' });
  return { ...job, passes: [...job.passes, passOn(baseline.tree, baseline.checks, job.passes)] };
}

/** After a red merge: stops the job if some of that fails on the base alone, since no task of the run could mend it. */
export async function blameBase(bench: Bench, job: FinishJob, result: FinishResult, checker: Checker): Promise<void> {
  if (job.isNewProject) return;
  bench.log('The merge with the base fails. Running the checks on the base alone.');
  const red = result.checks.filter(isRed);
  const { checks } = job.settings;
  const last = checks.findLastIndex(({ name }) => red.some((check) => check.name === name));
  const baseline = await checkAlone(bench, checker, job.base, checks.slice(0, Math.max(0, last) + 1));
  const shared = baseline.checks.filter((alone) => isRed(alone) && red.some((merged) => failAlike(merged, alone)));
  if (shared.length === 0) return;
  result.baseline = { ...baseline, checks: baseline.checks.filter((one) => !isRed(one) || shared.includes(one)) };
  throw new Stopped({ reason: 'red_base' });
}

/** A bugfix mends what fails on the base, and its merge may still break something else in the same check. */
function failAlike(merged: CheckResult, { name, failures }: CheckResult): boolean {
  return (
    merged.name === name && (!failures || !merged.failures || merged.failures.some((one) => failures.includes(one)))
  );
}

async function checkAlone({ repository }: Bench, checker: Checker, commit: string, checks: Check[]) {
  const tree = await repository.treeOf(commit);
  return { commit, tree, checks: (await checker.check({ head: commit, tree }, { checks, everywhere: true })).checks };
}
