import { mkdtemp } from 'node:fs/promises';
import { join, posix } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import type { Engine } from '../agents/agent.ts';
import type { BrowserCheck } from '../core/job/browser.ts';
import type { Job } from '../core/job/job.ts';
import { isSafePath, type Stop } from '../core/job/result.ts';
import { messageOf } from '../core/text/errors.ts';
import { removeUsed } from '../sandbox/remove.ts';
import { type Command, type Finished, type Sandbox, SandboxUnavailable } from '../sandbox/sandbox.ts';
import type { Browser } from './browser/browser.ts';
import { type Remote, Repository } from './git/repository.ts';
import { redact } from './redact.ts';

const MAX_GAPS = 10;

/** An uncommitted file of the user's. It is laid into every working copy, and never enters a result. */
export interface Seed {
  /** From the repository's root, with forward slashes. */
  path: string;
  content: Uint8Array;
  executable: boolean;
}

export interface JobOptions {
  remote: Remote;
  /** A folder that no sandbox sees. The job cleans up after itself there. */
  scratch: string;
  sandbox: Sandbox;
  engine: Engine;
  secrets: string[];
  /** When to stop, in milliseconds since the epoch, or Infinity. Saving the work takes a moment more. */
  deadline: number;
  log: (line: string) => void;
  seeds?: Seed[];
  /** Told where the writers' copy is, each time that one is made. */
  onWorkingCopy?: (dir: string) => void;
  /** Given each picture that the browser check takes, since the job's own folder goes when it ends. */
  onScreenshot?: (name: string, jpeg: Uint8Array) => void;
}

/** Ends a job from any depth. What the job has put in its result by then is kept. */
export class Stopped extends Error {
  readonly stop: Stop;

  constructor(stop: Stop) {
    super(stop.reason);
    this.stop = stop;
  }
}

export function stopFor(error: unknown): Stop {
  if (error instanceof Stopped) return error.stop;
  const message = messageOf(error);
  return { reason: error instanceof SandboxUnavailable ? 'blocked' : 'service', message };
}

/** What every kind of job works with. */
export interface Bench
  extends Pick<JobOptions, 'engine' | 'secrets' | 'log' | 'onWorkingCopy'>,
    Pick<Sandbox, 'inside'> {
  seeds: Seed[];
  /** The plan's path in the tree. */
  planFile: string | null;
  titles: Job['titles'];
  repository: Repository;
  /** How this job's working copies differ from a full clone. A command that fails has these after its output. */
  gaps: Set<string>;
  /** A home folder that holds what setup downloaded for the integration branch's own tree, once it has run there. */
  downloads?: string;
  /** Only in a job with the browser check. */
  browser?: Browser;
  /** Runs a command in the sandbox and cleans its output. Stops the job at the deadline. */
  run(command: Command): Promise<Finished>;
  stopIfLate(): void;
  newFolder(name: string): Promise<string>;
  removeFolder(path: string): Promise<void>;
}

export async function withBench(job: Job, options: JobOptions, use: (bench: Bench) => Promise<void>): Promise<void> {
  const { sandbox, engine, secrets, deadline, log, seeds = [], onWorkingCopy } = options;
  // A plan from outside the repository is in no tree.
  const planFile = job.planFile && isSafePath(posix.normalize(job.planFile)) ? posix.normalize(job.planFile) : null;
  const inside: Sandbox['inside'] = (place) => sandbox.inside(place);
  const root = await mkdtemp(join(options.scratch, 'job-'));
  const newFolder = (name: string) => mkdtemp(join(root, `${name}-`));
  // What will not go costs disk space, and must not cost the work.
  const removeFolder = (path: string) => removeUsed(path).catch(() => log(`Could not remove all of ${path}.`));
  const stopIfLate = (): void => {
    if (Date.now() >= deadline) throw new Stopped({ reason: 'time' });
  };
  const gaps = new Set<string>();
  const run = async (command: Command): Promise<Finished> => {
    stopIfLate();
    const timeoutSeconds = Math.min(command.timeoutSeconds, Math.ceil((deadline - Date.now()) / 1000));
    const finished = await sandbox.run({ ...command, timeoutSeconds });
    if (finished.timedOut && timeoutSeconds < command.timeoutSeconds) throw new Stopped({ reason: 'time' });
    if (finished.outage) throw new Stopped({ reason: 'blocked', message: finished.outage });
    const notes = finished.exitCode === 0 ? [] : [...gaps].slice(0, MAX_GAPS).map((gap) => `\n[${gap}]`);
    return { ...finished, output: redact(stripVTControlCharacters(finished.output + notes.join('')), secrets) };
  };
  try {
    const repository = await Repository.create(await newFolder('git'), options.remote);
    const given = { engine, secrets, log, seeds, planFile, titles: job.titles, onWorkingCopy };
    const bench: Bench = { ...given, repository, gaps, inside, run, stopIfLate, newFolder, removeFolder };
    const check = job.settings.checks.find((one): one is BrowserCheck => one.pages !== undefined);
    if (check) bench.browser = new (await import('./browser/browser.ts')).Browser(bench, job, check, options);
    await use(bench);
  } finally {
    await removeFolder(root);
  }
}
