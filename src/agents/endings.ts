import type { Stop } from '../core/job/result.ts';
import type { Ending } from './agent.ts';

/** Nothing useful starts this close to the deadline. */
const MARGIN_MS = 5000;
export const LONGEST_TIMER_MS = 2 ** 31 - 1;

export interface Stopped {
  kind: 'stopped';
  stop: Stop;
}

export const OUT_OF_TIME: Stopped = { kind: 'stopped', stop: { reason: 'time' } };

export const stopped = (reason: 'blocked' | 'service', message: string): Stopped => ({
  kind: 'stopped',
  stop: { reason, message },
});

export const failed = (reason: string): Ending<never> => ({ kind: 'failed', reason });

export const isNear = (deadline: number): boolean => Date.now() + MARGIN_MS >= deadline;

export const abortAt = (deadline: number): AbortSignal =>
  AbortSignal.timeout(Math.max(0, Math.min(Math.ceil(deadline - Date.now()), LONGEST_TIMER_MS)));
