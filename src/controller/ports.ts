import type { ProjectSources } from '../core/config/project.ts';
import type { Outcome, Published } from '../core/decide/effects.ts';
import type { Edit, IssueClosing, JobSighting, Order, Snapshot } from '../core/decide/observed.ts';
import type { Work } from '../core/job/result.ts';
import type { PastRun } from '../core/metrics/digest.ts';
import type { Board, Card, CardWrite } from '../core/run/board.ts';
import type { OwnCheck } from '../core/run/own-ci.ts';
import type { Writes } from '../core/run/quota.ts';
import type { Run, Thread } from '../core/run/run.ts';
import type { StartFacts } from '../core/run/start.ts';
import type { Shelf } from '../plans/given.ts';
import type { CheckRunView } from '../views/check-run.ts';
import type { ReviewView } from '../views/review.ts';

export interface Stored {
  run: Run;
  /** What a save must still find there. Null for a run that is not stored yet. */
  version: string | null;
}

export interface Comment {
  id: number;
  thread: number;
  by: string;
  fromBot: boolean;
  body: string;
  at: number;
  edited: boolean;
  acknowledged: boolean;
}

export interface LabelEvent {
  id: string;
  issue: number;
  label: string;
  by: string;
  at: number;
}

/** Which controller may start the next scheduled loop, until when; and the issue of the last loop of any kind. */
export interface LoopClaim {
  by: string;
  until: number;
  serial: number;
  issue: number | null;
  /** The notices about edited cards that were given while no loop was under way. */
  told?: string[];
}

/** The repository at a glance. */
export interface Survey {
  /** The default branch's head. */
  head: string;
  loopClaim: { claim: LoopClaim; version: string } | null;
  runs: Stored[];
  /** Run files that cannot be opened. `damaged` is the version of one that may be restored. */
  unreadable: { issue: number; why: string; damaged: string | null }[];
  /** For each start label on an open issue, who added it last. */
  labels: LabelEvent[];
  sources: ProjectSources;
  hasOwnCi: boolean;
  /** The text of the file of lessons. */
  lessons: string;
  /** The workflow file has a `control` job, so the repository needs no App. */
  controlsItself: boolean;
}

export interface IssueText extends Thread {
  title: string;
  body: string;
  open: boolean;
  closing: IssueClosing | null;
  edits: Edit[];
}

/** What a start is judged on, before people's rights and the plan are looked into. */
export interface IssueFacts extends Omit<StartFacts, 'comments' | 'editedByOutsider' | 'given' | 'local'> {
  edits: Edit[];
  /** The latest earlier run of this issue that was a loop. */
  lastLoop: Run | null;
  /** People's, oldest first. `at` is that of the last edit. */
  comments: { by: string; body: string; at: number }[];
  /** In this repository. `blockedBy` holds node ids. */
  subIssues: (IssueText & { blockedBy: string[] })[];
}

export interface LessonStore {
  /** With no file, the text is empty. */
  readLessons(): Promise<{ file: string; version: string | null }>;
  /** Compare and swap. */
  saveLessons(file: string, version: string | null): Promise<{ version: string } | { refused: string }>;
}

export interface Store extends LessonStore {
  /** Compare and swap. A refusal mostly means that someone else saved first; a new reading tells. */
  save(run: Run, version: string | null): Promise<{ version: string } | { refused: string }>;
  /** Null once it is done. */
  archive(stored: Stored): Promise<{ refused: string } | null>;
  isArchived(run: Run): Promise<boolean>;
  /** Puts the last good copy in place of a damaged file, and gives the commit that held it. Null if there is none. */
  restore(issue: number, version: string): Promise<string | null>;
  /** Compare and swap. False if someone else saved first. */
  saveLoopClaim(claim: LoopClaim, version: string | null): Promise<{ version: string } | false>;
}

/** `damage` says which file cannot be opened, and what to do about it. */
export type Found = PastRun | { damage: string };

export interface Archive {
  /** Every stored run, ended or not, one at a time. A run that is being archived may come twice. */
  eachRun(visit: (found: Found) => void): Promise<void>;
}

export interface Reader {
  /** `thread` is read by number too, as lists can lag. */
  survey(thread: number | null): Promise<Survey>;
  /** The survey knows only the labels of the built-in flows. */
  labelsOfFlows(flows: string[]): Promise<LabelEvent[]>;
  commentsSince(time: number): Promise<Comment[]>;
  canWrite(login: string): Promise<boolean>;
  issueFacts(issue: number, base: string | null): Promise<IssueFacts>;
  /** Those of these issues that exist in this repository. */
  readIssues(numbers: number[]): Promise<IssueText[]>;
  filesAt(commit: string): Shelf;
  /** The stored run, or null if it is gone, and its surroundings, read together. */
  observe(known: Stored): Promise<{ stored: Stored | null; snapshot: Snapshot }>;
  /** Those of the repository's own checks on a commit that have one of these names. */
  ownChecks(commit: string, names: string[]): Promise<OwnCheck[]>;
  heldCi(commit: string): Promise<Run['heldCi']>;
}

export interface Runners {
  dispatch(job: string, lookFirst: boolean): Promise<number>;
  /** `workEnded`: the caller runs after the worker in that very workflow run. */
  sight(workflowRun: number, workEnded: boolean): Promise<JobSighting>;
  stop(workflowRun: number): Promise<void>;
  /** Starts another controller, to take over a wait. */
  wakeController(): Promise<void>;
}

export interface Commits {
  ensureBranch(name: string, commit: string): Promise<void>;
  /** Only if it is still where it was seen, since someone may have pushed to it meanwhile. */
  deleteBranch(name: string, seen: Pick<Snapshot, 'branches' | 'repositoryId'>): Promise<void>;
  contains(branch: string, commit: string): Promise<boolean>;
  /** The commit for a worker's tree; with `branch`, also put on that branch. */
  publish(
    work: Work,
    message: string,
    branch: { name: string; aside: string } | null,
    seen: Snapshot,
  ): Promise<Published>;
  /** False if the branch has moved elsewhere. */
  fastForward(branch: string, commit: string): Promise<boolean>;
  ensureCheckRuns(commit: string, checks: CheckRunView[], lookFirst: boolean): Promise<void>;
  setStatus(
    commit: string,
    status: { context: string; green: boolean; description: string; issue: number },
  ): Promise<void>;
}

export interface Issues {
  /** The comment is known by the marker that opens its body. */
  ensureComment(thread: number, body: string, lookFirst: boolean): Promise<{ id: number; nodeId: string }>;
  editComment(comment: { id: number; nodeId: string }, body: string): Promise<void>;
  /** True for the first caller only, which makes it a claim on the comment. */
  acknowledge(comment: number): Promise<boolean>;
  ensureSubIssues(parent: Thread, issues: { title: string; body: string }[], label: string): Promise<Thread[]>;
  /** With `among`, links to those issues that are not wanted are removed. */
  ensureBlockers(wanted: { issue: Thread; blockedBy: Thread[] }[], among: Thread[] | null): Promise<void>;
  /** False, and nothing is written, if the body is no longer `from`. */
  replaceBody(issue: number, from: string, to: string): Promise<boolean>;
  /** False if GitHub will not assign that person here. */
  assign(issue: number, login: string): Promise<boolean>;
  unassign(issue: number, login: string): Promise<void>;
  reopen(issue: number): Promise<void>;
  /** The open issue with this label whose body opens with the same marker, or a new one. */
  ensureIssue(issue: { title: string; body: string; label: string }): Promise<Thread>;
  close(issues: Thread[], reason: 'completed' | 'not_planned'): Promise<void>;
  addLabel(issue: number, label: string): Promise<void>;
  removeLabel(issue: number, label: string): Promise<void>;
}

export interface Pulls {
  ensure(pull: { head: string; base: string; title: string; body: string; draft: boolean }): Promise<Thread>;
  edit(pull: Thread, change: { body: string } | { draft: boolean }): Promise<void>;
  /** The review is known by the marker that opens its body. */
  ensureReview(pull: Thread, review: ReviewView, lookFirst: boolean): Promise<void>;
  close(pull: Thread): Promise<void>;
}

/** Where the board cannot be reached, each of these throws a `LastingFault` that names the access to check. */
export interface Boards {
  /** Finds the project, and adds the Status options and fields that it lacks. No value is ever cleared. */
  open(reference: string): Promise<Board>;
  /** Those of these cards that are still on the board and not archived. */
  cards(board: Board, ids: string[]): Promise<Card[]>;
  /** Every card that is neither archived nor in the board's Done column, in the board's order. */
  undone(board: Board): Promise<Card[]>;
  /** Adds the cards that are missing, and sets the given values. A card that is in Done keeps its column. */
  write(board: Board, cards: CardWrite[]): Promise<{ task: string; card: string }[]>;
}

/** The host's count of its own writes, where they are limited. */
export interface Quota {
  /** How many it has made since this was last asked. */
  take(): number;
  /** What other controllers have written lately, so that it can leave room for that. */
  share(writes: Writes): void;
}

/** One turn of the loop: the run as it was saved, what went into the decision, and what came of its effects. */
export interface Step {
  run: Run;
  orders: Order[];
  jobs: ReadonlyMap<string, JobSighting>;
  outcomes: Outcome[];
}

export interface Ports {
  archive: Archive;
  quota?: Quota;
  boards: Boards;
  store: Store;
  reader: Reader;
  runners: Runners;
  commits: Commits;
  issues: Issues;
  pulls: Pulls;
  clock: { now(): number; sleep(ms: number): Promise<void> };
  log: { info(line: string): void; error(line: string): void; step?(step: Step): void };
}

/** A refusal that trying again cannot change. The message names the cause and the fix. */
export class LastingFault extends Error {}

/** The service asks us to wait. The request that met this did not take effect. */
export class RateLimited extends Error {
  readonly until: number;

  constructor(until: number) {
    super('A rate limit was reached.');
    this.until = until;
  }
}
