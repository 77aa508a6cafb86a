import { markStatus } from '../metrics/keep-trail.ts';
import { holderOf } from '../run/holders.ts';
import { type Message, type Run, type Task, taskBranch } from '../run/run.ts';
import type { Action, Effect } from './effects.ts';
import type { Observed } from './observed.ts';

const INTENT_MS = 3 * 60_000;
const HISTORY_KEPT = 40;

/** One call of `decide`: its own copy of the run, what was seen, and what has been chosen so far. */
export interface Turn {
  run: Run;
  seen: Observed;
  now: number;
  effects: Effect[];
  /** When to look again, if something will be due soon that no event will announce. */
  wakeAt: number | null;
  /** A job was due, and the run's minutes did not allow it. */
  lacksMinutes?: boolean;
  /** Of the hour's writes, for the effects chosen so far. */
  writesTaken?: number;
  slowedUntil?: number;
}

export function wake(turn: Turn, at: number): void {
  turn.wakeAt = Math.min(turn.wakeAt ?? at, at);
}

/** Chooses an action under an intent, unless it is another controller's for now or waits for a person. */
export function intend(turn: Turn, key: string, action: Action, extraMs = 0): void {
  const { run, seen, now } = turn;
  const held = run.intents[key];
  if (held?.parked) return;
  if (held && held.by !== seen.me && held.until > now) {
    wake(turn, held.until);
    return;
  }
  const until = now + INTENT_MS + extraMs;
  run.intents[key] = { ...held, by: seen.me, until, failures: held?.failures ?? 0, parked: false };
  turn.effects.push({ ...action, key, until, lookFirst: held !== undefined });
}

/** Chooses an action that is tried once, with no intent, because nothing depends on it. */
export function courtesy(turn: Turn, action: Action): void {
  turn.effects.push({ ...action, key: action.kind, lookFirst: false, until: Infinity });
}

export function tell({ run }: Turn, message: Message, id = `${run.start.id}.${++run.serial}`): void {
  run.outbox.push({ id, message });
}

/** Holds new jobs until a person has mended something. It is named once, though its details may differ. */
export function raise(turn: Turn, text: string, key = text.split('\n', 1)[0] ?? ''): void {
  if (turn.run.end || turn.run.problems.some((problem) => problem.key === key)) return;
  turn.run.problems.push({ key, text });
  tell(turn, { kind: 'problem', text });
}

/** A problem that can be seen to be there, and so goes away by itself when it is mended. */
export function raiseWhile(turn: Turn, key: string, text: string | false): void {
  if (text) raise(turn, text, key);
  else turn.run.problems = turn.run.problems.filter((problem) => problem.key !== key);
}

export function remember({ run, now }: Turn, who: string | null, what: string): void {
  run.history = [...run.history, { at: now, who, what }].slice(-HISTORY_KEPT);
}

export function setStatus(turn: Turn, task: Task, status: Task['status'], note: string | null = null): void {
  Object.assign(task, { status, note, statusSince: turn.now });
  markStatus(task, turn.now);
  remember(turn, holderOf(turn.run, task), `${task.id}: ${status}`);
  if (status === 'escalated' || status === 'held') tell(turn, { kind: status, task: task.id });
}

export function headOf({ run, seen }: Turn): string | null {
  return seen.branches.get(run.branch)?.commit ?? null;
}

/** The head of a task's branch, with whatever a person has pushed there. */
export function tipOf({ run, seen }: Turn, task: Task): string | null {
  if (task.pull?.foreign) return seen.pulls.get(task.pull.number)?.head ?? null;
  return seen.branches.get(taskBranch(run, task))?.commit ?? null;
}

/** A person's push can leave the integration branch red. */
export function headIsRed(turn: Turn): boolean {
  return turn.run.checked?.passed === false && turn.run.checked.commit === headOf(turn);
}

/** The answer to a command. Bare text says why it was refused. */
export type Reply = string | { text: string; obeyed: true } | null;
