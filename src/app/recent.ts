/** Keeps a value until it has gone unused from one `age` to the next. */
export class Recent<Value> {
  #young = new Map<string, Value>();
  #old = new Map<string, Value>();

  use(key: string, make: () => Value): Value {
    const value = this.#young.get(key) ?? this.#old.get(key) ?? make();
    this.#old.delete(key);
    this.#young.set(key, value);
    return value;
  }

  /** False if it was not there. */
  delete(key: string): boolean {
    return this.#young.delete(key) || this.#old.delete(key);
  }

  values(): Value[] {
    return [...this.#young.values(), ...this.#old.values()];
  }

  age(): void {
    this.#old = this.#young;
    this.#young = new Map();
  }
}
