import type { Command } from '../commands/command.ts';
import type { SettingsReading } from '../config/settings.ts';
import type { PlannedTask } from '../job/plan.ts';
import type { Result } from '../job/result.ts';
import type { Lesson } from '../retries/lessons.ts';
import type { Card } from '../run/board.ts';
import type { OwnCheck } from '../run/own-ci.ts';
import type { OthersUse } from '../run/quota.ts';
import type { Run, Thread } from '../run/run.ts';
import type { Outcome } from './effects.ts';

/** A command or a label from someone with write access. */
export interface Order {
  id: string;
  by: string;
  /** GitHub rounds it down to the second, so what was shown within that second counts as unseen. */
  at: number;
  thread: number;
  /** The comment's id, or the label's name. */
  source: { comment: number } | { label: string };
  command: Command;
}

export type JobSighting =
  /** `since`: when a runner took it up; null while it is queued. Absent if the host cannot tell. */
  | { state: 'running'; since?: number | null }
  /** `foreignHead`: the integration branch does not hold the head that the result claims to contain. */
  | { state: 'finished'; result: Result; foreignHead?: boolean }
  | { state: 'lost'; started: boolean; why: string }
  /** A person stopped the program that ran it. That is no fault, and the most that it spent is known. */
  | { state: 'interrupted'; costUsd: number };

export interface SeenPull {
  state: 'open' | 'closed' | 'merged';
  draft: boolean;
  body: string;
  head: string;
  base: string;
  /** The latest approval or request for changes of each person with write access. */
  reviews: SeenReview[];
}

export interface SeenReview {
  id: string;
  by: string;
  at: number;
  verdict: 'approve' | 'changes';
  commit: string | null;
  body: string;
  comments: { path: string; line: number | null; body: string }[];
}

/** An open pull request into the integration branch. */
export interface OfferedPull extends Thread {
  by: string;
  /** Its title, body and branch name, where it may name a task. */
  words: string;
  /** The issues of this repository that those refer to. */
  mentions: number[];
  isFork: boolean;
}

/** A change to an issue's body, or to its title. In a list, the last of each comes first. */
export interface Edit {
  part: 'body' | 'title';
  by: string | null;
  at: number;
}

/** How an issue that is closed came to be so. */
export interface IssueClosing {
  event: string;
  by: string | null;
  completed: boolean;
}

/** The run's part of GitHub, read in one query. */
export interface Snapshot {
  /** Null if the issue was deleted or transferred. */
  issue: {
    open: boolean;
    closing: IssueClosing | null;
    body: string;
    edits: Edit[];
    labels: string[];
    /** In this repository. */
    openSubIssues: number[];
    /** Open sub-issues in other repositories, as `owner/name#12`. Null for one that the token may not see. */
    openElsewhere?: (string | null)[];
  } | null;
  /** Looked for only while a person has a task. */
  offered: OfferedPull[];
  branches: Map<string, { commit: string; tree: string }>;
  /** GitHub's node id. */
  repositoryId?: string;
  pulls: Map<number, SeenPull>;
  statusComment: string | null;
  gateStatus: { green: boolean; description: string } | null;
}

export interface ReadyCard {
  card: string;
  /** When it was put there. */
  at: number;
  issue: Thread;
  title: string;
  description: string;
}

/** A card that someone with write access put in the loop's column at `at`, and whose issue an outsider has edited since. */
export interface EditedCard {
  issue: number;
  by: string;
  at: number;
}

/** What stands in the loop's column. */
export interface Queue {
  /** The issues that a loop may take. */
  ready: ReadyCard[];
  edited: EditedCard[];
}

export type BoardReading =
  | { fault: string }
  | (Queue & {
      /** Tasks whose cards someone with write access has moved to Done. */
      movedToDone: { task: string; by: string }[];
      /** Read only when the gate or a loop needs them. */
      undone: Card[] | null;
      /** People behind those cards who were found to have no write access. */
      outsiders: Set<string>;
    });

export interface Observed extends Snapshot {
  /** Null where writes have no limit. */
  othersUse: OthersUse | null;
  /** Null if it was not read. */
  board: BoardReading | null;
  /** The open tasks of a loop's task file. Null if it was not read. */
  boxes: { tasks: PlannedTask[]; contract: string } | { problem: string } | null;

  /** This controller's name, for its intents. */
  me: string;
  /** Null once this controller has saved its reading, so that two controllers never argue over it. */
  settings: SettingsReading | null;
  orders: Order[];
  /** Every comment up to this time is among `orders`, if it is one. */
  commentsUntil: number;
  /** A job that was not looked at is absent. */
  jobs: Map<string, JobSighting>;
  /** Looked for only while the gate is green, or waits for required checks. */
  heldCi: Run['heldCi'] | null;
  hasOwnCi: boolean;
  lessons: Lesson[];
  /** The integration branch no longer holds the last landing. */
  landingLost: boolean;
  /** Someone without write access has edited the issue since the start. Looked for only until there is a plan. */
  editedByOutsider: boolean;
  /** The issue is closed, by someone with write access. */
  closedByWriter: boolean;
  /** Unfinished tasks whose own issues someone with write access has closed. */
  closedTasks: { task: string; by: string; completed: boolean }[];
  /** Read only while the gate waits for the checks that `require:` names. */
  ownCi: { head: string; checks: OwnCheck[] } | null;
  /** Tasks whose boxes someone with write access has ticked in the issue's checklist. */
  ticked: { task: string; by: string }[];
  /** Results and commands are taken in, but no job starts: a local command may turn out to be refused. */
  startsNothing?: boolean;
  /** What came of this controller's last effects. */
  outcomes: Outcome[];
}
