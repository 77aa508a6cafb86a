import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { mkdir, mkdtemp } from 'node:fs/promises';
import { constants, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { excerpt } from '../checks/excerpt.ts';
import { findFlow, type Project } from '../core/config/project.ts';
import { settingsFor } from '../core/config/settings.ts';
import { DEFAULT_WAIT_SECONDS, isLoopback } from '../core/job/browser.ts';
import { type CheckResult, isRed, passesAll } from '../core/job/checks.ts';
import type { VerifyJob, WorkSettings } from '../core/job/job.ts';
import type { Result } from '../core/job/result.ts';
import { Consent } from '../local/consent.ts';
import { findPlace } from '../local/place.ts';
import { accepted, Refusal } from '../local/refusal.ts';
import { readSeeds } from '../local/seeds.ts';
import { openSite, type Site } from '../local/site.ts';
import { localWorker, type Witness } from '../local/worker.ts';
import { commitWorkingTree } from '../local/working-tree.ts';
import { removeUsed } from '../sandbox/remove.ts';
import { checkTitle } from '../views/check-run.ts';
import { EXIT, type Output } from './output.ts';
import { seedPathOf } from './run-arguments.ts';

const BRANCH = 'validate';
const SHOWN_CHARACTERS = 4000;
export const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

interface ValidateOptions {
  url?: string;
  seed?: string[];
}

export async function validate(path: string | undefined, options: ValidateOptions, output: Output): Promise<number> {
  const site = await openSite(await findPlace(resolve(path ?? '')));
  const settings = settingsOf(accepted(site.project), options.url);
  const pictures = join(site.place.home, 'screenshots');
  rmSync(pictures, { recursive: true, force: true });

  const leaving = new AbortController();
  for (const signal of SIGNALS) process.on(signal, () => leaving.abort(128 + constants.signals[signal]));
  const result = await checkWorkingTree(site, settings, options.seed ?? [], {
    signal: leaving.signal,
    log: (line) => output.say(line),
    onScreenshot(name, jpeg) {
      mkdirSync(pictures, { recursive: true });
      writeFileSync(join(pictures, name), jpeg);
    },
  });
  if (!result) return leaving.signal.reason;
  const { stop } = result;
  if (stop) throw new Refusal('message' in stop ? stop.message : `The checks were stopped: ${stop.reason}.`);

  const checks = (('work' in result && result.work?.checks) || []).map(({ screenshots, ...check }) => ({
    ...check,
    ...(screenshots && { screenshots: screenshots.map((name) => join(pictures, name)) }),
  }));
  const passed = passesAll(settings.checks, { checks });
  output.answer(
    () => ({ status: passed ? 'passed' : 'failed', checks }),
    () => describe(checks, passed),
  );
  return passed ? EXIT.done : EXIT.needsPerson;
}

export function settingsOf(project: Project, url: string | undefined): WorkSettings {
  if (url !== undefined && !isLoopback(url)) {
    throw new Refusal('The app is started in the sandbox, so `--url` takes an address such as http://localhost:5173/.');
  }
  const { config, configPath } = project;
  const usual = { start: null, pages: [], wait: DEFAULT_WAIT_SECONDS, chromium: null };
  const browser = url === undefined ? config.browser : { ...(config.browser ?? usual), url };
  const flow = accepted(findFlow(project, null, null));
  const { work } = accepted(settingsFor({ ...project, config: { ...config, browser } }, flow)).settings;
  if (work.checks.length > 0) return work;
  throw new Refusal(`No checks were found, so nothing can pass. Add one under \`checks:\` in ${configPath}.`);
}

/** As a verify job does, so that the answer is the one that a run would get. Null if the user left. */
export async function checkWorkingTree(
  { place, branches, project }: Site,
  settings: WorkSettings,
  seedPaths: string[],
  witness: Pick<Witness, 'signal' | 'log' | 'onScreenshot'>,
): Promise<Result | null> {
  const consent = new Consent(place);
  consent.accessFor(settings);
  const given = seedPaths.map((path) => seedPathOf(place, path));
  const seeds = readSeeds(place.root, [...accepted(project).config.seedPaths, ...given]);
  const hidden = [place.root, place.gitDirectory, ...(await branches.worktrees()).map(({ path }) => path)];
  const scratch = await mkdtemp(join(tmpdir(), 'orchestrate-'));
  try {
    const gitDirectory = join(scratch, 'git');
    await mkdir(gitDirectory);
    const baseCommit = await commitWorkingTree(place.root, gitDirectory, BRANCH);
    const job: VerifyJob = {
      ...{ kind: 'verify', id: BRANCH, branch: BRANCH, baseCommit, settings, candidates: [], roles: {}, passes: [] },
      ...{ allowanceUsd: 0, minutes: Infinity, planFile: null, titles: {}, isPublic: false },
      ...{ checksBaseFirst: false, isNewProject: false },
    };
    const results: Result[] = [];
    const work = localWorker({ gitDirectory, scratch, hidden, consent, seeds, planFile: null });
    await work(job, { ...witness, onSpend() {}, onWorkingCopy() {}, onResult: (result) => results.push(result) });
    return results[0] ?? null;
  } finally {
    await removeUsed(scratch).catch(() => witness.log(`Could not remove all of ${scratch}.`));
  }
}

function describe(checks: CheckResult[], passed: boolean): string {
  const logs = checks
    .filter(isRed)
    .map(({ run, output }) => `$ ${run}\n${excerpt(output, SHOWN_CHARACTERS).trimEnd()}`);
  const width = Math.max(...checks.map(({ name }) => name.length));
  const rows = checks.flatMap((check) => [
    `${check.name.padEnd(width)}  ${checkTitle(check)}`,
    ...(check.outcome === 'skipped' ? ['  No file matches its `paths`.'] : []),
    ...(check.screenshots ?? []).map((path) => `  ${path}`),
  ]);
  return ['', ...logs.flatMap((log) => [log, '']), ...rows, '', passed ? 'Passed.' : 'Failed.'].join('\n');
}
