import { rmSync } from 'node:fs';
import type { JobSighting } from '../core/decide/observed.ts';
import type { Job } from '../core/job/job.ts';
import { jobFor } from '../core/job/job-for.ts';
import { type Result, resultSchema } from '../core/job/result.ts';
import type { Run } from '../core/run/run.ts';
import { printableLines } from '../views/printable.ts';
import { keepScreenshotsIn } from '../worker/browser/screenshots.ts';
import { readJson, writeWhole } from './files.ts';
import { BLANK_JOURNAL, type Journal, type RunRecord } from './records.ts';
import type { Witness, Worker } from './worker.ts';

export interface JobEvents {
  said(job: Job, line: string): void;
  ended(): void;
  failed(error: unknown): void;
}

/** A run's jobs. They run in this process, so that none can outlive it, and leave their results on disk. */
export class Jobs {
  readonly #record: RunRecord;
  readonly #events: JobEvents;
  readonly #reserved = new Set<number>();
  readonly #running = new Map<number, { stopping: AbortController; done: Promise<void> }>();
  readonly #onRecord = new Set<number>();

  constructor(record: RunRecord, events: JobEvents) {
    this.#record = record;
    this.#events = events;
  }

  get areRunning(): boolean {
    return this.#running.size > 0;
  }

  reserve(): number {
    const number = this.#record.newJob();
    this.#reserved.add(number);
    return number;
  }

  /** A job starts only once its number is saved in the run, so that nothing is spent off the record. */
  start(run: Run, worker: Worker): void {
    for (const job of run.jobs) {
      const number = job.workflowRun;
      if (number === null || !this.#reserved.delete(number)) continue;
      const stopping = new AbortController();
      const done = this.#work(number, jobFor(run, job), worker, stopping.signal)
        .catch(this.#events.failed)
        .finally(() => {
          this.#running.delete(number);
          this.#events.ended();
        });
      this.#running.set(number, { stopping, done });
    }
  }

  sight(number: number): JobSighting {
    if (this.#running.has(number) || this.#reserved.has(number)) return { state: 'running' };
    const result = readJson(this.#record.resultPath(number), resultSchema);
    if (result) return { state: 'finished', result };
    return { state: 'interrupted', costUsd: this.#record.readJournal(number).worstUsd };
  }

  /** Results hold whole files, so each goes once the saved run has taken it in. */
  dropResults({ jobs }: Run): void {
    const open = new Set(jobs.flatMap((job) => job.workflowRun ?? []));
    for (const number of this.#onRecord) {
      if (open.has(number)) continue;
      rmSync(this.#record.resultPath(number), { force: true });
      this.#onRecord.delete(number);
    }
    for (const number of open) this.#onRecord.add(number);
  }

  async stop(number: number): Promise<void> {
    const job = this.#running.get(number);
    job?.stopping.abort();
    await job?.done;
  }

  async stopAll(): Promise<void> {
    await Promise.all([...this.#running.keys()].map((number) => this.stop(number)));
  }

  async #work(number: number, job: Job, worker: Worker, signal: AbortSignal): Promise<void> {
    const record = this.#record;
    let journal: Journal = BLANK_JOURNAL;
    const note = (news: Partial<Journal>): void => {
      journal = { ...journal, ...news };
      record.saveJournal(number, journal);
    };
    const witness: Witness = {
      signal,
      log: (line) => {
        if (signal.aborted) return;
        record.log(number, printableLines(line));
        this.#events.said(job, line);
      },
      onWorkingCopy: (worktree) => note({ worktree }),
      onScreenshot: keepScreenshotsIn(record.path(`jobs/${number}/screenshots`)),
      onSpend(worstUsd, { costUsd }) {
        // This keeps a stopped job from sending another request.
        if (worstUsd > journal.worstUsd) signal.throwIfAborted();
        note({ worstUsd, costUsd });
      },
      onResult(result) {
        writeWhole(record.resultPath(number), JSON.stringify(result));
        for (const { name, outcome, output } of checksOf(result)) {
          record.log(number, printableLines(`The check ${name}: ${outcome}\n${output}`));
        }
      },
    };
    record.log(number, `Job ${job.id}`);
    await worker(job, witness);
  }
}

function checksOf(result: Result) {
  return ('work' in result && result.work?.checks) || [];
}
