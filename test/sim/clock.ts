import { setImmediate as microtasksDone } from 'node:timers/promises';

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;

/** What a process that has died waits for. */
export const never = () => new Promise(() => {});

/** Virtual time. One timer fires at a time, and all that it wakes comes to rest before the next, so order is fixed. */
export class Clock {
  now = Date.UTC(2030, 0, 7, 9);
  /** The soonest is last. Among equals, the first set fires first. */
  #timers = [];
  #foreground = 0;
  #errors = [];

  /** A `background` timer fires when time passes it, but nobody waits for it. */
  after(ms, fire, { background = false } = {}) {
    const at = this.now + Math.max(0, ms);
    this.#timers.splice(this.#timers.findLastIndex((timer) => timer.at > at) + 1, 0, { at, fire, background });
    if (!background) this.#foreground++;
  }

  every(ms, fire) {
    const again = () => {
      this.every(ms, fire);
      fire();
    };
    this.after(ms, again, { background: true });
  }

  sleep(ms) {
    return new Promise((resolve) => this.after(ms, resolve));
  }

  /** Starts a process. If it throws, so does whoever is running the clock. */
  spawn(ms, process) {
    this.after(ms, () => process().catch((error) => this.#errors.push(error)));
  }

  /** Runs until nothing is left to happen, or until `isThere`. */
  async run(isThere = () => false, limitMs = 72 * HOUR) {
    const limit = this.now + limitMs;
    while ((await this.#rest()) && this.#foreground > 0 && !isThere()) {
      if (this.now > limit) throw new Error(`The world is still busy after ${limitMs / HOUR} hours.`);
      this.#fire();
    }
  }

  async pass(ms) {
    const end = this.now + ms;
    while ((await this.#rest()) && this.#timers.at(-1)?.at <= end) this.#fire();
    this.now = Math.max(this.now, end);
  }

  async #rest() {
    await microtasksDone();
    if (this.#errors.length > 0) throw this.#errors.shift();
    return true;
  }

  #fire() {
    const { at, fire, background } = this.#timers.pop();
    if (!background) this.#foreground--;
    this.now = Math.max(this.now, at);
    fire();
  }
}
