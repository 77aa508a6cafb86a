import type { Nodes, Root } from 'mdast';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { gfmFromMarkdown } from 'mdast-util-gfm';
import { gfm } from 'micromark-extension-gfm';

const MAX_LINES_AND_MARKERS = 4000;
const MAX_NESTING = 32;
/** From each mark the library may search its whole paragraph, so a paragraph costs its marks times its length. */
const MAX_COST = 10_000_000;
const MARKS = /[*_~[\]<|@`]|\]\(|www\.|[!"'),.:;?](?=[!"'),.:;?&])|&\w+;/gi;
const CONTAINERS = /[ \t]*(?:>|(?:[-*+]|\d{1,9}[.)]|\[\^[^\]]*\]:)(?=\s|$))/gy;

/**
 * The library's time is quadratic on some texts, and deep nesting overflows its stack. So from the block at which a
 * text grows too intricate, the rest is one `html` node: the kind that callers trust least.
 */
export function parseMarkdown(text: string): Root {
  const affordable = text.slice(0, affordableLength(text));
  const root = fromMarkdown(affordable, { extensions: [gfm()], mdastExtensions: [gfmFromMarkdown()] });
  if (affordable.length === text.length) return root;
  const last = root.children.at(-1);
  const isWhole = !last || (last.type === 'paragraph' && span(last).end < affordable.length - 2);
  const start = (isWhole ? null : root.children.pop()?.position?.start) ?? root.position?.end ?? { line: 1, column: 1 };
  const position = { start, end: { ...start, offset: text.length } };
  root.children.push({ type: 'html', value: text.slice(start.offset), position });
  return root;
}

function affordableLength(text: string): number {
  let [weight, spent, marks, length] = [0, 0, 0, 0];
  for (const { 0: line, index } of text.matchAll(/[^\r\n]*(?:\r\n?|\n)|[^\r\n]+/g)) {
    if (/^[ \t]*[\r\n]/.test(line)) [spent, marks, length] = [spent + marks * length, 0, 0];
    const nesting = line.match(CONTAINERS)?.length ?? 0;
    weight += 1 + nesting;
    marks += line.match(MARKS)?.length ?? 0;
    length += line.length;
    if (nesting > MAX_NESTING || weight > MAX_LINES_AND_MARKERS || spent + marks * length > MAX_COST) return index;
  }
  return text.length;
}

/** Every node, in the order written. */
export function* descendants(root: Nodes): Generator<Nodes> {
  const pending = [root];
  for (let node = pending.pop(); node; node = pending.pop()) {
    yield node;
    if ('children' in node) for (const child of node.children.toReversed()) pending.push(child);
  }
}

export function span(node: Nodes): { start: number; end: number } {
  return { start: node.position?.start.offset ?? 0, end: node.position?.end.offset ?? 0 };
}

/** Comments, and what a browser takes for one. */
const COMMENT = /<!--[\s\S]*?(?:-->|$)|<[!?][^>]*>?/g;
/** Unicode's tag characters spell ASCII that no font draws. */
const TAGS = /[\u{E0000}-\u{E007F}]/gu;

/** The text less what the person who approves it cannot see: HTML comments, unused link definitions and tags. */
export function withoutHiddenText(markdown: string): string {
  const text = markdown.replace(/^\uFEFF+/, '');
  if (!/<[!?]|\]:/.test(text)) return text.replace(TAGS, '');
  const nodes = [...descendants(parseMarkdown(text))];
  const used = new Set(nodes.map((node) => node.type !== 'definition' && 'identifier' in node && node.identifier));
  let kept = '';
  let from = 0;
  // A comment that an HTML block leaves open hides the markdown after it too, until other HTML closes it.
  let isOpen = false;
  for (const node of nodes) {
    const isUnused = node.type === 'definition' && !used.has(node.identifier);
    if (node.type !== 'html' && !isUnused) continue;
    const { start, end } = span(node);
    if (!isOpen) kept += text.slice(from, start);
    from = end;
    if (isUnused) continue;
    const html: string = (isOpen ? '<!-- ' : '') + text.slice(start, end);
    kept += html.replace(COMMENT, '');
    isOpen = html.match(COMMENT)?.some((comment) => comment.startsWith('<!--') && !comment.endsWith('-->')) ?? false;
  }
  return (isOpen ? kept : kept + text.slice(from)).replace(TAGS, '');
}
