import { JOB_WRITES, QUOTA_WINDOW_MS } from '../quota.ts';
import { type Turn, wake } from './turn.ts';

/** GitHub allows 500. The rest is for commands, and for controllers that write at the same moment. */
const WRITES_PER_HOUR = 440;
/** Records for tasks that have not begun leave this much for the work itself. */
export const KEPT_FOR_JOBS = 6 * JOB_WRITES;

/**
 * Sets aside `count` of the hour's writes, and is false if that would leave less than `keeping`. What is begun can then
 * be finished, so a run slows down and never meets the limit.
 */
export function takeWrites(turn: Turn, count: number, keeping = 0): boolean {
  const { run, seen, now } = turn;
  if (!seen.othersUse) return true;
  const recent = [...run.writes, ...seen.othersUse.writes].filter(({ at }) => at > now - QUOTA_WINDOW_MS);
  const reserved = (run.jobs.length + seen.othersUse.jobs) * JOB_WRITES + (turn.writesTaken ?? 0);
  let excess = recent.reduce((sum, entry) => sum + entry.count, reserved + count + keeping) - WRITES_PER_HOUR;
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
