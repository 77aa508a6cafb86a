import { setTimeout as sleep } from 'node:timers/promises';
import pLimit, { type LimitFunction } from 'p-limit';

/** `pause` gives up the errand's turn while it lasts, and ends early if the same errand is added again. */
export type Errand = (pause: (ms: number) => Promise<void>) => Promise<void>;

interface Lane {
  turns: LimitFunction;
  /** The errands that have yet to look at GitHub (again), each with the means to end its pause. */
  pending: Map<string, AbortController>;
  running: Set<Promise<void>>;
}

class Stopped extends Error {}

/**
 * Work in hand, in memory only. Each lane (a repository) has one errand awake at a time, so no lane holds more than
 * one of the slots.
 */
export class Queue {
  readonly counts = { working: 0, queued: 0, waiting: 0 };
  readonly #lanes = new Map<string, Lane>();
  readonly #pauses = new Set<AbortController>();
  readonly #slots: LimitFunction;
  readonly #onFault: (lane: string, error: unknown) => void;
  #isStopped = false;

  constructor(slots: number, onFault: (lane: string, error: unknown) => void) {
    this.#slots = pLimit(slots);
    this.#onFault = onFault;
  }

  backlog(name: string): number {
    return this.#lanes.get(name)?.pending.size ?? 0;
  }

  /** An errand with the same key that is still to look serves for both. */
  add(name: string, key: string, errand: Errand, delay = 0): void {
    if (this.#isStopped) return;
    const lane: Lane = this.#lanes.get(name) ?? { turns: pLimit(1), pending: new Map(), running: new Set() };
    this.#lanes.set(name, lane);
    if (lane.pending.has(key)) {
      if (delay === 0) lane.pending.get(key)?.abort();
      return;
    }
    const done = this.#run(lane, key, errand, delay)
      .catch((error) => (error instanceof Stopped ? undefined : this.#onFault(name, error)))
      .finally(() => {
        lane.running.delete(done);
        if (lane.running.size === 0) this.#lanes.delete(name);
      });
    lane.running.add(done);
  }

  /** Lets those at work finish, and drops the rest: the next sweep finds whatever they would have found. */
  async stop(): Promise<void> {
    this.#isStopped = true;
    for (const pause of this.#pauses) pause.abort();
    await Promise.all([...this.#lanes.values()].flatMap(({ running }) => [...running]));
  }

  async #run(lane: Lane, key: string, errand: Errand, delay: number): Promise<void> {
    let release = (): void => {};
    const pause = async (ms: number): Promise<void> => {
      release();
      const early = new AbortController();
      lane.pending.set(key, early);
      if (ms > 0 && !this.#isStopped) await this.#wait(ms, early);
      release = await this.#takeTurn(lane);
      if (lane.pending.get(key) === early) lane.pending.delete(key);
      if (this.#isStopped) throw new Stopped('The server is stopping.');
    };
    try {
      await pause(delay);
      await errand(pause);
    } finally {
      release();
    }
  }

  async #wait(ms: number, early: AbortController): Promise<void> {
    this.counts.waiting++;
    this.#pauses.add(early);
    await sleep(ms, undefined, { signal: early.signal }).catch(() => {});
    this.#pauses.delete(early);
    this.counts.waiting--;
  }

  /** Gives the function that ends the turn. */
  #takeTurn(lane: Lane): Promise<() => void> {
    this.counts.queued++;
    return new Promise((grant) => {
      const hold = async (): Promise<void> => {
        this.counts.queued--;
        this.counts.working++;
        await new Promise<void>((release) => grant(release));
        this.counts.working--;
      };
      void lane.turns(() => this.#slots(hold));
    });
  }
}
