import { createRequire } from 'node:module';
import type { Node, Parser } from 'web-tree-sitter';
import { grammarWasm, type Language, PARSER_WASM } from './languages.ts';

const MAX_PARSE_MS = 20_000;

export interface Source {
  path: string;
  language: Language;
  /** With its BOM and line endings as they are. The parser's offsets are this string's. */
  text: string;
}

export interface Span {
  startIndex: number;
  endIndex: number;
}

/** A reason not to do what the model asked, in words for the model. */
export class Refusal extends Error {}

const { resolve } = createRequire(import.meta.url);
let runtime: Promise<typeof import('web-tree-sitter')> | undefined;
const parsers = new Map<string, Promise<Parser>>();

async function loadParser(language: Language): Promise<Parser> {
  runtime ??= import('web-tree-sitter').then(async (loaded) => {
    await loaded.Parser.init({ locateFile: () => resolve(PARSER_WASM) });
    return loaded;
  });
  const { Parser, Language } = await runtime;
  return new Parser().setLanguage(await Language.load(resolve(grammarWasm(language))));
}

/** The tree lives outside the collected heap and is freed on return, so `read` must keep no node. */
export async function withTree<T>({ path, language, text }: Source, read: (root: Node) => T): Promise<T> {
  const loading = parsers.get(language.grammar) ?? loadParser(language);
  parsers.set(language.grammar, loading);
  const parser = await loading;
  const giveUpAt = performance.now() + MAX_PARSE_MS;
  const tree = parser.parse(text, null, { progressCallback: () => performance.now() > giveUpAt });
  if (!tree) {
    parser.reset();
    throw new Refusal(`${path} takes too long to parse.`);
  }
  try {
    return read(tree.rootNode);
  } finally {
    tree.delete();
  }
}

export const holds = (outer: Span, inner: Span): boolean =>
  outer.startIndex <= inner.startIndex && inner.endIndex <= outer.endIndex;

/** Where the line at `index` starts. A BOM belongs to no line. */
export function lineStart(text: string, index: number): number {
  const start = index === 0 ? 0 : text.lastIndexOf('\n', index - 1) + 1;
  return start === 0 && text.startsWith('\uFEFF') ? 1 : start;
}

/** What stands before `index` on its line. */
export const leadUpTo = (text: string, index: number): string => text.slice(lineStart(text, index), index);

export const indentOf = (line: string): string => /^[ \t]*/.exec(line)?.[0] ?? '';

const EXCERPT = { before: 80, after: 120 };

/** The line at `index`, or as much of a very long one as is near it. */
export function excerpt(text: string, index: number): string {
  const before = text.slice(Math.max(0, index - EXCERPT.before), index);
  const [after] = text.slice(index, index + EXCERPT.after).split('\n', 1);
  return `${before.slice(before.lastIndexOf('\n') + 1)}${after}`.trim();
}
