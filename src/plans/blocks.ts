import type { RootContent } from 'mdast';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { Refusal } from './refusal.ts';

const MAX_LINES = 100_000;
const MAX_MARKERS = 30_000;
const MAX_NESTING_COLUMNS = 64;
/** A line weighs one, or as much as the list and quote markers that start it. */
const WINDOW_WEIGHT = 250;
const MAX_BLOCK_WEIGHT = 5000;
/** A window costs the square of its weight. */
const MAX_COST = 5 * MAX_BLOCK_WEIGHT ** 2;

/** Plans need only the block structure, and most of the library's quadratic cases are inline. */
const INLINE = ['attention', 'autolink', 'characterEscape', 'characterReference', 'codeText', 'hardBreakEscape'];
const LINKS = ['definition', 'htmlText', 'labelEnd', 'labelStartImage', 'labelStartLink'];
const OPTIONS = { extensions: [{ disable: { null: [...INLINE, ...LINKS] } }] };

const MARKER = /[ \t]*(?:>|(?:[-*+]|\d{1,9}[.)])(?=\s|$))/y;

export interface Line {
  start: number;
  text: string;
  weight: number;
}

/** A top-level block or list item. Its positions count from `firstLine`, an index into the lines. */
export interface Block {
  node: RootContent;
  firstLine: number;
}

/** The lines, once they are known to be within what the library parses in good time. */
export function measuredLines(text: string): Line[] {
  const lines: Line[] = [];
  let markers = 0;
  for (const { 0: whole, index } of text.matchAll(/[^\r\n]*(?:\r\n?|\n)|[^\r\n]+/g)) {
    const count = countMarkers(whole, lines.length + 1);
    markers += count;
    lines.push({ start: index, text: whole, weight: Math.max(1, count) });
    if (lines.length > MAX_LINES) throw tooLarge(lines.length, '100,000 lines');
    if (markers > MAX_MARKERS) throw tooLarge(lines.length, '30,000 list items (the limit on tasks is 2,000)');
  }
  return lines;
}

function tooLarge(line: number, limit: string): Refusal {
  return new Refusal(line, `The plan has more than ${limit}. Split it into several files.`);
}

function countMarkers(text: string, line: number): number {
  if (/^[ \t]*([-*])(?:[ \t]*\1){2,200}\s*$/.test(text.slice(0, 500)) && text.length <= 500) return 0;
  let count = 0;
  for (MARKER.lastIndex = 0; MARKER.test(text); count++) {
    if (text.slice(0, MARKER.lastIndex).replaceAll('\t', '    ').length > MAX_NESTING_COLUMNS) {
      throw new Refusal(line, `Lists and quotes nest past column ${MAX_NESTING_COLUMNS} here. Indent them less.`);
    }
  }
  return count;
}

/**
 * The blocks of lines `from` to `to`. The library's time grows with the square of a document's list items, so it
 * gets a window at a time. A window's last block may be cut short: the next window starts with it.
 */
export function* blocksOf(lines: readonly Line[], from: number, to: number, spent: { cost: number }): Generator<Block> {
  let firstLine = from;
  let room = WINDOW_WEIGHT;
  while (firstLine < to) {
    let end = firstLine;
    let weight = 0;
    for (; end < to && weight < room; end++) weight += lines[end]?.weight ?? 1;
    spent.cost += weight ** 2;
    if (spent.cost > MAX_COST)
      throw new Refusal(
        firstLine + 1,
        'The plan has too many blocks of hundreds of lines. Split it into several files.',
      );
    const window = lines.slice(firstLine, end).map((line) => line.text);
    const nodes = fromMarkdown(window.join(''), OPTIONS).children.flatMap((node): RootContent[] =>
      node.type === 'list' ? node.children : [node],
    );
    const unfinished = end < to ? nodes.pop() : undefined;
    for (const node of nodes) yield { node, firstLine };
    const next = unfinished ? firstLine + (unfinished.position?.start.line ?? 1) - 1 : end;
    if (next === firstLine && room >= MAX_BLOCK_WEIGHT) {
      const cause = 'The list item, paragraph or code fence that starts here runs past 5,000 lines.';
      throw new Refusal(firstLine + 1, `${cause} Close it, or split it.`);
    }
    room = next === firstLine ? Math.min(room * 4.5, MAX_BLOCK_WEIGHT) : WINDOW_WEIGHT;
    firstLine = next;
  }
}
