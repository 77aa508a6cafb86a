import { createHash } from 'node:crypto';

/** Durations and times of day, which differ between two runs that are otherwise alike. */
const TIMINGS = /\b\d+(?:(?:[.:]\d+)+| ?m?s\b)/g;

/**
 * Returns a function that says how often a call has had the same result since anything new happened. Any call or
 * result not seen before is progress, so a cycle of several calls is caught and a test run after each edit is not.
 */
export function countRepeats(): (call: unknown, result: string) => number {
  const seen = new Set<string>();
  const sinceProgress = new Map<string, number>();
  return (call, result) => {
    const key = createHash('sha256').update(JSON.stringify(call)).update(result.replace(TIMINGS, '')).digest('hex');
    if (!seen.has(key)) sinceProgress.clear();
    seen.add(key);
    const count = (sinceProgress.get(key) ?? 0) + 1;
    sinceProgress.set(key, count);
    return count;
  };
}
