import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Engines, openEngines } from '../agents/engines.ts';
import type { OnSpend } from '../agents/meter.ts';
import type { Job } from '../core/job/job.ts';
import type { Result } from '../core/job/result.ts';
import { type Seed, stopFor } from '../worker/bench.ts';
import { emptyResult, runJob } from '../worker/run-job.ts';
import type { Consent } from './consent.ts';
import { readKeys } from './readiness.ts';

/** A stopped job tidies up within this time, unless it waits for a model's reply, which nobody wants any more. */
const GRACE_MS = 1000;

export interface Witness {
  /** After it aborts, no result is handed in. */
  signal: AbortSignal;
  log(line: string): void;
  onSpend: OnSpend;
  onWorkingCopy(dir: string): void;
  onScreenshot(name: string, jpeg: Uint8Array): void;
  onResult(result: Result): void;
}

/** Resolves once none of the job's commands is running. */
export type Worker = (job: Job, witness: Witness) => Promise<void>;

export interface WorkerOptions {
  gitDirectory: string;
  scratch: string;
  hidden: string[];
  consent: Consent;
  seeds: Seed[];
  planFile: string | null;
}

export function localWorker({ gitDirectory, scratch, hidden, consent, seeds, planFile }: WorkerOptions): Worker {
  const remote = { url: gitDirectory, token: null };
  return async (job, { signal, log, onSpend, onWorkingCopy, onScreenshot, onResult }) => {
    const stopped = once(signal, 'abort');
    const { team } = job.settings;
    const { allowanceUsd } = job;
    const common = { scratch, deadline: Infinity, log, onScreenshot };
    let engines: Engines;
    try {
      engines = await openEngines({
        ...common,
        team,
        keys: readKeys(),
        ...consent.accessFor(job.settings),
        hidden,
        allowanceUsd,
        onSpend,
      });
    } catch (error) {
      if (!signal.aborted) onResult(emptyResult(job, stopFor(error)));
      return;
    }
    const { engine, sandbox, secrets } = engines;
    const working = runJob({ ...job, planFile }, { ...common, remote, sandbox, engine, secrets, seeds, onWorkingCopy });
    try {
      await Promise.race([working, stopped]);
      if (!signal.aborted) onResult(await working);
    } finally {
      await engines.close();
      await Promise.race([working, sleep(GRACE_MS, null, { ref: false })]);
    }
  };
}
