import * as z from 'zod';
import type { CheckResult } from './checks.ts';

/** The checks that passed on one tree, and those of them that were seen to run tests. */
export const passSchema = z.object({
  tree: z.string(),
  checks: z.array(z.string()),
  tested: z.array(z.string()).optional(),
  /** How many tests each of those ran. */
  counts: z.record(z.string(), z.number()).optional(),
});
export type Pass = z.infer<typeof passSchema>;

/** `node --test` counts a file that declared no test, or that exited before it could, as one that passed. */
const BARE_FILE = /^(?:ok \d+ - |✔ )\S+\.[cm]?[jt]s(?: \([\d.]+ms\))?$/gm;

export const countsNoTests = ({ tests }: CheckResult): boolean => !!tests && tests.passed + tests.failed === 0;

export function testsRun({ tests, output }: CheckResult): number {
  return tests ? Math.max(0, tests.passed + tests.failed - (output.match(BARE_FILE)?.length ?? 0)) : 0;
}

export const ranTests = (result: CheckResult): boolean => testsRun(result) > 0;

export function storedCount(passes: readonly Pass[], tree: string, name: string): number | null {
  const { counts = {} } = passes.findLast((pass) => pass.tree === tree) ?? {};
  return Object.hasOwn(counts, name) ? (counts[name] ?? null) : null;
}

/** It passed with no test run, though it is a check that runs tests. */
export function isHollow(result: CheckResult, passes: readonly Pass[]): boolean {
  if (result.outcome !== 'passed' || result.reused || ranTests(result)) return false;
  return countsNoTests(result) || passes.some(({ tested }) => tested?.includes(result.name));
}

/** A hollow pass is left out, so that a later job sees it for what it is. */
export function passOn(tree: string, results: CheckResult[], passes: readonly Pass[]): Pass {
  const passed = results.filter((result) => result.outcome === 'passed' && !isHollow(result, passes));
  const before = passes.find((pass) => pass.tree === tree)?.tested ?? [];
  const tested = passed.filter((result) => (result.reused ? before.includes(result.name) : ranTests(result)));
  const names = (some: CheckResult[]): string[] => some.map(({ name }) => name);
  const counted = tested.flatMap((result) => {
    const count = result.reused ? storedCount(passes, tree, result.name) : testsRun(result);
    return count === null ? [] : [[result.name, count] as const];
  });
  const counts = Object.fromEntries(counted);
  return { tree, checks: names(passed), ...(tested.length > 0 && { tested: names(tested), counts }) };
}
