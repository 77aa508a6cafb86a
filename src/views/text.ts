import type { Nodes } from 'mdast';
import { gfmToMarkdown } from 'mdast-util-gfm';
import { toMarkdown } from 'mdast-util-to-markdown';
import { descendants, parseMarkdown } from '../core/text/markdown.ts';
import { remembered } from '../core/text/remembered.ts';

/** GitHub takes 65,536 characters in a body and 65,535 bytes in a check's summary. */
export const MAX_BODY_BYTES = 64_000;
/** Writing markdown out takes seconds where emphasis nests by the hundred. */
const MAX_DEPTH = 16;
const BREAK = '\u200B';
const LEFT_OUT = '_(Left out: too long to show here.)_';

/** Makes inert what GitHub or a bot would act on: mentions, references, skip-CI marks, commands, a loop's last words. */
export function defuse(text: string): string {
  return text
    .replace(/@(?=\w)|#(?=\d)|\bgh-(?=\d)|\/(?=(issues|pull)\/\d)|\[(?=(skip|no|ci|actions)[ -])/gi, `$&${BREAK}`)
    .replace(/<(?=!--|promise>)|ALL(?=_TASKS_COMPLETE)|^[ \t]*\/(?=[a-z-]+(\s|$))/gim, `$&${BREAK}`);
}

/** Someone else's words, as one line of plain text. */
export function line(text: string): string {
  const escaped = defuse(text.replace(/\s+/g, ' ').trim()).replace(/[\\`*_[\]>&|~$]/g, '\\$&');
  // A backslash would not do: a bare URL swallows it, and inside HTML it means nothing.
  return escaped.replaceAll('<', '&lt;');
}

/** Someone else's markdown, less HTML, images and hidden link targets. */
export const prose = remembered(tamed);

function tamed(markdown: string): string {
  const root = parseMarkdown(withPlainLineEnds(markdown));
  const asCode = (): string => `\n\n${block(markdown)}\n\n`;
  if (depthOf(root) > MAX_DEPTH) return asCode();
  const text = rewritten(root);
  if (!/[<[@#/|]|```|gh-|TASKS/i.test(text)) return text;
  // Pieces that are harmless apart may join up, as "@" does with an image's words. So the result is read again.
  const nodes = [...descendants(parseMarkdown(text))];
  if (nodes.some(isLive)) return asCode();
  if (!nodes.some(({ type }) => type === 'code' || type === 'table')) return text;
  // A fence or a table holds only on lines of its own, and callers put words before and after.
  return `${nodes[1]?.type === 'paragraph' ? '' : '\n\n'}${text}${/(```|\|)$/.test(text) ? '\n\n' : ''}`;
}

/** A lone CR ends a line too, and a caller that indents would miss it. */
function withPlainLineEnds(text: string): string {
  return text.replace(/\r\n?/g, '\n');
}

function isLive(node: Nodes): boolean {
  if (node.type === 'text') return defuse(node.value) !== node.value;
  if (node.type === 'inlineCode') return hideMarkers(node.value) !== node.value;
  return ['html', 'image', 'imageReference', 'definition'].includes(node.type);
}

function depthOf(node: Nodes): number {
  return 'children' in node ? node.children.reduce((most, child) => Math.max(most, 1 + depthOf(child)), 1) : 0;
}

function rewritten(root: Nodes): string {
  for (const node of descendants(root)) {
    if (node.type === 'text') node.value = defuse(node.value);
    if (node.type === 'code' || node.type === 'inlineCode') node.value = hideMarkers(node.value);
    if ('children' in node) node.children = node.children.flatMap((child) => tame(child, node)) as typeof node.children;
  }
  return toMarkdown(root, { bullet: '-', extensions: [gfmToMarkdown({ tablePipeAlign: false })] }).trim();
}

const HOLDS_BLOCKS = ['root', 'blockquote', 'listItem', 'footnoteDefinition'];

function tame(node: Nodes, parent: Nodes): Nodes[] {
  const inside = (): Nodes[] => ('children' in node ? node.children.flatMap((child) => tame(child, node)) : []);
  switch (node.type) {
    case 'html':
      return [{ type: HOLDS_BLOCKS.includes(parent.type) ? 'code' : 'inlineCode', value: node.value }];
    case 'image':
    case 'imageReference':
      return [{ type: 'text', value: node.alt ?? '' }];
    case 'link': {
      const [label] = node.children;
      const isBare = label?.type === 'text' && label.value === node.url;
      const target: Nodes = { type: 'inlineCode', value: node.url };
      if (isBare) return [defuse(node.url) === node.url ? node : target];
      return [...inside(), { type: 'text', value: ' ' }, target];
    }
    case 'linkReference':
      return inside();
    case 'definition':
      return [];
    case 'code':
      return [{ ...node, lang: node.lang?.match(/^\w+$/) && node.lang !== 'mermaid' ? node.lang : null, meta: null }];
    default:
      return [node];
  }
}

/** What acts even from inside code. A squash can make a body into a commit message, where no fence counts. */
export function hideMarkers(text: string): string {
  return text
    .replace(/<(?=!-- \/?orchestrate|promise>)|ALL(?=_TASKS_COMPLETE)/g, `$&${BREAK}`)
    .replace(/\b(close[sd]?|fix(e[sd])?|resolve[sd]?)(?=:?\s+\S{0,200}(#|gh-|\/issues\/)\d)/gi, `$&${BREAK}`);
}

export const code = remembered((text) =>
  toMarkdown({ type: 'inlineCode', value: hideMarkers(text.replace(/\s+/g, ' ')) }).trim(),
);

export function block(text: string, lang = 'text'): string {
  return toMarkdown({ type: 'code', lang, value: hideMarkers(withPlainLineEnds(text).trimEnd()) }).trim();
}

/** `summary` is the product's own text. */
export function fold(summary: string, body: string): string {
  return `<details><summary>${summary}</summary>\n\n${body}\n\n</details>`;
}

export type Part = string | null | false | undefined;

/** Joins paragraphs. One that would pass GitHub's limit is left out whole, so that no fence is left open. */
export function page(...parts: Part[]): string {
  return pageWithin(MAX_BODY_BYTES, parts);
}

export function pageWithin(bytes: number, parts: readonly Part[]): string {
  const kept: string[] = [];
  let room = bytes;
  for (const part of parts) {
    if (!part) continue;
    const fitting = Buffer.byteLength(part) + 2 <= room ? part.replace(/^\n+/, '').trimEnd() : LEFT_OUT;
    if (fitting === LEFT_OUT && kept.at(-1) === LEFT_OUT) continue;
    kept.push(fitting);
    room -= Buffer.byteLength(fitting) + 2;
  }
  return kept.join('\n\n');
}

/** The cells are markdown already. A bare `|` would end its cell, even inside code. */
export function table(head: readonly string[], rows: readonly (readonly (string | number)[])[]): string {
  const cell = (text: string | number): string => String(text).replace(/(\\.)|\|/g, (_, escaped) => escaped ?? '\\|');
  return [head, head.map(() => '---'), ...rows].map((cells) => `| ${cells.map(cell).join(' | ')} |`).join('\n');
}

/** "a", "a and b", "a, b and c", then "a, b, c and 4 more". */
export function listed(items: readonly string[], most = 6): string {
  const shown = items.length > most ? [...items.slice(0, most - 1), `${items.length - most + 1} more`] : items;
  return shown.length < 2 ? shown.join('') : `${shown.slice(0, -1).join(', ')} and ${shown.at(-1)}`;
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

export function shortHash(commit: string): string {
  return commit.slice(0, 7);
}
