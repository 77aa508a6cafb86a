import { stripVTControlCharacters } from 'node:util';
import type { CheckedCopy } from '../checks/run-check.ts';
import { failureOf, runChecks, runSetup, type Verdict } from '../checks/run-checks.ts';
import { type Check, type CheckResult, isRed } from '../core/job/checks.ts';
import type { Failure } from '../core/job/failures.ts';
import type { Job, WorkSettings } from '../core/job/job.ts';
import { storedCount, testsRun } from '../core/job/passes.ts';
import { type Bench, Stopped } from './bench.ts';
import { keepDownloads, layDownloads } from './downloads.ts';
import { listTree } from './git/trees.ts';
import { type Checkout, WorkingCopy } from './git/working-copy.ts';
import { hashOf } from './hash.ts';
import { redact } from './redact.ts';
import { type History, untouchedChecks } from './untouched.ts';

interface Manner {
  /** In place of the job's own. */
  checks?: Check[];
  /** Checks that have a quick form run in that. */
  quick?: boolean;
  /** No check is left out for its `paths`. */
  everywhere?: boolean;
  /** A failure is what is looked for, so none is run again. */
  expectsFailure?: boolean;
  /** Of the last attempt, which may have been in another job. */
  lastFailure?: Failure | null;
}

/** Sets up working copies, and runs the checks on clean ones. */
export class Checker {
  readonly #bench: Bench;
  readonly #settings: WorkSettings;
  readonly #history: History;
  /** By tree and name. */
  readonly #passed = new Map<string, CheckResult>();
  /** By name, how each check last failed. */
  readonly #failed = new Map<string, string>();

  constructor(bench: Bench, job: Job) {
    const { settings, baseCommit, passes } = job;
    const base = job.kind === 'finish' ? job.base : job.kind === 'task' ? job.mergesBase : null;
    this.#history = { baseCommit, passes, bases: base ? [base] : [] };
    if (settings.checks.length === 0) {
      const message = 'There are no checks, so nothing could pass. Add one under `checks:` in .github/orchestrate.yml.';
      throw new Stopped({ reason: 'blocked', message });
    }
    this.#bench = bench;
    this.#settings = settings;
  }

  /** A new copy with a new home, after setup. */
  async prepare(checkout: Checkout): Promise<{ copy: WorkingCopy; failedSetup: CheckResult | null }> {
    const copy = await WorkingCopy.create(this.#bench, checkout);
    if (this.#settings.setup === null) return { copy, failedSetup: null };
    await layDownloads(this.#bench, copy.home);
    const setup = await runSetup(this.#bench, copy, this.#settings.setup);
    await copy.forgetChanges();
    if (setup.outcome !== 'passed') return { copy, failedSetup: setup };
    const isLanded = checkout.tree === (await this.#bench.repository.treeOf(checkout.head));
    if (isLanded) await keepDownloads(this.#bench, copy.home);
    return { copy, failedSetup: null };
  }

  async check(checkout: Checkout, manner: Manner = {}): Promise<Verdict> {
    const { checks: wanted = this.#settings.checks, quick, everywhere, expectsFailure, lastFailure } = manner;
    const { tree } = checkout;
    const untouched = everywhere ? [] : await this.#untouched(checkout, wanted);
    const known = new Map<string, CheckResult>();
    const checks = wanted.map((full) => {
      const isSettled = untouched.includes(full) || this.#passOf(tree, full);
      const check = quick && full.quick && !isSettled ? quickForm(full, full.quick) : full;
      const result = this.#passOf(tree, check) ?? (untouched.includes(full) ? skipped(full) : null);
      if (result) known.set(check.name, result);
      return check;
    });
    const isExpected = (failed: CheckResult): boolean =>
      expectsFailure || this.#failed.get(failed.name) === signatureOf(failed) || repeats(lastFailure, failed);
    const verdict = await runChecks(this.#bench, { checks, known, isExpected, open: () => this.#open(checkout) });
    for (const result of verdict.checks) {
      if (isRed(result) && !expectsFailure) this.#failed.set(result.name, signatureOf(result));
      else if (result.outcome === 'passed' || result.outcome === 'waived') {
        this.#passed.set(`${tree} ${result.name}`, result);
      }
    }
    return verdict;
  }

  /** How many tests the check ran when it passed on that tree, in this job or an earlier one. Null if that is unknown. */
  countOn(tree: string, name: string): number | null {
    const own = this.#passed.get(`${tree} ${name}`);
    return own?.tests ? testsRun(own) : storedCount(this.#history.passes, tree, name);
  }

  /** None if that would leave no check that shows anything. */
  async #untouched(checkout: Checkout, checks: Check[]): Promise<Check[]> {
    const untouched = await untouchedChecks(this.#bench.repository, checkout, checks, this.#history);
    return checks.some((check) => !untouched.includes(check) && check.waived?.length !== 0) ? untouched : [];
  }

  #passOf(tree: string, { name, run, pages, waived }: Check): CheckResult | null {
    const own = this.#passed.get(`${tree} ${name}`);
    if (own && (own.outcome === 'passed' || waived)) return own;
    // Each task may name other pages, and its judges need the pictures.
    if (pages || !this.#history.passes.some((pass) => pass.tree === tree && pass.checks.includes(name))) return null;
    const output = 'It passed on this same tree before, so it was not run again.';
    return { name, run, outcome: 'passed', seconds: 0, output, reused: true };
  }

  async #open(checkout: Checkout): Promise<CheckedCopy> {
    const { repository, browser, secrets } = this.#bench;
    const { copy, failedSetup } = await this.prepare(checkout);
    return {
      dir: copy.dir,
      home: copy.home,
      failedSetup,
      files: (await listTree(repository.git, checkout.tree)).map(({ path }) => path),
      redact: (text) => redact(stripVTControlCharacters(text), secrets),
      changed: async () => (await copy.edits()).map(({ path }) => path),
      openPages: browser && (() => browser.check(copy, checkout, this)),
      remove: () => copy.remove(),
    };
  }
}

const QUICK = ' (quick)';

export const fullName = (name: string): string => name.replace(QUICK, '');

/** Under a name of its own, so that nothing can take its pass for the full form's. */
function quickForm(check: Check, run: string): Check {
  return { ...check, name: check.name + QUICK, run };
}

function skipped({ name, run, paths = [] }: Check): CheckResult {
  return { name, run, outcome: 'skipped', seconds: 0, output: `The change touches none of ${paths.join(', ')}.` };
}

/** Times and line numbers differ from run to run. */
const withoutNumbers = (text: string): string => text.replace(/\d+(\.\d+)?/g, '0');

function signatureOf({ failures, output }: CheckResult): string {
  return hashOf(failures?.toSorted() ?? withoutNumbers(output));
}

function repeats(earlier: Failure | null | undefined, failed: CheckResult): boolean {
  return !!earlier && withoutNumbers(earlier.detail) === withoutNumbers(failureOf('checks', [failed]).detail);
}
