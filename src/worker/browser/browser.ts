import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Assignment, Picture } from '../../agents/agent.ts';
import { CHROMIUM_NAMES, findChromium } from '../../checks/browser/chromium.ts';
import { installDriver } from '../../checks/browser/install.ts';
import { counts, describeVisit, identityOf, listProblems, typeOf } from '../../checks/browser/report.ts';
import { type Problem, type Shot, type Visit, visitSchema } from '../../checks/browser/visit.ts';
import { type BrowserCheck, OPEN_PAGE } from '../../core/job/browser.ts';
import type { CheckResult, Pages } from '../../core/job/checks.ts';
import type { Job } from '../../core/job/job.ts';
import { bullets, paragraphs } from '../../core/text/text.ts';
import { quoted } from '../../sandbox/quoted.ts';
import type { Place } from '../../sandbox/sandbox.ts';
import { type Bench, type JobOptions, Stopped } from '../bench.ts';
import type { Checker } from '../checker.ts';
import type { Checkout } from '../git/working-copy.ts';
import { section } from '../prompts/parts.ts';

/** Ten pictures of the largest size, in base64. */
const OUTPUT_BYTES = 32 * 1024 * 1024;

interface Kit {
  programs: string;
  visible: string[];
  /** Holds the job's screenshots, for agents that take files. */
  pictures: string;
}

/** One job's browser check. Only a job that has that check loads this. */
export class Browser {
  /** Of the last look at the page, if that failed. */
  faulted: Picture[] = [];
  readonly #bench: Bench;
  readonly #job: Job;
  readonly #check: BrowserCheck;
  readonly #onScreenshot: JobOptions['onScreenshot'];
  #kit: Promise<Kit> | undefined;
  readonly #pictures = new Map<string, Picture>();
  /** By tree, so that no base is opened twice. */
  readonly #problems = new Map<string, Problem[]>();
  #looks = 0;

  constructor(bench: Bench, job: Job, check: BrowserCheck, { onScreenshot }: JobOptions) {
    this.#bench = bench;
    this.#job = job;
    this.#check = check;
    this.#onScreenshot = onScreenshot;
  }

  /** `place` is a clean copy of the checkout, after setup. */
  async check(place: Place, checkout: Checkout, checker: Checker): Promise<CheckResult> {
    const { name, run } = this.#check;
    const started = performance.now();
    const visit = await this.#visit(place);
    const { problems, shots } = visit.outcome === 'opened' ? visit : { problems: [], shots: [] };
    this.#problems.set(checkout.tree, problems);
    const inherited = await this.#inherited(problems, checkout, checker);
    const own = problems.filter((problem) => counts(problem) && !inherited.includes(problem));
    // Why an app ended is read from its output, as for any other check.
    const type = visit.outcome === 'silent' ? 'timeout' : typeOf(own);
    const pictures = await this.#keep(shots);
    this.faulted = type ? pictures : [];
    const outcome = type === 'timeout' ? 'timed_out' : type || visit.outcome === 'ended' ? 'failed' : 'passed';
    const seconds = Math.round(performance.now() - started) / 1000;
    this.#bench.log(`Ran ${name}: ${outcome.replace('_', ' ')} after ${seconds.toFixed(1)} s.`);
    if (own.length > 0) this.#bench.log(`The page: ${listProblems(own).split('\n')[0]}`);
    const screenshots = pictures.map((picture) => picture.name);
    return { name, run, outcome, seconds, output: describeVisit(visit, inherited), screenshots, ...(type && { type }) };
  }

  picturesOf({ screenshots = [] }: CheckResult): Picture[] {
    return screenshots.flatMap((name) => this.#pictures.get(name) ?? []);
  }

  /** Gives a writer the command that opens the page, and the pictures of a failure. */
  async equip<Report>(assignment: Assignment<Report>): Promise<Assignment<Report>> {
    const { programs, visible, pictures } = await this.#open();
    const note = paragraphs(
      `The check \`browser\` starts the app and opens ${this.#check.pages.urls.join(', ')} in Chromium. Uncaught exceptions, console errors and failed requests fail it, and its screenshots are held against the acceptance criteria.`,
      `To see for yourself, run \`${OPEN_PAGE} [path] [--eval <JavaScript to run in the page>]\`. It starts the app itself, and prints the errors and what the page shows.`,
      this.faulted.length > 0 &&
        `The screenshots from when it failed:\n${bullets(this.faulted.map(({ name }) => join(pictures, name)))}`,
    );
    return {
      ...assignment,
      prompt: paragraphs(assignment.prompt, section('The page', note)),
      visible: [...(assignment.visible ?? []), ...visible, pictures],
      programs,
      pictures: this.faulted,
    };
  }

  #open(): Promise<Kit> {
    this.#kit ??= openKit(this.#bench, this.#check.pages);
    return this.#kit;
  }

  /** The app, Chromium and the driver are one command, so none of them outlives it. */
  async #visit({ dir, home }: Place): Promise<Visit> {
    const { programs, visible } = await this.#open();
    const { timeoutMinutes } = this.#check;
    const { output, timedOut } = await this.#bench.run({
      script: `${quoted(join(programs, OPEN_PAGE))} --json`,
      ...{ dir, home, visible, alone: true, timeoutSeconds: timeoutMinutes * 60, maxOutputBytes: OUTPUT_BYTES },
    });
    if (timedOut) return { outcome: 'silent', message: `Timed out after ${timeoutMinutes} minutes.`, appOutput: '' };
    const visit = readVisit(output);
    if (visit.outcome === 'blocked') throw new Stopped({ reason: 'blocked', message: visit.message });
    return visit;
  }

  /** A page that does not open shows nothing, so that is never excused. */
  async #inherited(problems: Problem[], checkout: Checkout, checker: Checker): Promise<Problem[]> {
    const excusable = problems.filter((problem) => counts(problem) && problem.kind !== 'page');
    if (excusable.length === 0) return [];
    const { repository } = this.#bench;
    const job = this.#job;
    const isHead = checkout.tree === (await repository.treeOf(checkout.head));
    const head = job.kind === 'finish' ? job.base : isHead ? job.baseCommit : checkout.head;
    await repository.fetchCommits([head]);
    const tree = await repository.treeOf(head);
    const before = this.#problems.get(tree) ?? (await this.#visitBase({ head, tree }, checker));
    this.#problems.set(tree, before);
    const known = new Set(before.map(identityOf));
    return excusable.filter((problem) => known.has(identityOf(problem)));
  }

  async #visitBase(checkout: Checkout, checker: Checker): Promise<Problem[]> {
    this.#bench.log('The page has errors. Opening it on the base too.');
    const { copy, failedSetup } = await checker.prepare(checkout);
    try {
      const visit = failedSetup ? null : await this.#visit(copy);
      return visit?.outcome === 'opened' ? visit.problems : [];
    } catch (error) {
      // The base may have no app yet.
      if (error instanceof Stopped && error.stop.reason === 'blocked') return [];
      throw error;
    } finally {
      await copy.remove();
    }
  }

  async #keep(shots: Shot[]): Promise<Picture[]> {
    const folder = (await this.#open()).pictures;
    const look = ++this.#looks;
    const pictures = shots.map(({ url, device, base64 }) => {
      const name = `look-${look}-page-${this.#check.pages.urls.indexOf(url) + 1}-${device}.jpg`;
      return { name, caption: `${name}: ${url} on a ${device}`, base64 };
    });
    for (const picture of pictures) {
      const bytes = Buffer.from(picture.base64, 'base64');
      this.#pictures.set(picture.name, picture);
      await writeFile(join(folder, picture.name), bytes);
      this.#onScreenshot?.(picture.name, bytes);
    }
    return pictures;
  }
}

async function openKit(bench: Bench, pages: Pages): Promise<Kit> {
  const chromium = findChromium(pages.chromium);
  if (!chromium) {
    const lack = pages.chromium ? `${pages.chromium} was not found` : `none of ${CHROMIUM_NAMES.join(', ')} is on PATH`;
    const message = `The browser check needs Chromium, and ${lack}. Install it (on Debian, \`apt-get install chromium\`), or give its path as \`browser.chromium\` in .github/orchestrate.yml.`;
    throw new Stopped({ reason: 'blocked', message });
  }
  const folder = await bench.newFolder('browser');
  return {
    programs: await installDriver(folder, { ...pages, chromium: chromium.path }),
    visible: [folder, process.execPath, ...chromium.visible],
    pictures: await bench.newFolder('screenshots'),
  };
}

function readVisit(output: string): Visit {
  try {
    return visitSchema.parse(JSON.parse(output.trimEnd().split('\n').at(-1) ?? ''));
  } catch {
    return { outcome: 'ended', message: `The browser ended without a report: ${output.slice(-1500)}`, appOutput: '' };
  }
}
