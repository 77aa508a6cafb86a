import { PATTERNS, type Pattern } from '../job/plan.ts';
import type { Agent } from '../job/team.ts';
import type { StatusView } from '../run/run.ts';
import type { Mistake } from './options.ts';

export const START_LABEL_PREFIX = 'orchestrate:';
export const MAX_BUDGET_USD = 10_000;
export const MAX_MINUTES = 100_000;

export interface StartCommand {
  name: 'start';
  /** Null for the config's own choice. */
  flow: string | null;
  /** The roles of `custom`. */
  roles: string[] | null;
  /** Null for `auto`. */
  pattern: Pattern | null;
  /** A plan file's path; or `next`, for the first unfinished plan in `.claude/plans/`. */
  plan: { path: string } | 'next' | null;
  yes: boolean;
  text: string;
  budgetUsd: number | null;
  minutes: number | null;
  base: string | null;
  project: string | null;
  loop: LoopRequest | null;
}

/** Null leaves a choice to the config. */
export interface LoopRequest {
  maxIterations: number | null;
  promise: string | null;
  taskFile: string | null;
  checksTasks: boolean;
  checksGithub: boolean;
}

export type LessonsCommand = { name: 'lessons' } | { name: 'forget'; number: number };

export type Command =
  | StartCommand
  | LessonsCommand
  /** `text` may open with a task's id; only the run knows. */
  | { name: 'retry' | 'skip' | 'approve' | 'answer' | 'replan' | 'assign' | 'waive'; text: string }
  | { name: 'continue'; budgetUsd: number | null; minutes: number | null; yes: boolean; project: string | null }
  | { name: 'register'; agentName: string; agent: Agent }
  | { name: 'status'; view: StatusView }
  | { name: 'help' | 'report' | 'pause' | 'cancel' }
  | Mistake;

export const ALL_PATTERNS = [...PATTERNS, 'auto'];
export const RESERVED_WORDS = [
  'status',
  'retry',
  'skip',
  'approve',
  'answer',
  'replan',
  'continue',
  'pause',
  'cancel',
  'help',
  'report',
  'assign',
  'waive',
  'register',
  'lessons',
  'forget',
  'loop',
  'custom',
  ...ALL_PATTERNS,
];

export const PLAIN_START: StartCommand = {
  name: 'start',
  flow: null,
  roles: null,
  pattern: null,
  plan: null,
  yes: false,
  text: '',
  budgetUsd: null,
  minutes: null,
  base: null,
  project: null,
  loop: null,
};
