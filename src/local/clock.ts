const TICK_MS = 5000;
/** A gap between two readings that is longer than this spanned a sleep of the machine, or a Ctrl-Z. */
const LONGEST_GAP_MS = 30_000;

/** The time of day, except that it stands still while the machine sleeps, so that no job's deadline passes then. */
export class AwakeClock {
  #read = Date.now();
  #behind = 0;
  readonly #ticker = setInterval(() => this.now(), TICK_MS).unref();

  now(): number {
    const gap = Date.now() - this.#read;
    this.#read += gap;
    if (gap > LONGEST_GAP_MS) this.#behind += gap;
    return this.#read - this.#behind;
  }

  /** For when no job runs. */
  catchUp(): void {
    this.now();
    this.#behind = 0;
  }

  stop(): void {
    clearInterval(this.#ticker);
  }
}
