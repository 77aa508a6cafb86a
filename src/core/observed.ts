import type { Command } from './commands.ts';
import type { Outcome } from './effects.ts';
import type { Result } from './result.ts';
import type { Run } from './run.ts';
import type { SettingsReading } from './settings.ts';

/** A command or a label from someone with write access. */
export interface Order {
  id: string;
  by: string;
  at: number;
  thread: number;
  /** The comment's id, or the label's name. */
  source: { comment: number } | { label: string };
  command: Command;
}

export type JobSighting =
  | { state: 'running' }
  /** `foreignHead`: the integration branch does not hold the head that the result claims to contain. */
  | { state: 'finished'; result: Result; foreignHead?: boolean }
  | { state: 'lost'; started: boolean; why: string };

export interface SeenPull {
  state: 'open' | 'closed' | 'merged';
  draft: boolean;
  body: string;
  head: string;
  base: string;
}

/** The run's part of GitHub, read in one query. */
export interface Snapshot {
  /** Null if the issue was deleted or transferred. */
  issue: { open: boolean; labels: string[]; openSubIssues: number[] } | null;
  branches: Map<string, { commit: string; tree: string }>;
  pulls: Map<number, SeenPull>;
  statusComment: string | null;
  gateStatus: { green: boolean; description: string } | null;
}

export interface Observed extends Snapshot {
  /** This controller's name, for its intents. */
  me: string;
  /** Null once this controller has saved its reading, so that two controllers never argue over it. */
  settings: SettingsReading | null;
  orders: Order[];
  /** Every comment up to this time is among `orders`, if it is one. */
  commentsUntil: number;
  /** A job that was not looked at is absent. */
  jobs: Map<string, JobSighting>;
  /** Looked for only while the gate is green. */
  heldCi: Run['heldCi'] | null;
  hasOwnCi: boolean;
  /** The integration branch no longer holds the last landing. */
  landingLost: boolean;
  /** What came of this controller's last effects. */
  outcomes: Outcome[];
}
