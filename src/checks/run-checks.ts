import type { Check, CheckResult } from '../core/checks.ts';
import type { Failure } from '../core/failures.ts';
import { RESULT_LIMITS } from '../core/result.ts';
import type { Place, Sandbox } from '../sandbox/sandbox.ts';
import { excerpt } from './excerpt.ts';

const SETUP_MINUTES = 30;
const FORMAT_MINUTES = 10;
const DETAIL_CHARACTERS = 5500;
/** Far more than a result keeps, so that a failure in the middle of a long log can be found. */
const OUTPUT_BYTES = 4 * 1024 * 1024;

export interface Runner extends Pick<Sandbox, 'run'> {
  log(line: string): void;
}

/** A clean copy of the tree under test, after setup. */
export interface CheckedCopy extends Place {
  failedSetup: CheckResult | null;
  /** The files that have changed since setup, ignored ones aside. */
  changed(): Promise<string[]>;
  remove(): Promise<void>;
}

export interface Verdict {
  checks: CheckResult[];
  failure: Failure | null;
}

export function runSetup(runner: Runner, place: Place, run: string): Promise<CheckResult> {
  return runCheck(runner, place, { name: 'setup', run, timeoutMinutes: SETUP_MINUTES });
}

export function runFormat(runner: Runner, place: Place, run: string): Promise<CheckResult> {
  return runCheck(runner, place, { name: 'format', run, timeoutMinutes: FORMAT_MINUTES });
}

/**
 * Runs every check, also after one has failed. Ignored files carry over from one check to the next, since tests often
 * need what a build made. A check that changes any other file is the last to use its copy.
 */
export async function runChecks(runner: Runner, checks: Check[], open: () => Promise<CheckedCopy>): Promise<Verdict> {
  const results: CheckResult[] = [];
  let copy: CheckedCopy | null = null;
  for (const check of checks) {
    copy ??= await open();
    if (copy.failedSetup) {
      await copy.remove();
      return { checks: [copy.failedSetup], failure: failureOf('setup', [copy.failedSetup]) };
    }
    const result = await runCheck(runner, copy, check, true);
    results.push(result);
    const changed = results.length < checks.length ? await copy.changed() : [];
    if (changed.length > 0) {
      result.output += `\nThis check changed files (${changed.slice(0, 5).join(', ')}), so the next one ran on a new copy.\n`;
      await copy.remove();
      copy = null;
    }
  }
  await copy?.remove();
  const failed = results.filter(({ outcome }) => outcome !== 'passed');
  return { checks: results, failure: failed.length > 0 ? failureOf('checks', failed) : null };
}

export function failureOf(kind: 'setup' | 'checks', failed: CheckResult[]): Failure {
  const share = Math.floor(DETAIL_CHARACTERS / failed.length);
  const sentence = ({ name, outcome }: CheckResult): string =>
    `${kind === 'setup' ? 'Setup' : `The check \`${name}\``} ${outcome === 'timed_out' ? 'timed out' : 'failed'}.`;
  return {
    kind,
    headline: failed.map(sentence).join(' '),
    detail: failed.map(({ run, output }) => `$ ${run}\n${excerpt(output, share)}`.trimEnd()).join('\n\n'),
  };
}

async function runCheck(runner: Runner, { dir, home }: Place, check: Check, alone = false): Promise<CheckResult> {
  const { name, run, timeoutMinutes } = check;
  const started = performance.now();
  const { exitCode, timedOut, output } = await runner.run({
    // A command that fails must not be hidden by a later line or the end of a pipe.
    script: `set -eo pipefail; ${run}`,
    dir,
    home,
    alone,
    timeoutSeconds: timeoutMinutes * 60,
    maxOutputBytes: OUTPUT_BYTES,
  });
  const seconds = Math.round(performance.now() - started) / 1000;
  const outcome = timedOut ? 'timed_out' : exitCode === 0 ? 'passed' : 'failed';
  runner.log(`Ran ${name}: ${outcome.replace('_', ' ')} after ${seconds.toFixed(1)} s.`);
  return { name, run, outcome, seconds, output: excerpt(output, RESULT_LIMITS.checkOutputCharacters) };
}
