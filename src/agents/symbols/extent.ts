import type { Node } from 'web-tree-sitter';
import { leadUpTo, type Source, type Span } from './source.ts';

/** What one statement can declare several of. */
const LISTED = ['variable_declarator', 'type_spec', 'type_alias', 'const_spec', 'var_spec'];
const MARKERS = ['decorator', 'attribute_item'];
/** Comments that are about the file, however close to a definition they stand. */
const HEADER = /^(#!|\/[/*]!|\/\/\/ *<reference|#.*coding[:=])|copyright|SPDX-|@license|@file|@ts-(no)?check/i;

export const isComment = (node: Node): boolean => node.type.endsWith('comment');

/** The whole statement or member, with its `export`, its `const` or Python's decorators. */
export function statementOf(node: Node, source: Source): Node {
  const { parent } = node;
  if (!parent || !source.language.syntax.wrappers.includes(parent.type)) return node;
  const hasPeers = parent.namedChildren.filter(({ type }) => LISTED.includes(type)).length > 1;
  return hasPeers ? node : statementOf(parent, source);
}

/** From the doc comment, decorators and attributes to the end of the statement. */
export function extentOf(node: Node, source: Source): Span {
  const statement = statementOf(node, source);
  let first = statement;
  for (let before = previous(first); before; before = previous(before)) {
    if (MARKERS.includes(before.type)) first = before;
    else if (!isComment(before)) break;
    else if (documents(before, first, source.text)) first = before;
  }
  return { startIndex: first.startIndex, endIndex: statement.endIndex };
}

/** Python leaves the comments above a block's first statement outside the block. */
function previous(node: Node): Node | null {
  return node.previousSibling ?? (node.parent?.type === 'block' ? node.parent.previousSibling : null);
}

function documents(comment: Node, next: Node, text: string): boolean {
  // Rust's comments take in their line's end.
  const gap = text.slice(comment.startIndex + comment.text.trimEnd().length, next.startIndex);
  const touches = gap.trim() === '' && gap.split('\n').length <= 2;
  return touches && leadUpTo(text, comment.startIndex).trim() === '' && !HEADER.test(comment.text);
}
