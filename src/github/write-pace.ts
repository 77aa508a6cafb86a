import { setTimeout as sleep } from 'node:timers/promises';
import type { Quota } from '../controller/ports.ts';
import type { Writes } from '../core/run/quota.ts';

/** GitHub allows 80. The rest is for what other controllers have written and not yet put on record. */
const WRITES_PER_MINUTE = 50;
const MINUTE_MS = 60_000;

/** Counts one client's writes, and spaces them out. */
export class WritePace implements Quota {
  readonly #now: () => number;
  /** When each write of the last minute was made, or will be. */
  #own: number[] = [];
  #others: number[] = [];
  #untaken = 0;

  constructor(now: () => number) {
    this.#now = now;
  }

  take(): number {
    const count = this.#untaken;
    this.#untaken = 0;
    return count;
  }

  share(writes: Writes): void {
    const recent = writes.filter(({ at }) => at > this.#now() - MINUTE_MS);
    this.#others = recent.flatMap(({ at, count }) => Array<number>(Math.min(count, WRITES_PER_MINUTE)).fill(at));
  }

  async wait(count: number): Promise<void> {
    const all = [...this.#own, ...this.#others].sort((a, b) => a - b);
    const blocking = all.at(Math.min(count, WRITES_PER_MINUTE) - WRITES_PER_MINUTE - 1);
    const pause = Math.max(0, (blocking ?? -Infinity) + MINUTE_MS - this.#now());
    this.#own = [...this.#own, ...Array<number>(count).fill(this.#now() + pause)].slice(-WRITES_PER_MINUTE);
    this.#untaken += count;
    if (pause > 0) await sleep(Math.max(pause, 1000));
  }
}
