/** Keeps the start and the end of a stream of any length in `limit` bytes of memory. */
export class BoundedOutput {
  readonly #headLimit: number;
  readonly #tailLimit: number;
  readonly #head: Uint8Array[] = [];
  readonly #tail: Uint8Array[] = [];
  #tailBytes = 0;
  #total = 0;

  constructor(limit: number) {
    this.#headLimit = Math.floor(limit / 2);
    this.#tailLimit = limit - this.#headLimit;
  }

  add(chunk: Uint8Array): void {
    const room = Math.max(0, this.#headLimit - this.#total);
    this.#total += chunk.length;
    if (room > 0) this.#head.push(chunk.subarray(0, room));
    if (room >= chunk.length) return;
    this.#tail.push(chunk.subarray(room));
    this.#tailBytes += chunk.length - room;
    // Trimming only at twice the limit keeps the copying linear.
    if (this.#tailBytes > 2 * this.#tailLimit) {
      this.#tail.splice(0, this.#tail.length, this.#end());
      this.#tailBytes = this.#tailLimit;
    }
  }

  text(): string {
    const cut = this.#total - this.#headLimit - this.#tailLimit;
    const notice = Buffer.from(cut > 0 ? `\n[${cut} bytes of output left out]\n` : '');
    return Buffer.concat([...this.#head, notice, this.#end()]).toString();
  }

  #end(): Uint8Array {
    return Buffer.concat(this.#tail).subarray(Math.max(0, this.#tailBytes - this.#tailLimit));
  }
}
