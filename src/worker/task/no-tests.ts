import type { CheckResult } from '../../core/job/checks.ts';
import type { Failure } from '../../core/job/failures.ts';
import type { TaskJob } from '../../core/job/job.ts';
import { countsNoTests, isHollow, ranTests } from '../../core/job/passes.ts';
import type { Guard } from '../../core/job/result.ts';
import type { Bench } from '../bench.ts';
import { Checker } from '../checker.ts';
import type { Footing } from '../draft.ts';
import { unfinished } from '../inspection.ts';

/** In a new project nothing else shows that the approved commands check anything. */
export function untested(job: TaskJob, results: CheckResult[]): Failure | null {
  const empty = results.find(countsNoTests);
  const hasTested = (result: CheckResult): boolean =>
    result.reused
      ? job.passes.some(({ tested }) => tested?.includes(result.name))
      : !!result.tests && !countsNoTests(result);
  if (!job.isNewProject || !empty || results.some(hasTested)) return null;
  return unfinished(
    `The check \`${empty.name}\` ran no tests.`,
    `$ ${empty.run}\nAdd a test of this task's work, where that command finds it.`,
  );
}

/** A guard for each check that runs tests on the head, and none with the change. The head is run only on suspicion. */
export async function silenced(
  bench: Bench,
  job: TaskJob,
  { head, headTree }: Footing,
  results: CheckResult[],
): Promise<Guard[]> {
  const hollow = results.filter((result) => isHollow(result, job.passes)).map(({ name }) => name);
  const { checks } = job.settings;
  const upTo = checks.slice(0, checks.findLastIndex(({ name }) => hollow.includes(name)) + 1);
  if (upTo.length === 0) return [];
  bench.log('A check ran no tests. Running it without the change, to compare.');
  // A remembered pass has no counts.
  const before = await new Checker(bench, { ...job, passes: [] }).check(
    { head, tree: headTree },
    { checks: upTo, everywhere: true, expectsFailure: true },
  );
  return before.checks
    .filter((result) => hollow.includes(result.name) && ranTests(result))
    .map(({ name }) => ({
      path: `orchestrate/${name}`,
      reason: 'This check runs tests without the change, and none with it.',
    }));
}
