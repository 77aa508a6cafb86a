/** `rate` is null where there was nothing to count. */
export interface Rate {
  count: number;
  of: number;
  rate: number | null;
}

export function rateOf<Item>(items: readonly Item[], holds: (item: Item) => unknown): Rate {
  const count = items.filter(holds).length;
  return { count, of: items.length, rate: items.length > 0 ? count / items.length : null };
}

/** Seconds, over the `timed` values that are known. */
export interface Spread {
  timed: number;
  median: number | null;
  p90: number | null;
}

export function spreadOf(values: readonly (number | null)[]): Spread {
  const sorted = values.filter((value) => value !== null).sort((a, b) => a - b);
  const rank = (share: number): number | null => sorted[Math.ceil(sorted.length * share) - 1] ?? null;
  return { timed: sorted.length, median: rank(0.5), p90: rank(0.9) };
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** The largest group first. An item with no key is in none. */
export function groupsOf<Item, Key>(items: readonly Item[], keyOf: (item: Item) => Key | null): [Key, Item[]][] {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (key === null) continue;
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key)?.push(item);
  }
  return [...groups].sort(([, a], [, b]) => b.length - a.length);
}
