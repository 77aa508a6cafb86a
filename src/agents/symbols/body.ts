import type { Node } from 'web-tree-sitter';
import { assignedTo, definitionsIn, holdsFunction } from './definitions.ts';
import { apply, type Edit } from './edit.ts';
import { isComment } from './extent.ts';
import { holds, indentOf, leadUpTo, Refusal, type Source, type Span, withTree } from './source.ts';

/** What a new body takes the place of: the inside of a pair of braces, a Python block, or a value. */
export interface Body extends Span {
  kind: 'braces' | 'block' | 'value';
  /** The indentation of the definition, and that of a statement in it. */
  outer: string;
  inner: string;
  owner: { type: string; name: string };
}

const STRINGS = ['string', 'template_string', 'string_literal', 'raw_string_literal'];

export function bodyOf(node: Node, name: Node, { text, language }: Source): Body | null {
  const holder = holdsFunction(node) ? assignedTo(node) : node;
  const block = holder?.childForFieldName('body') ?? membersOf(node);
  const outer = indentOf(leadUpTo(text, name.startIndex));
  const firstInside = block?.namedChildren.find((one) => leadUpTo(text, one.startIndex).trim() === '');
  const step = /^([ \t]+)[^\s*]/m.exec(text)?.[1] ?? (language.grammar === 'go' ? '\t' : '    ');
  const found = firstInside ? leadUpTo(text, firstInside.startIndex) : '';
  const inner = found.length > outer.length ? found : outer + step;
  const common = { outer, inner, owner: { type: node.type, name: name.text } };

  if (block && language.grammar === 'python') {
    const colon = node.children.find(({ type }) => type === ':');
    const remark = colon?.nextSibling;
    const head = remark && isComment(remark) && remark.startPosition.row === colon.endPosition.row ? remark : colon;
    return head ? { ...common, kind: 'block', startIndex: visibleEnd(head), endIndex: visibleEnd(block) } : null;
  }
  const opening = block?.type === 'object' ? null : block?.children.find(({ type }) => type === '{');
  if (block && opening)
    return { ...common, kind: 'braces', startIndex: opening.endIndex, endIndex: block.endIndex - 1 };
  const value = block ?? assignedTo(node) ?? (node.type.startsWith('type_') ? node.childForFieldName('type') : null);
  return value && { ...common, kind: 'value', startIndex: value.startIndex, endIndex: value.endIndex };
}

/** The grammars have no `body` for Go's structs and interfaces, or for Rust's macros. */
function membersOf(node: Node): Node | null {
  if (node.type === 'macro_definition') return node;
  const type = node.type === 'type_spec' ? node.childForFieldName('type') : null;
  if (type?.type === 'struct_type') return type.lastNamedChild;
  return type?.type === 'interface_type' ? type : null;
}

/** Python's comments take in the CR of their line's end. */
const visibleEnd = (node: Node): number => node.startIndex + node.text.trimEnd().length;

/** Puts `code` in the body's place, indented to fit. The lines of a string keep their own indentation. */
export async function replacementOf(body: Body, code: string, source: Source): Promise<Edit> {
  const given = code.trimEnd().split(/\r?\n/);
  const lines = given.slice(
    Math.max(
      0,
      given.findIndex((line) => line.trim()),
    ),
  );
  if (!code.trim() && body.kind !== 'braces') throw new Refusal('The body cannot be empty.');
  const moved = shift(lines, body);
  const frame = (chosen: string[]): Edit => ({ ...body, text: framed(chosen.join('\n'), body) });

  const { edited, span } = apply(source, frame(moved));
  const firstRow = source.text.slice(0, body.startIndex).split('\n').length - (body.kind === 'value' ? 1 : 0);
  const quoted = await withTree(edited, (root) => {
    refuseMisfit(root, edited, span, body);
    return rowsInStrings(root, span);
  });
  return frame(moved.map((line, index) => (quoted.has(firstRow + index) ? (lines[index] ?? line) : line)));
}

function shift(lines: string[], { kind, outer, inner }: Body): string[] {
  // A value starts in the middle of a line, so only a closing bracket tells how far in it was written.
  const gauge = (kind === 'value' ? lines.at(-1) : lines[0]) ?? '';
  const isBracketed = /[([{]$/.test(lines[0] ?? '') && /^\s*[)\]}]/.test(gauge);
  if (kind === 'value' && !isBracketed) return lines;
  const from = indentOf(gauge);
  const to = kind === 'value' ? outer : inner;
  return lines.map((line) => (line.trim() && line.startsWith(from) ? to + line.slice(from.length) : line));
}

function framed(code: string, { kind, outer }: Body): string {
  if (kind === 'value') return code.trimStart();
  if (kind === 'block') return `\n${code}`;
  return code && `\n${code}\n${outer}`;
}

/** Two mistakes that are good syntax: a function nested in its old self, and code that spills out of its body. */
function refuseMisfit(root: Node, { language, text }: Source, span: Span, { owner }: Body): void {
  const namesakes = definitionsIn(root, { ...language.syntax, closures: [] }).filter(
    ({ node, name }) => node.type === owner.type && name.text === owner.name,
  );
  const endsBody = (node: Node): boolean => /^[\s;]*$/.test(text.slice(node.endIndex, span.endIndex));
  if (namesakes.some(({ node, name }) => holds(span, name) && endsBody(node))) {
    throw new Refusal('Give the body alone, without the signature. To change that, use the editor.');
  }
  if (!root.hasError && !namesakes.some(({ node }) => holds(node, span))) {
    throw new Refusal(`Part of that would lie outside ${owner.name}. Check its brackets and indentation.`);
  }
}

function rowsInStrings(root: Node, span: Span): Set<number> {
  const rows = new Set<number>();
  for (const node of root.descendantsOfType(STRINGS)) {
    if (!node.isNamed || !holds(span, node)) continue;
    const isDocstring = node.type === 'string' && node.parent?.type === 'expression_statement';
    if (!isDocstring) for (let row = node.startPosition.row + 1; row <= node.endPosition.row; row++) rows.add(row);
  }
  return rows;
}
