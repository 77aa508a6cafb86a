import { appendFileSync, mkdirSync, mkdtempSync, renameSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod';
import type { Run } from '../core/run/run.ts';
import { runSchema } from '../core/run/run-schema.ts';
import { namesIn, numbersIn, readJson, writeWhole } from './files.ts';
import type { Place } from './place.ts';
import { Refusal } from './refusal.ts';

/** What was asked for, by which the same command is known again. */
const requestSchema = z.object({
  /** The plan's path from the repository's root, a hash of its text, and whether the base has it to be ticked. */
  plan: z.object({ path: z.string(), hash: z.string(), isTicked: z.boolean() }).nullable(),
  text: z.string().nullable(),
  /** From `--seed` and from the plan. The config's are read with the config. */
  seedPaths: z.array(z.string()),
  /** All that were laid, when the run was last driven. */
  seeded: z.array(z.string()),
});
export type Request = z.infer<typeof requestSchema>;

/** What a job has written down so far, in case it never ends. */
const journalSchema = z.object({ costUsd: z.number(), worstUsd: z.number(), worktree: z.string().nullable() });
export type Journal = z.infer<typeof journalSchema>;
export const BLANK_JOURNAL: Readonly<Journal> = { costUsd: 0, worstUsd: 0, worktree: null };

const RUN = 'run.json';
const REQUEST = 'request.json';
const LOG = 'log.txt';

/** One run's folder. Anyone may read it; only the process that holds the run's lock writes. */
export class RunRecord {
  readonly number: number;
  readonly folder: string;

  private constructor(number: number, folder: string) {
    this.number = number;
    this.folder = folder;
  }

  /** Oldest first. */
  static all({ home }: Place): RunRecord[] {
    const runs = join(home, 'runs');
    return numbersIn(runs).map((number) => new RunRecord(number, join(runs, String(number))));
  }

  /** The folder appears whole. Null if another process took the number first. */
  static create({ home }: Place, run: Run, request: Request): RunRecord | null {
    const { number } = run.issue;
    mkdirSync(join(home, 'runs'), { recursive: true });
    const draft = new RunRecord(number, mkdtempSync(join(home, 'runs', 'new-')));
    draft.saveRequest(request);
    draft.saveRun(run);
    const record = new RunRecord(number, join(home, 'runs', String(number)));
    try {
      renameSync(draft.folder, record.folder);
      return record;
    } catch (error) {
      rmSync(draft.folder, { recursive: true });
      if (namesIn(record.folder).length > 0) return null;
      throw error;
    }
  }

  path(name: string): string {
    return join(this.folder, name);
  }

  get damage(): string {
    return `Run ${this.number} is damaged, or was written by another version of Orchestrate. To give it up, delete ${this.folder}. Its branches stay.`;
  }

  findRun(): Run | null {
    return readJson(this.path(RUN), runSchema);
  }

  findRequest(): Request | null {
    return readJson(this.path(REQUEST), requestSchema);
  }

  readRun(): Run {
    return this.findRun() ?? this.#refuse();
  }

  readRequest(): Request {
    return this.findRequest() ?? this.#refuse();
  }

  saveRun(run: Run): void {
    writeWhole(this.path(RUN), JSON.stringify(run));
  }

  saveRequest(request: Request): void {
    writeWhole(this.path(REQUEST), JSON.stringify(request));
  }

  /** A local job's number stands where GitHub has that of a workflow run. */
  newJob(): number {
    const number = (numbersIn(this.path('jobs')).at(-1) ?? 0) + 1;
    mkdirSync(this.path(`jobs/${number}`), { recursive: true });
    return number;
  }

  resultPath(job: number): string {
    return this.path(`jobs/${job}/result.json`);
  }

  readJournal(job: number): Journal {
    return readJson(this.path(`jobs/${job}/journal.json`), journalSchema) ?? BLANK_JOURNAL;
  }

  saveJournal(job: number, journal: Journal): void {
    writeWhole(this.path(`jobs/${job}/journal.json`), JSON.stringify(journal));
  }

  /** With `job` null, the run's own log. */
  logPath(job: number | null): string {
    return this.path(job === null ? LOG : `jobs/${job}/${LOG}`);
  }

  log(job: number | null, text: string): void {
    appendFileSync(this.logPath(job), `${new Date().toISOString()} ${text}\n`);
  }

  lastLoggedAt(job: number | null): number | null {
    return statSync(this.logPath(job), { throwIfNoEntry: false })?.mtimeMs ?? null;
  }

  #refuse(): never {
    throw new Refusal(this.damage);
  }
}
