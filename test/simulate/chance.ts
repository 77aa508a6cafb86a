import { hash } from 'node:crypto';

/** All of a seed's luck, and the tally of what came of it. */
export class Chance {
  tally = {};
  #state;
  #serial = 0;

  constructor(seed) {
    this.#state = Number.parseInt(hash('sha1', String(seed)).slice(0, 8), 16);
  }

  /** From 0 up to 1: a counter, put through MurmurHash3's finaliser. */
  fraction() {
    this.#state = (this.#state + 0x9e3779b9) | 0;
    let bits = Math.imul(this.#state ^ (this.#state >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
  }

  odds = (probability) => probability > 0 && this.fraction() < probability;
  between = (least, most) => least + Math.floor(this.fraction() * (most - least + 1));
  pick = (items) => items[this.between(0, items.length - 1)];
  /** A word that nobody else in this world will write, so that it can be traced. */
  word = (stem) => `${stem}${++this.#serial}x`;

  weighted(weights) {
    let left = this.fraction() * Object.values(weights).reduce((sum, weight) => sum + weight);
    return Object.keys(weights).find((name) => {
      left -= weights[name];
      return left < 0;
    });
  }

  count(group, name) {
    const key = `${group}: ${name}`;
    this.tally[key] = (this.tally[key] ?? 0) + 1;
    return name;
  }
}
