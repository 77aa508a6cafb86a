import { type CheckedCopy, runChecks, runSetup, type Verdict } from '../checks/run-checks.ts';
import type { CheckResult } from '../core/checks.ts';
import type { WorkSettings } from '../core/job.ts';
import { type Bench, Stopped } from './bench.ts';
import { type Checkout, WorkingCopy } from './working-copy.ts';

/** npm checks each package from here against its hash. Nothing else in a home folder is passed on. */
const PACKAGE_CACHE = '.npm/_cacache';

/** Sets up working copies, and runs the checks on clean ones. */
export class Checker {
  readonly #bench: Bench;
  readonly #settings: WorkSettings;
  /** A home folder that holds the packages that setup downloaded for the integration branch's own tree. */
  #cache: string | null = null;

  constructor(bench: Bench, settings: WorkSettings) {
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
    if (this.#cache) await this.#copyPackages(this.#cache, copy.home);
    const setup = await runSetup(this.#bench, copy, this.#settings.setup);
    await copy.forgetChanges();
    if (!this.#cache && checkout.tree === (await this.#bench.repository.treeOf(checkout.head))) {
      this.#cache = await this.#bench.newFolder('cache');
      await this.#copyPackages(copy.home, this.#cache);
    }
    return { copy, failedSetup: setup.outcome === 'passed' ? null : setup };
  }

  check(checkout: Checkout, checks = this.#settings.checks): Promise<Verdict> {
    return runChecks(this.#bench, checks, async (): Promise<CheckedCopy> => {
      const { copy, failedSetup } = await this.prepare(checkout);
      const changed = async () => (await copy.edits()).map(({ path }) => path);
      return { dir: copy.dir, home: copy.home, failedSetup, changed, remove: () => copy.remove() };
    });
  }

  /** In the sandbox, since either folder may hold links. If it fails, setup just downloads again. */
  async #copyPackages(fromHome: string, toHome: string): Promise<void> {
    await this.#bench.run({
      script: `mkdir -p ~/.npm && cp -a ${PACKAGE_CACHE} ~/.npm`,
      dir: fromHome,
      readOnly: true,
      home: toHome,
      timeoutSeconds: 300,
      maxOutputBytes: 1000,
    });
  }
}
