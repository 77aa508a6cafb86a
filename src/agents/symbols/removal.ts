import type { Node } from 'web-tree-sitter';
import type { Edit } from './edit.ts';
import { extentOf, isComment, statementOf } from './extent.ts';
import { leadUpTo, lineStart, type Source, type Span } from './source.ts';

/** Takes a definition out with all that belongs to it, and leaves its neighbours spaced as they were. */
export function removalOf(node: Node, source: Source): Edit {
  const statement = statementOf(node, source);
  const span = withPunctuation(extentOf(node, source), statement);
  const { parent } = statement;
  const emptiesBlock = parent?.type === 'block' && parent.namedChildren.filter((one) => !isComment(one)).length === 1;
  if (emptiesBlock && source.language.grammar === 'python') return { ...span, text: 'pass' };
  return { ...withSpacing(span, source.text), text: '' };
}

function withPunctuation({ startIndex, endIndex }: Span, statement: Node): Span {
  const { previousSibling: before, nextSibling: after } = statement;
  const endsList = before?.type === ',' && after?.type !== ',';
  if (
    endsList &&
    (statement.type === 'variable_declarator' || before.endPosition.row === statement.startPosition.row)
  ) {
    return { startIndex: before.startIndex, endIndex };
  }
  const last = after?.type === ',' || after?.type === ';' ? after : statement;
  const remark = last.nextSibling;
  const trails = remark && isComment(remark) && remark.startPosition.row === last.endPosition.row;
  const end = trails ? remark : last;
  return { startIndex, endIndex: end.startIndex + end.text.trimEnd().length };
}

function withSpacing({ startIndex, endIndex }: Span, text: string): Span {
  const rest = text.slice(endIndex);
  const [restOfLine = '', lineEnd] = /^[ \t]*(\r?\n|$)?/.exec(rest) ?? [];
  if (leadUpTo(text, startIndex).trim() !== '' || lineEnd === undefined) {
    const spaces = lineEnd === undefined ? restOfLine.length : 0;
    return { startIndex, endIndex: endIndex + spaces };
  }

  const lines = { startIndex: lineStart(text, startIndex), endIndex: endIndex + restOfLine.length };
  const earlier = text.slice(0, lines.startIndex).trimEnd();
  const later = text.slice(lines.endIndex).trimStart();
  const above = earlier ? text.indexOf('\n', earlier.length) + 1 : lines.startIndex;
  const below = later ? lineStart(text, text.length - later.length) : text.length;
  // One of the two gaps goes: the upper at the end of a block, the lower at its start, and otherwise the smaller.
  const isLast = later === '' || /^[})]/.test(later);
  const isFirst = earlier === '' || /[{(:]$/.test(earlier);
  const upperGoes = isLast || (!isFirst && lines.startIndex - above < below - lines.endIndex);
  return upperGoes ? { ...lines, startIndex: above } : { ...lines, endIndex: below };
}
