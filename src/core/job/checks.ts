import * as z from 'zod';
import { FAILURE_TYPES } from './failures.ts';

export const BROWSER_CHECK = 'browser';

/** What the browser check opens. With `start` null, the project's `dev` or `start` script serves it. */
const pagesSchema = z.object({
  start: z.string().nullable(),
  urls: z.array(z.string()),
  chromium: z.string().nullable(),
  waitSeconds: z.number(),
});
export type Pages = z.infer<typeof pagesSchema>;

export const checkSchema = z.object({
  name: z.string(),
  run: z.string(),
  timeoutMinutes: z.number(),
  /** A faster form, for use between attempts. Only `run` lets work land. */
  quick: z.string().optional(),
  /** Globs. The check is left out of a change that touches none of them. */
  paths: z.array(z.string()).optional(),
  /** A glob for the JUnit XML that it writes. */
  report: z.string().optional(),
  /** A person let it fail as it does on the base: with these tests or diagnostics, or in any way if none could be read. */
  waived: z.array(z.string()).optional(),
  /** Only the browser check has these. The harness opens them in place of running `run`. */
  pages: pagesSchema.optional(),
});
export type Check = z.infer<typeof checkSchema>;

export const checkVerdictSchema = z.object({
  name: z.string().max(100),
  /** `skipped`: the change touches none of its paths. `waived`: it fails, but only as its waiver allows. */
  outcome: z.enum(['passed', 'failed', 'timed_out', 'skipped', 'waived']),
  /** It failed, and then passed on the same tree. */
  flaky: z.boolean().optional(),
});
export type CheckVerdict = z.infer<typeof checkVerdictSchema>;

export function isRed({ outcome }: CheckVerdict): boolean {
  return outcome === 'failed' || outcome === 'timed_out';
}

export const MAX_ANNOTATIONS = 50;
export const MAX_OUTPUT_CHARACTERS = 60_000;
const count = z.number().int().nonnegative();

export const checkResultSchema = checkVerdictSchema.extend({
  run: z.string().max(10_000),
  seconds: z.number().nonnegative(),
  output: z.string().max(MAX_OUTPUT_CHARACTERS),
  /** An earlier job saw it pass on this tree, so it was not run. */
  reused: z.boolean().optional(),
  tests: z.object({ passed: count, failed: count, skipped: count }).optional(),
  /** Each names a file of the tree. */
  annotations: z
    .array(
      z.object({
        path: z.string().max(1000),
        line: z.number().int().positive(),
        level: z.enum(['failure', 'warning']),
        title: z.string().max(255),
        message: z.string().max(2000),
      }),
    )
    .max(MAX_ANNOTATIONS)
    .optional(),
  /** What failed, each named so that it is known again on another tree. Absent if that could not be read in full. */
  failures: z.array(z.string().max(300)).max(500).optional(),
  /** Set by a check that knows why it failed, so that its output need not be read for that. */
  type: z.enum(FAILURE_TYPES).optional(),
  /** Names of pictures in the job's artifact of screenshots. */
  screenshots: z.array(z.string().max(100)).max(10).optional(),
});
export type CheckResult = z.infer<typeof checkResultSchema>;

/**
 * Whether these results let a tree land: every check is accounted for, and something was really shown. A waiver that
 * allows any failure shows nothing, and neither does a check that was left out.
 */
export function passesAll(checks: readonly Check[], { checks: results }: { checks: readonly CheckResult[] }): boolean {
  const resultOf = (check: Check) => results.find(({ name, run }) => name === check.name && run === check.run);
  const holds = (check: Check): boolean => {
    const outcome = resultOf(check)?.outcome;
    return outcome === 'passed' || (outcome === 'skipped' && !!check.paths) || (outcome === 'waived' && !!check.waived);
  };
  const shows = (check: Check): boolean =>
    resultOf(check)?.outcome === 'passed' || (resultOf(check)?.outcome === 'waived' && !!check.waived?.length);
  return checks.every(holds) && checks.some(shows) && !results.some(isRed);
}
