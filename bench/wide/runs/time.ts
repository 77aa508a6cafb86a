import { syncBuiltinESMExports } from 'node:module';
import timers from 'node:timers/promises';

const REQUEST_MS = 300;

/** Puts this whole process on virtual time, which moves only when every job waits for it. Each request takes some. */
export class Time {
  now = Date.now();
  /** How many jobs are under way. */
  jobs = 0;
  #sleepers = [];
  #real = { now: Date.now, sleep: timers.setTimeout, fetch };

  constructor() {
    this.#install({
      now: () => this.now,
      sleep: (ms) => this.sleep(ms),
      fetch: (...request) => this.sleep(REQUEST_MS).then(() => this.#real.fetch.call(null, ...request)),
    });
  }

  restore() {
    this.#install(this.#real);
  }

  #install({ now, sleep, fetch }) {
    Date.now = now;
    timers.setTimeout = sleep;
    globalThis.fetch = fetch;
    syncBuiltinESMExports();
  }

  sleep(ms) {
    return new Promise((wake) => {
      this.#sleepers.push({ at: this.now + ms, wake });
      this.#sleepers.sort((a, b) => a.at - b.at);
      this.#step();
    });
  }

  async during(job) {
    this.jobs++;
    try {
      return await job();
    } finally {
      this.jobs--;
      this.#step();
    }
  }

  /** Two turns of the event loop let a job that was just dispatched, or that follows another, begin. */
  async #step() {
    await timers.setImmediate();
    await timers.setImmediate();
    if (this.#sleepers.length === 0 || this.#sleepers.length < this.jobs) return;
    const { at, wake } = this.#sleepers.shift();
    this.now = Math.max(this.now, at);
    wake();
  }
}
