import { Refusal } from '../errors.ts';

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;

/** The limits that all of a repository's job tokens share. Every write counts as creating content. */
export class RateLimits {
  #store;
  #windows = {};
  #writes = [];

  constructor(store) {
    this.#store = store;
  }

  #window(resource) {
    const now = this.#store.now();
    if (!(this.#windows[resource]?.reset * 1000 > now)) {
      this.#windows[resource] = { used: 0, reset: Math.floor((now + HOUR) / 1000) };
    }
    return this.#windows[resource];
  }

  headers(resource) {
    const { used, reset } = this.#window(resource);
    const limit = this.#store.settings.requestsPerHour;
    return {
      'x-ratelimit-limit': limit,
      'x-ratelimit-remaining': Math.max(0, limit - used),
      'x-ratelimit-used': used,
      'x-ratelimit-reset': reset,
      'x-ratelimit-resource': resource,
    };
  }

  /** False when the hour's requests are used up; REST and GraphQL say so in different ways. */
  takeRequest(resource, points = 1) {
    const window = this.#window(resource);
    if (window.used >= this.#store.settings.requestsPerHour) return false;
    window.used += points;
    return true;
  }

  takeWrites(count) {
    if (count === 0) return;
    const now = this.#store.now();
    const { writesPerMinute, writesPerHour } = this.#store.settings;
    const freeAt = (limit, span) => (this.#writes.at(-limit) ?? -Infinity) + span;
    const wait = Math.max(freeAt(writesPerMinute, MINUTE), freeAt(writesPerHour, HOUR)) - now;
    if (wait > 0) {
      throw new Refusal(
        403,
        'You have exceeded a secondary rate limit. Please wait a few minutes before you try again.',
        {
          headers: { 'retry-after': Math.max(60, Math.ceil(wait / 1000)) },
        },
      );
    }
    this.#writes.push(...Array(count).fill(now));
  }
}
