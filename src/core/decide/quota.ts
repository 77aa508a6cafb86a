import { JOB_WRITES, QUOTA_WINDOW_MS, type Writes } from '../run/quota.ts';
import { isFinished } from '../run/run.ts';
import { type Turn, wake } from './turn.ts';

/** GitHub allows 500. The rest is for commands, and for controllers that write at the same moment. */
const WRITES_PER_HOUR = 440;
/** Records for tasks that have not begun leave this much for the work itself. */
export const KEPT_FOR_JOBS = 6 * JOB_WRITES;
/** The span over which a long run's pace is judged. */
const PACE_MS = QUOTA_WINDOW_MS / 6;

function writesWithin({ run, seen, now }: Turn, span: number): Writes {
  return [...run.writes, ...(seen.othersUse?.writes ?? [])].filter(({ at }) => at > now - span);
}

const sumOf = (writes: Writes): number => writes.reduce((sum, { count }) => sum + count, 0);

/**
 * How many tasks may start now. A run that would use up the hour's writes, and is ahead of their pace, goes one job at a
 * time. The limit sets its end either way, and this spares verify jobs and runners that sleep until the next hour.
 */
export function spreadStarts(turn: Turn, slots: number): number {
  const { run, seen } = turn;
  const toCome = run.tasks.filter((task) => !isFinished(task)).length * JOB_WRITES;
  const willRunOut = sumOf(writesWithin(turn, QUOTA_WINDOW_MS)) + toCome > WRITES_PER_HOUR;
  const isAhead = sumOf(writesWithin(turn, PACE_MS)) > (WRITES_PER_HOUR * PACE_MS) / QUOTA_WINDOW_MS;
  return seen.othersUse && willRunOut && isAhead ? Math.min(slots, run.jobs.length > 0 ? 0 : 1) : slots;
}

/**
 * Sets aside `count` of the hour's writes, and is false if that would leave less than `keeping`. What is begun can then
 * be finished, so a run slows down and never meets the limit.
 */
export function takeWrites(turn: Turn, count: number, keeping = 0): boolean {
  const { run, seen } = turn;
  if (!seen.othersUse) return true;
  const recent = writesWithin(turn, QUOTA_WINDOW_MS);
  const reserved = (run.jobs.length + seen.othersUse.jobs) * JOB_WRITES + (turn.writesTaken ?? 0);
  let excess = sumOf(recent) + reserved + count + keeping - WRITES_PER_HOUR;
  if (excess <= 0) {
    turn.writesTaken = (turn.writesTaken ?? 0) + count;
    return true;
  }
  // The controller that follows a running job will look again anyway.
  if (run.jobs.length > 0 || keeping > 0) return false;
  for (const { at, count: freed } of recent.toSorted((a, b) => a.at - b.at)) {
    excess -= freed;
    if (excess > 0) continue;
    turn.slowedUntil = at + QUOTA_WINDOW_MS + 1000;
    wake(turn, turn.slowedUntil);
    break;
  }
  return false;
}
