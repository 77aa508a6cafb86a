import { type Check, type CheckResult, isRed } from '../core/job/checks.ts';
import type { Failure } from '../core/job/failures.ts';
import { excerpt } from './excerpt.ts';
import { beyondWaiver, type CheckedCopy, type Ran, type Runner, runCheck } from './run-check.ts';

export { runFormat, runSetup } from './run-check.ts';

const DETAIL_CHARACTERS = 5500;
const FIRST_RUN_CHARACTERS = 4000;

const BUILDS = /build|compile|bundle(?! exec)|generate|codegen/i;
const ONLY_LOOKS = /test|spec|lint|check|format|fmt|vet|clippy|e2e|browser/i;

export interface Verdict {
  checks: CheckResult[];
  failure: Failure | null;
}

export interface Round {
  checks: Check[];
  open(): Promise<CheckedCopy>;
  /** By name, the results of checks that need not run. */
  known: ReadonlyMap<string, CheckResult>;
  /** Whether this failure comes as no surprise, so that it is not run again. */
  isExpected(failed: CheckResult): boolean;
}

/**
 * Runs every check, also after one has failed. Those that may have failed by chance run once more on a new copy, where
 * nothing that the first run left behind can make them pass.
 */
export async function runChecks(runner: Runner, round: Round): Promise<Verdict> {
  const { checks, known } = round;
  const lastDue = checks.findLastIndex(({ name }) => !known.has(name));
  // A build that has passed is still needed for what it makes.
  const isNeeded = (check: Check): boolean => known.get(check.name)?.outcome === 'passed' && builds(check);
  const due = checks.filter((check, index) => !known.has(check.name) || (index < lastDue && isNeeded(check)));

  let first = await runInOrder(runner, round, due);
  if (first.failedSetup?.outcome === 'failed' && !round.isExpected(first.failedSetup)) {
    first = await runInOrder(runner, round, due);
  }
  if (first.failedSetup) return { checks: [first.failedSetup], failure: failureOf('setup', [first.failedSetup]) };

  const second = await runAgain(runner, round, first.ran);
  const results = checks.flatMap(
    (check) => second.get(check) ?? first.ran.get(check)?.result ?? known.get(check.name) ?? [],
  );
  const failed = results.filter(isRed).map((result) => withoutWaived(checks, result));
  return { checks: results, failure: failed.length > 0 ? failureOf('checks', failed) : null };
}

const builds = ({ name, run }: Check): boolean => BUILDS.test(`${name} ${run}`);
const mayPrepare = (check: Check): boolean => builds(check) || !ONLY_LOOKS.test(`${check.name} ${check.run}`);

/** The results that replace the first ones. A check may also have failed for want of one that was left out. */
async function runAgain(runner: Runner, round: Round, first: Map<Check, Ran>): Promise<Map<Check, CheckResult>> {
  const { checks } = round;
  const gap = checks.findIndex((check) => !first.has(check) && mayPrepare(check));
  const lacked = (check: Check): boolean => gap >= 0 && gap < checks.indexOf(check);
  const doubtful = [...first].filter(([check, { result, isCertain }]) => {
    return isRed(result) && (lacked(check) ? result.outcome === 'failed' : !isCertain && !round.isExpected(result));
  });
  const wanted = new Set(doubtful.map(([check]) => check));
  const last = checks.findLastIndex((check) => wanted.has(check));
  if (wanted.size > 0) runner.log(`Running ${[...wanted].map(({ name }) => name).join(', ')} again, on a new copy.`);
  const isPreparation = (check: Check): boolean => {
    const ran = first.get(check);
    return mayPrepare(check) && (ran ? ran.result.outcome === 'passed' : true);
  };
  const again = checks.filter((check, index) => wanted.has(check) || (index < last && isPreparation(check)));
  const { ran } = await runInOrder(runner, round, again);

  const results = new Map<Check, CheckResult>();
  for (const [check, { result: before }] of doubtful) {
    const result = ran.get(check)?.result;
    if (!result) continue;
    if (lacked(check) || isRed(result)) {
      results.set(check, result);
      continue;
    }
    const output = `${result.output}\nIt had failed on the same tree just before:\n${excerpt(before.output, FIRST_RUN_CHARACTERS)}`;
    results.set(check, { ...result, flaky: true, seconds: before.seconds + result.seconds, output });
  }
  return results;
}

/**
 * Ignored files carry over from one check to the next, since tests often need what a build made. A check that changes
 * any other file is the last to use its copy.
 */
async function runInOrder(runner: Runner, { open }: Round, checks: Check[]) {
  const ran = new Map<Check, Ran>();
  let copy: CheckedCopy | null = null;
  for (const check of checks) {
    copy ??= await open();
    if (copy.failedSetup) break;
    const one = await runCheck(runner, copy, check);
    ran.set(check, one);
    const changed = ran.size < checks.length ? await copy.changed() : [];
    if (changed.length > 0) {
      one.result.output += `\nThis check changed files (${changed.slice(0, 5).join(', ')}), so the next one ran on a new copy.\n`;
      await copy.remove();
      copy = null;
    }
  }
  await copy?.remove();
  return { ran, failedSetup: copy?.failedSetup ?? null };
}

/** Shown the whole log, a debugger would set about mending what was waived. */
function withoutWaived(checks: Check[], result: CheckResult): CheckResult {
  const check = checks.find(({ name }) => name === result.name);
  const fresh = check?.waived && beyondWaiver(check, result);
  if (!fresh) return result;
  const isFresh = ({ path, title, message }: NonNullable<CheckResult['annotations']>[number]): boolean =>
    fresh.some((name) => name === title || (name.includes(path) && name.endsWith(message)));
  const said = (result.annotations ?? [])
    .filter(isFresh)
    .map(({ path, line, message }) => `${path}:${line}\n${message}`);
  const list = `It fails on the base too, which is waived. These failures are new:\n${fresh.join('\n')}`;
  return { ...result, output: [list, ...said].join('\n\n') };
}

export function failureOf(kind: 'setup' | 'checks', failed: CheckResult[]): Failure {
  const share = Math.floor(DETAIL_CHARACTERS / failed.length);
  const sentence = ({ name, outcome }: CheckResult): string =>
    `${kind === 'setup' ? 'Setup' : `The check \`${name}\``} ${outcome === 'timed_out' ? 'timed out' : 'failed'}.`;
  const type = failed[0]?.type;
  return {
    kind,
    ...(type && { type }),
    headline: failed.map(sentence).join(' '),
    detail: failed.map(({ run, output }) => `$ ${run}\n${excerpt(output, share)}`.trimEnd()).join('\n\n'),
  };
}
