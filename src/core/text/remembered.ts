import { LRUCache } from 'lru-cache';

/** For a pure function of a text that is slow, and that every pass of the loop calls with the same texts. */
export function remembered<Value extends {}>(compute: (text: string) => Value): (text: string) => Value {
  const cache = new LRUCache<string, Value>({
    maxSize: 2_000_000,
    sizeCalculation: (_, text) => text.length + 50,
    memoMethod: (text) => compute(text),
  });
  return (text) => cache.memo(text);
}
