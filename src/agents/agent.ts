import type * as z from 'zod';
import type { Tokens } from '../core/job/prices.ts';
import type { Stop } from '../core/job/result.ts';
import type { Casting, Role } from '../core/job/team.ts';

/** A JPEG file. */
export interface Picture {
  name: string;
  caption: string;
  base64: string;
}

/** One role's turn at the work, in a fresh conversation. */
export interface Assignment<Report> {
  role: Role;
  casting: Casting;
  /** The task's id, `finish` in the closing rounds, or null for other work on the whole issue. */
  task: string | null;
  /** Heads the conversation in the task's place, where one task asks two questions. */
  topic?: string;
  /** From 1. */
  attempt: number;
  /** What stays the same from task to task: the repository's instructions and the contract. */
  context: string;
  prompt: string;
  /** The working copy and the home folder, on the host. */
  dir: string;
  home: string;
  /** Commands cannot write to the working copy. A role without `edit` has no editing tool either way. */
  readOnly: boolean;
  /** Nothing of what the agent does may reach the log. */
  quiet: boolean;
  visible?: string[];
  /** A visible folder of more commands for its PATH. */
  programs?: string;
  /** The built-in agent sees these after the prompt. Other engines get no more than the prompt says of them. */
  pictures?: Picture[];
  /** Told what the model says first, unless it may have edited by then. */
  onFirstWords?: (text: string) => void;
  /** The agent ends by handing in a report. One that is invalid, or has problems, goes back to it. */
  report: {
    schema: z.ZodType<Report>;
    problems?: (report: Report) => string[];
    /** For an engine that can only print text: what to tell it to print, and how to read that for `schema`. */
    asText: { instructions: string; read: (text: string) => unknown };
  };
}

export type Ending<Report> =
  | { kind: 'reported'; report: Report }
  /** The agent refused, went round in circles or never gave a valid report. */
  | { kind: 'failed'; reason: string }
  | { kind: 'stopped'; stop: Stop };

/** Assignments may run side by side. */
export interface Engine {
  run<Report>(assignment: Assignment<Report>): Promise<Ending<Report>>;
  /** A key or a federation rule, for Anthropic's own API. */
  hasAnthropicKey?: boolean;
  /** Everything spent so far, over all assignments. */
  spent(): { costUsd: number; tokens: Tokens };
}

/** The lines that open a conversation, on every engine. */
export function headingOf(assignment: Pick<Assignment<unknown>, 'role' | 'task' | 'topic' | 'attempt'>): string {
  const { role, attempt } = assignment;
  const task = assignment.topic ?? assignment.task;
  return [`Role: ${role.name}`, ...(task === null ? [] : [`Task: ${task}`]), `Attempt: ${attempt}`].join('\n');
}
