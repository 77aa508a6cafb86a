import { isUtf8 } from 'node:buffer';
import { sandboxedFile } from '../tools/files.ts';
import type { Shell } from '../tools/tool.ts';
import { type Definition, definitionsIn, matching } from './definitions.ts';
import { extentOf } from './extent.ts';
import { languageOf } from './languages.ts';
import { referencesIn } from './references.ts';
import { MAX_FILE_BYTES, search } from './search.ts';
import { excerpt, lineStart, Refusal, type Source, type Span, withTree } from './source.ts';

const MAX_NAMED = 20;
export const BY_NAME =
  'References go by name, not by type, so namesakes are among them. Comments and strings are left out.';

export interface Target {
  /** Such as `['Class', 'method']`. */
  name: string[];
  path?: string | undefined;
  line?: number | undefined;
}

export async function readSource(shell: Shell, path: string): Promise<Source & { isUtf8: boolean }> {
  const language = languageOf(path);
  if (!language) throw new Refusal('This tool reads TypeScript, JavaScript, Python, Go, Rust and Java files only.');
  const content = await sandboxedFile(shell, path).read();
  if (!Buffer.isBuffer(content)) throw new Refusal(content.text);
  if (content.length > MAX_FILE_BYTES) throw new Refusal(`${path} is too large for this tool.`);
  return { path, language, text: content.toString(), isUtf8: isUtf8(content) };
}

export async function outline(shell: Shell, path: string): Promise<string> {
  const source = await readSource(shell, path);
  const lines = await withTree(source, (root) =>
    definitionsIn(root, source.language.syntax).map(({ node, name, depth }) => {
      const range = `${name.startPosition.row + 1}-${node.endPosition.row + 1}`;
      return `${'  '.repeat(depth)}${range} ${excerpt(source.text, name.startIndex).replace(/ ?[{:]$/, '')}`;
    }),
  );
  return lines.join('\n') || 'It defines nothing.';
}

/** Gives each definition of the target to `read`. */
export async function locate<T>(
  shell: Shell,
  target: Target,
  read: (definition: Definition, source: Source) => T,
): Promise<{ found: T[]; unread: string[] }> {
  const { sources, unread } = await search(shell, { words: target.name, under: target.path });
  const found: T[][] = [];
  for (const source of sources) {
    found.push(await withTarget(source, target, (definitions) => definitions.map((one) => read(one, source))));
  }
  return { found: found.flat(), unread };
}

export function withTarget<T>(source: Source, { name, line }: Target, read: (found: Definition[]) => T): Promise<T> {
  return withTree(source, (root) => {
    const all = matching(definitionsIn(root, source.language.syntax), name);
    return read(line === undefined ? all : all.filter((one) => lineOf(one) === line));
  });
}

export async function find(shell: Shell, target: Target): Promise<string> {
  const { found, unread } = await locate(shell, target, (definition, source) => {
    const { startIndex, endIndex } = extentOf(definition.node, source);
    const from = lineStart(source.text, startIndex);
    const code = source.text.slice(source.text.slice(from, startIndex).trim() ? startIndex : from, endIndex);
    return `${label(definition, source)}\n${code.replaceAll('\r\n', '\n')}`;
  });
  return [found.join('\n\n') || notFound(target), ...unreadNote(unread)].join('\n');
}

export async function references(shell: Shell, { name, path }: Target): Promise<string> {
  const word = name.at(-1) ?? '';
  const { sources, unread, others } = await search(shell, { words: [word], under: path });
  const lines = await usesIn(sources, word);
  const unparsed = others.length > 0 ? [`The name is also in files that this tool cannot parse: ${few(others)}`] : [];
  return [lines.join('\n') || 'No references.', `[${BY_NAME}]`, ...unparsed, ...unreadNote(unread)].join('\n');
}

/** The lines that refer to `word`, without the references that `ignores` picks. */
export async function usesIn(
  sources: Source[],
  word: string,
  ignores = (_source: Source, _reference: Span) => false,
): Promise<string[]> {
  const found = [];
  for (const source of sources) found.push((await referencesIn(source, word)).filter((one) => !ignores(source, one)));
  return [...new Set(found.flat().map(({ shown }) => shown))];
}

const lineOf = ({ name }: Definition): number => name.startPosition.row + 1;

export const label = (definition: Definition, { path }: Source): string =>
  `${path}:${lineOf(definition)}: ${definition.path.join('.')}`;

export const notFound = ({ name, path, line }: Target): string =>
  `No definition of ${name.join('.')} was found${path ? ` in ${path}` : ''}${line ? ` at line ${line}` : ''}.`;

export function few(paths: string[]): string {
  const more = paths.length > MAX_NAMED ? ` and ${paths.length - MAX_NAMED} more` : '';
  return paths.slice(0, MAX_NAMED).join(', ') + more;
}

export function unreadNote(unread: string[]): string[] {
  return unread.length > 0
    ? [`Too many or too large files hold the name. These were not examined: ${few(unread)}`]
    : [];
}
