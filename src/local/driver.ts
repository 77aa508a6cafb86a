import { advance, type Memory } from '../controller/advance.ts';
import type { Ports } from '../controller/ports.ts';
import { parseCommand } from '../core/commands/parse.ts';
import type { ProjectReading } from '../core/config/project.ts';
import type { Order } from '../core/decide/observed.ts';
import type { Job } from '../core/job/job.ts';
import { usedLessons } from '../core/retries/lessons-file.ts';
import type { Message, Notice, Run } from '../core/run/run.ts';
import type { Branches } from './branches.ts';
import { AwakeClock } from './clock.ts';
import type { Answer, Typed } from './holders.ts';
import { Jobs } from './jobs.ts';
import { type Place, userName } from './place.ts';
import { localPorts } from './ports.ts';
import type { RunRecord } from './records.ts';
import type { Worker } from './worker.ts';

/** One name for every process, so that each takes up at once what the last one meant to do. */
const ME = 'local';

/** Whoever watches the run. */
export interface Audience {
  changed(run: Run): void;
  told(run: Run, message: Message): void;
  jobSaid(job: Job, line: string): void;
}

interface DriverOptions {
  place: Place;
  record: RunRecord;
  branches: Branches;
  project: ProjectReading;
  scratch: string;
  planFile: string | null;
  audience: Audience;
}

/** Hosts the loop for one local run. Its process must hold the run's lock. */
export class Driver {
  #run: Run;
  readonly #options: DriverOptions;
  readonly #ports: Ports;
  readonly #jobs: Jobs;
  readonly #clock = new AwakeClock();
  readonly #memories = new Map<number, Memory>();
  readonly #halting = new AbortController();
  readonly #queue: { typed: Typed; resolve(answer: Answer): void }[] = [];
  readonly #replies = new Map<string, Answer>();
  /** Something has happened since the present pass began. */
  #isStale = false;
  #wake = (): void => {};

  constructor(options: DriverOptions) {
    const { record, audience } = options;
    this.#options = options;
    this.#run = record.readRun();
    this.#jobs = new Jobs(record, {
      said: (job, line) => audience.jobSaid(job, line),
      ended: () => this.#nudge(),
      failed: (error) => this.halt(error),
    });
    this.#jobs.dropResults(this.#run);
    this.#ports = localPorts({
      ...options,
      jobs: this.#jobs,
      run: () => this.#run,
      now: () => this.#clock.now(),
      save: (run) => this.#save(run),
      tell: (notice) => this.#tell(notice),
    });
  }

  get run(): Run {
    return this.#run;
  }

  /** Resolves once a pass has acted on the command. */
  obey(typed: Typed): Promise<Answer> {
    return new Promise((resolve) => {
      this.#queue.push({ typed, resolve });
      this.#nudge();
    });
  }

  /** Takes in results, dead jobs and commands, and starts nothing. */
  async takeIn(): Promise<void> {
    await this.#pass(true);
  }

  /** Until the run ends; or, unless someone `stays` to give commands, until it needs a person. */
  async drive(worker: Worker, { stays }: { stays: boolean }): Promise<void> {
    for (;;) {
      const began = this.#clock.now();
      const wakeAt = await this.#pass(false);
      if (this.#run.end) return;
      this.#halting.signal.throwIfAborted();
      this.#jobs.start(this.#run, worker);
      if (this.#isStale) continue;
      const due = Math.min(wakeAt ?? Infinity, this.#nextDue(began));
      if (due === Infinity && !this.#jobs.areRunning && !stays) return;
      await this.#waitUntil(due);
    }
  }

  /** Nothing more is saved or started, and `drive` throws `reason`. Ctrl-C also reaches git, whose death proves nothing. */
  halt(reason: unknown): void {
    this.#halting.abort(reason);
    void this.#jobs.stopAll();
    this.#nudge();
  }

  async close(): Promise<void> {
    await this.#jobs.stopAll();
    this.#clock.stop();
  }

  async #pass(startsNothing: boolean): Promise<number | null> {
    this.#halting.signal.throwIfAborted();
    this.#isStale = false;
    if (!this.#jobs.areRunning) this.#clock.catchUp();
    const asked = this.#queue.splice(0);
    const orders = asked.map(({ typed }) => this.#orderFor(typed));
    // A job that is seen running at the end is charged its whole allowance.
    if (orders.some(({ command }) => command.name === 'cancel')) await this.#jobs.stopAll();
    const { project } = this.#options;
    const lessons = usedLessons((await this.#ports.store.readLessons()).file);
    const { wakeAt } = await advance(
      this.#ports,
      { run: this.#run, version: String(this.#run.revision) },
      {
        ...{ me: ME, hint: { kind: 'sweep' }, orders, project, startsNothing, memories: this.#memories },
        ...{ commentsUntil: 0, hasOwnCi: false, lessons, leaveBy: Infinity },
      },
    );
    for (const { jobs } of this.#memories.values()) {
      for (const id of jobs.keys()) if (!this.#run.jobs.some((job) => job.id === id)) jobs.delete(id);
    }
    for (const { typed, resolve } of asked) resolve(this.#replies.get(typed.id) ?? { reply: null, obeyed: true });
    return wakeAt;
  }

  #orderFor({ id, text }: Typed): Order {
    const { issue, start } = this.#run;
    const at = Math.max(this.#clock.now(), start.at);
    return { id, at, by: userName(), thread: issue.number, source: { comment: 0 }, command: parseCommand(text, []) };
  }

  #save(run: Run): void {
    this.#halting.signal.throwIfAborted();
    this.#options.record.saveRun(run);
    this.#run = run;
    this.#jobs.dropResults(run);
    this.#options.audience.changed(run);
  }

  #tell({ id, message }: Notice): void {
    if (message.kind === 'reply') this.#replies.set(id, { reply: message.text, obeyed: message.obeyed ?? false });
    else this.#options.audience.told(this.#run, message);
  }

  /** What on GitHub is left to the sweep. The last pass has dealt with all that was due when it `began`. */
  #nextDue(began: number): number {
    const { jobs, outage, problems, pausedBy } = this.#run;
    const due = this.#jobs.areRunning ? jobs.map(({ deadline }) => deadline + 1) : [];
    if (outage && problems.length === 0 && !pausedBy) due.push(outage.until);
    return Math.min(...due.filter((at) => at > began));
  }

  async #waitUntil(due: number): Promise<void> {
    let timer: NodeJS.Timeout | undefined;
    await new Promise<void>((wake) => {
      this.#wake = wake;
      if (due !== Infinity) timer = setTimeout(wake, Math.max(due - this.#clock.now(), 10));
    });
    clearTimeout(timer);
  }

  #nudge(): void {
    this.#isStale = true;
    this.#wake();
  }
}
