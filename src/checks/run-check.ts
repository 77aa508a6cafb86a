import type { Check, CheckResult } from '../core/job/checks.ts';
import { RESULT_LIMITS } from '../core/job/result.ts';
import type { Place, Sandbox } from '../sandbox/sandbox.ts';
import { excerpt } from './excerpt.ts';
import { readOutput } from './output/read-output.ts';
import { readReportFiles } from './output/report-files.ts';

const SETUP_MINUTES = 30;
const FORMAT_MINUTES = 10;
/** Far more than a result keeps, so that a failure in the middle of a long log can be found. */
const OUTPUT_BYTES = 4 * 1024 * 1024;

export interface Runner extends Pick<Sandbox, 'run' | 'inside'> {
  log(line: string): void;
}

/** A clean copy of the tree under test, after setup. */
export interface CheckedCopy extends Place {
  failedSetup: CheckResult | null;
  /** The paths of the tree. */
  files: readonly string[];
  redact(text: string): string;
  /** The files that have changed since setup, ignored ones aside. */
  changed(): Promise<string[]>;
  openPages?(): Promise<CheckResult>;
  remove(): Promise<void>;
}

export interface Ran {
  result: CheckResult;
  /** Nothing suggests that another run would end otherwise. */
  isCertain: boolean;
}

export async function runSetup(runner: Runner, place: Place, run: string): Promise<CheckResult> {
  return (await execute(runner, place, { name: 'setup', run, timeoutMinutes: SETUP_MINUTES })).result;
}

export async function runFormat(runner: Runner, place: Place, run: string): Promise<CheckResult> {
  return (await execute(runner, place, { name: 'format', run, timeoutMinutes: FORMAT_MINUTES })).result;
}

export async function runCheck(runner: Runner, copy: CheckedCopy, check: Check): Promise<Ran> {
  if (check.pages && copy.openPages) {
    const result = await copy.openPages();
    return { result: underWaiver(check, result), isCertain: result.outcome === 'timed_out' };
  }
  const since = Date.now();
  const { result, log, outcome } = await execute(runner, copy, check, true);
  const reports = await readReportFiles(copy.dir, check.report ?? '**/*.xml', since);
  const { files, redact } = copy;
  const { isDiagnosed, unprinted, ...read } = readOutput({
    log,
    reports,
    outcome,
    files,
    redact,
    root: runner.inside(copy).dir,
  });
  if (unprinted) result.output += `\nFrom its report:\n${unprinted}\n`;
  if (check.report && reports.texts.length === 0) result.output += `\nIt wrote no report at ${check.report}.\n`;
  return { result: underWaiver(check, { ...result, ...read }), isCertain: isDiagnosed || outcome === 'timed_out' };
}

/** What failed that the check's waiver does not allow. Null if that could not be read. */
export function beyondWaiver({ waived = [] }: Check, { failures }: CheckResult): string[] | null {
  const allowed = new Set(waived);
  return failures?.filter((failure) => !allowed.has(failure)) ?? null;
}

function underWaiver(check: Check, result: CheckResult): CheckResult {
  if (!check.waived || result.outcome === 'passed') return result;
  const isAllowed = check.waived.length === 0 || beyondWaiver(check, result)?.length === 0;
  return isAllowed ? { ...result, outcome: 'waived' } : result;
}

async function execute(runner: Runner, { dir, home }: Place, check: Check, alone = false) {
  const { name, run, timeoutMinutes } = check;
  const started = performance.now();
  const finished = await runner.run({
    // A command that fails must not be hidden by a later line or the end of a pipe.
    script: `set -eo pipefail; ${run}`,
    dir,
    home,
    alone,
    timeoutSeconds: timeoutMinutes * 60,
    maxOutputBytes: OUTPUT_BYTES,
  });
  const seconds = Math.round(performance.now() - started) / 1000;
  const outcome = finished.timedOut ? 'timed_out' : finished.exitCode === 0 ? 'passed' : 'failed';
  runner.log(`Ran ${name}: ${outcome.replace('_', ' ')} after ${seconds.toFixed(1)} s.`);
  const output = excerpt(finished.output, RESULT_LIMITS.checkOutputCharacters);
  const result: CheckResult = { name, run, outcome, seconds, output };
  return { result, log: finished.output, outcome } as const;
}
