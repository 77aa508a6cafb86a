import { type Assertion, FIRM, IDLE, WEAK, wordsOf } from './assertions.ts';
import type { TestCase, TestFile } from './test-cases.ts';

/** Bounds the search for where an assertion went. */
const MOST_PLACES = 50;
const HEADING = /^\s*(import|from|describe|class)\b/;
const CALL = /^\s*(?:await |self\.)?(?!print|console|t\.Log|if\b|catch\b)([\w.]+)\(/;
/** An assertion that one value as a whole is equal to another. */
const WHOLE =
  /^(?:expect\((.+)\)\.to(?:Strict)?Equal\(|assert(?:\.deep\w*Equal|_eq!|Equal)\(([^,]+),|assert (.+?) == )/;

/** A formatter may choose other quotes, commas and line breaks. */
const plain = (text: string): string => text.replace(/[\s,;]/g, '').replace(/['`]/g, '"');
const keyOf = ({ text }: Assertion): string => plain(text);
const calleeOf = (line: string): string => CALL.exec(line)?.[1] ?? '';
const wordSet = (lines: string[]): Set<string> => new Set(wordsOf(lines.join('\n')));
const atLeast = (strength: number, { assertions }: TestCase): Assertion[] =>
  assertions.filter((one) => one.strength >= strength);
const idleIn = ({ assertions }: TestCase): number => assertions.filter(({ strength }) => strength === IDLE).length;
const wholeOf = (text: string): string[] => WHOLE.exec(text)?.slice(1).filter(Boolean) ?? [];
/** It is about a field, an item or the length of `whole`. */
const isOfPart = (text: string, whole: string): boolean =>
  [`(${whole}.`, `(${whole}[`, `assert ${whole}.`, `assert ${whole}[`, `len(${whole})`].some((part) =>
    text.includes(part),
  );

/** Those of `items` that `others` lacks, or has fewer of. */
function beyond<Item>(items: Item[], others: Item[], key: (item: Item) => string): Item[] {
  const counts = new Map<string, number>();
  for (const other of others.map(key)) counts.set(other, (counts.get(other) ?? 0) + 1);
  return items.filter((item) => {
    const left = counts.get(key(item)) ?? 0;
    counts.set(key(item), left - 1);
    return left <= 0;
  });
}

/** Looks for what a test has lost in the rest of the change: in another test, a helper, or a table's rows. */
export class Remains {
  /** The assertions that the change leaves fewer of, in all its files together. */
  readonly #gone: Set<string>;
  /** The tests and helpers that are new or edited. */
  readonly #places: { place: TestCase; isHelper: boolean; keys: Set<string>; lines: Set<string> }[];
  /** The names of the helpers that assert. */
  readonly #helpers: Set<string>;
  /** The words of the new lines that are in no test. */
  readonly #rest: Set<string>;
  /** The words of each table that may have gained rows: all of them, and those of its new lines. */
  readonly #tables: { all: Set<string>; added: Set<string> }[];

  constructor(files: { old: TestFile; fresh: TestFile }[]) {
    const olds = files.flatMap(({ old }) => [...old.cases, ...old.helpers]);
    const news = files.flatMap(({ fresh }) => [...fresh.cases, ...fresh.helpers]);
    const live = (side: TestCase[]): Assertion[] => side.flatMap((one) => atLeast(WEAK, one));
    this.#gone = new Set(beyond(live(olds), live(news), keyOf).map(keyOf));

    const helpers = new Set(files.flatMap(({ fresh }) => fresh.helpers));
    this.#helpers = new Set([...helpers].filter((one) => live([one]).length > 0).map(({ name }) => name));
    const edited = beyond(news, olds, ({ lines }) => plain(lines.join(''))).filter((one) => live([one]).length > 0);
    this.#places = edited.slice(0, MOST_PLACES).map((place) => ({
      place,
      isHelper: helpers.has(place),
      keys: new Set(live([place]).map(keyOf)),
      lines: new Set(place.lines.map(plain)),
    }));

    const rest = files.flatMap(({ old, fresh }) => beyond(fresh.rest, old.rest, plain));
    this.#rest = wordSet(rest.filter((line) => !HEADING.test(line)));
    const known = new Set(olds.flatMap(({ lines }) => lines.map(plain)));
    const tables = [...new Set([...edited, ...(this.#rest.size > 0 ? news : [])])].filter(({ hasRows }) => hasRows);
    this.#tables = tables.slice(0, MOST_PLACES).map(({ lines }) => ({
      all: wordSet(lines),
      added: wordSet(lines.filter((line) => !known.has(plain(line)))),
    }));
  }

  /** Whether a test that is gone lives on in a table, which then has every value and call of it. */
  holdsAsRow({ lines }: TestCase): boolean {
    const partsOf = (pattern: RegExp): string[] => wordsOf(lines.join('\n').match(pattern)?.join(' ') ?? '');
    const values = partsOf(/"[^"\n]*"|'[^'\n]*'|`[^`\n]*`|\b\d+\b/g);
    const words = [...values, ...partsOf(/(?<![.\w])(?!it\(|test\()\w+\(/g)];
    const isRowOf = ({ all, added }: { all: Set<string>; added: Set<string> }): boolean =>
      values.some((word) => added.has(word) || this.#rest.has(word)) &&
      words.every((word) => all.has(word) || this.#rest.has(word));
    return this.#tables.some(isRowOf);
  }

  /** An assertion is gone or can do less, and none has taken its place. One that was only edited is no loss. */
  isWeaker(old: TestCase, fresh: TestCase): boolean {
    if (old.lines.join('\n') === fresh.lines.join('\n')) return false;
    const written = new Set(fresh.assertions.map(keyOf));
    return [WEAK, FIRM].some((strength) => {
      const [before, after] = [atLeast(strength, old), atLeast(strength, fresh)];
      const lost = beyond(before, after, keyOf);
      const kept = new Set(after.map(keyOf));
      if (lost.some((one) => written.has(keyOf(one)) && !kept.has(keyOf(one)))) return true;
      if (lost.length > 0 && idleIn(fresh) > idleIn(old)) return true;
      if (after.length >= before.length) return false;
      const gained = beyond(after, before, keyOf);
      const isMerged = this.#mergerOf(old, fresh, gained);
      const calls = beyond(fresh.lines, old.lines, plain).filter((line) => this.#helpers.has(calleeOf(line)));
      return lost.filter((one) => !this.#hasMoved(one, fresh) && !isMerged(one)).length > gained.length + calls.length;
    });
  }

  /** Many tests end in the same `assert.NoError`, so another test must also do what led up to it. */
  #hasMoved(lost: Assertion, from: TestCase): boolean {
    if (this.#gone.has(keyOf(lost))) return false;
    return this.#places.some(({ place, isHelper, keys, lines }) => {
      if (place.lines === from.lines || !keys.has(keyOf(lost))) return false;
      return isHelper || !lost.lead || lines.has(plain(lost.lead));
    });
  }

  /** Tells whether all that an assertion spoke of is now in a larger one, a snapshot, a table or a helper's call. */
  #mergerOf(old: TestCase, fresh: TestCase, gained: Assertion[]): (lost: Assertion) => boolean {
    const had = wordSet(old.lines);
    const added = beyond(fresh.lines, old.lines, plain);
    const handsOn = added.some((line) => wordsOf(calleeOf(line)).some((word) => !had.has(word)));
    const others = new Set(beyond(fresh.assertions, gained, keyOf).map(keyOf));
    const lines = handsOn || gained.length > 0 ? added.filter((line) => !others.has(plain(line))) : [];
    const own = wordSet([...lines, ...gained.map(({ text }) => text)]);
    const homes = [...(lines.length > 0 ? [own] : []), ...this.#tables.map((table) => table.added)];
    const pictured = gained.filter(({ text }) => /snapshot!?\(/i.test(text)).map(({ text }) => wordsOf(text)[0]);
    const wholes = gained.flatMap(({ text }) => (/Containing|expect\.any/.test(text) ? [] : wholeOf(text)));
    return ({ text }) => {
      if (wholes.some((whole) => isOfPart(text, whole))) return true;
      const words = wordsOf(text);
      const isIn = (home: Set<string>): boolean =>
        home.size > 0 && words.every((word) => home.has(word) || this.#rest.has(word));
      return pictured.includes(words[0]) || homes.some(isIn);
    };
  }
}
