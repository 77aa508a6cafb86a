import type { Nodes } from 'mdast';
import { span } from '../core/text/markdown.ts';
import { blocksOf, type Line, measuredLines } from './blocks.ts';

export interface Range {
  start: number;
  end: number;
}

/** Its range is its whole section. */
export interface Heading extends Range {
  text: string;
  depth: number;
  line: number;
  bodyStart: number;
  /** From the outermost heading down to itself. */
  path: Heading[];
}

/** Its range is its whole list item. */
export interface Box extends Range {
  /** The first line after the box. */
  text: string;
  line: number;
  /** Where the character between the brackets is. */
  markAt: number;
  textStart: number;
  done: boolean;
  inProgress: boolean;
  optional: boolean;
  parent: Box | undefined;
  children: Box[];
  headings: Heading[];
  /** The heading or paragraph that introduces its list. */
  caption: string;
}

export interface Passage extends Range {
  kind: 'heading' | 'prose' | 'code' | 'html' | 'quote';
  /** Without its box or its heading's marks. */
  text: string;
  line: number;
  /** How many list items hold it. */
  depth: number;
  isBox: boolean;
}

/** A markdown file as flat lists, each in the order written. */
export interface Outline {
  /** The text at its own offsets, with HIDDEN over each character of a comment. */
  source: string;
  lines: Line[];
  headings: Heading[];
  boxes: Box[];
  passages: Passage[];
}

export const HIDDEN = '\0';
const BOX = /^\[([ xX~/-])\](\\?\*(?!\*))?(?:[ \t]+|(?=[\r\n]|$))/;
const FRONT_MATTER = /^---[ \t]*\r?\n(?=[\w-]+:)(?:.*\r?\n){1,100}?---[ \t]*\r?\n/;

/** Parsing starts afresh at each line in `restarts`, whatever fence is open there. */
export function outlineOf(text: string, restarts: readonly number[] = []): Outline {
  const lines = measuredLines(text);
  const outline: Outline = { source: text, lines, headings: [], boxes: [], passages: [] };
  const shown: string[] = [];
  let shownTo = 0;
  let caption = '';

  const visit = (node: Nodes, firstLine: number, depth: number, parent?: Box): void => {
    const locate = (one: Nodes): Range & { line: number } => {
      const base = lines[firstLine]?.start ?? 0;
      const { start, end } = span(one);
      return { start: base + start, end: base + end, line: firstLine + (one.position?.start.line ?? 1) };
    };
    const place = locate(node);
    if (node.type === 'list' || node.type === 'listItem') {
      const first = node.children[0];
      const opening = first?.type === 'paragraph' ? locate(first) : undefined;
      const box = opening && boxAt(text, opening, { ...place, parent, caption, headings: currentPath(outline) });
      if (box) outline.boxes.push(box);
      if (box) parent?.children.push(box);
      for (const child of node.children) visit(child, firstLine, depth + Number(node.type !== 'list'), box ?? parent);
      return;
    }
    const kind = KINDS[node.type];
    if (!kind) return;
    const written = text.slice(place.start, place.end);
    const masked = kind === 'code' ? written : maskComments(written, kind === 'html');
    shown.push(text.slice(shownTo, place.start), masked);
    shownTo = place.end;
    const isBox = parent?.markAt === place.start + 1;
    let words = masked.slice(isBox ? parent.textStart - place.start : 0).replaceAll(HIDDEN, '');
    if (isBox) parent.text = firstLineOf(words);
    if (node.type === 'heading') {
      words = firstLineOf(words.replace(/^#{1,6}(?=\s|$)/, '')).replace(/\s#+$/, '');
      if (depth === 0) openSection(outline, { ...place, text: words, depth: node.depth });
    }
    if (depth === 0 && (kind === 'heading' || kind === 'prose')) caption = words.trim().slice(-200);
    outline.passages.push({ ...place, kind, text: words.trim(), depth, isBox });
  };

  const frontMatter = FRONT_MATTER.exec(text)?.[0] ?? '';
  if (frontMatter) {
    const place = { start: 0, end: frontMatter.length, line: 1 };
    outline.passages.push({ ...place, kind: 'prose', text: frontMatter.slice(3).trim(), depth: 0, isBox: false });
  }
  const starts = [frontMatter.split('\n').length - 1, ...restarts.map((line) => line - 1)];
  const spent = { cost: 0 };
  starts.forEach((from, index) => {
    for (const { node, firstLine } of blocksOf(lines, from, starts[index + 1] ?? lines.length, spent))
      visit(node, firstLine, 0);
  });
  return { ...outline, source: shown.join('') + text.slice(shownTo) };
}

const KINDS: Partial<Record<Nodes['type'], Passage['kind']>> = {
  heading: 'heading',
  paragraph: 'prose',
  code: 'code',
  html: 'html',
  blockquote: 'quote',
};

function currentPath(outline: Outline): Heading[] {
  return outline.headings.at(-1)?.path ?? [];
}

function openSection(outline: Outline, found: Omit<Heading, 'path' | 'bodyStart'>): void {
  const open = currentPath(outline);
  for (const closed of open.filter(({ depth }) => depth >= found.depth)) closed.end = found.start;
  const path = open.filter(({ depth }) => depth < found.depth);
  const heading = { ...found, bodyStart: found.end, end: outline.source.length, path };
  path.push(heading);
  outline.headings.push(heading);
}

type Surroundings = Pick<Box, 'start' | 'end' | 'line' | 'parent' | 'caption' | 'headings'>;

function boxAt(text: string, paragraph: Range, around: Surroundings): Box | undefined {
  const [written, mark = '', star] = BOX.exec(text.slice(paragraph.start, paragraph.end)) ?? [];
  if (!written) return undefined;
  return {
    ...around,
    text: '',
    markAt: paragraph.start + 1,
    textStart: paragraph.start + written.length,
    done: 'xX'.includes(mark),
    inProgress: '-~/'.includes(mark),
    optional: star !== undefined,
    children: [],
  };
}

/** A comment left open hides the rest of an HTML block, and nothing in a paragraph. */
function maskComments(text: string, isHtml: boolean): string {
  const pattern = isHtml ? /<!--[\s\S]*?(?:-->|$)/g : /`[^`]*`|<!--[\s\S]*?(?:-->|$)/g;
  return text.replace(pattern, (found) => (isHtml || found.endsWith('-->') ? HIDDEN.repeat(found.length) : found));
}

export function firstLineOf(text: string): string {
  return /.*/.exec(text.trimStart())?.[0].trimEnd() ?? '';
}

/** The visible text of a range, less the `holes`, which stand in the order written. */
export function textOf({ source }: Outline, range: Range, holes: readonly Range[] = []): string {
  const pieces: string[] = [];
  let from = range.start;
  for (const hole of holes) {
    if (hole.start > from) pieces.push(source.slice(from, Math.min(hole.start, range.end)));
    from = Math.max(from, hole.end);
  }
  pieces.push(source.slice(from, range.end));
  const kept = pieces.map((piece) => piece.replaceAll(HIDDEN, '').replace(/\r\n?/g, '\n').trim());
  return kept.filter(Boolean).join('\n\n');
}

export function bodyOf(heading: Heading): Range {
  return { start: heading.bodyStart, end: heading.end };
}

/** Those of `items`, which stand in the order written, that start inside the range. */
export function within<Item extends { start: number }>(items: readonly Item[], { start, end }: Range): Item[] {
  const firstFrom = (offset: number): number => {
    let [low, high] = [0, items.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((items[middle]?.start ?? 0) < offset) low = middle + 1;
      else high = middle;
    }
    return low;
  };
  return items.slice(firstFrom(start), firstFrom(end));
}
