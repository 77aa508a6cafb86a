import type { Node } from 'web-tree-sitter';
import { isComment } from './extent.ts';
import { excerpt, Refusal, type Source, type Span, withTree } from './source.ts';

export interface Edit extends Span {
  /** With LF for line endings. */
  text: string;
}

/** The source after the edit, and where the new text lies in it. A file's line endings go by its first line. */
export function apply(source: Source, edit: Edit): { edited: Source; span: Span } {
  const { text } = source;
  const inserted = text[text.indexOf('\n') - 1] === '\r' ? edit.text.replaceAll('\n', '\r\n') : edit.text;
  return {
    edited: { ...source, text: text.slice(0, edit.startIndex) + inserted + text.slice(edit.endIndex) },
    span: { startIndex: edit.startIndex, endIndex: edit.startIndex + inserted.length },
  };
}

/** The file's new text, unless it has a syntax error that is the edit's doing. */
export async function applyIfSound(source: Source, edit: Edit): Promise<string> {
  const { edited, span } = apply(source, edit);
  const errorsIn = (file: Source) =>
    withTree(file, (root) =>
      [...unparsed(root), ...(file.language.grammar === 'python' ? misindented(root) : [])].map((node) => ({
        at: node.startIndex,
        line: node.startPosition.row + 1,
      })),
    );
  const before = await errorsIn(source);
  const after = await errorsIn(edited);
  const inside = after.find(({ at }) => span.startIndex <= at && at < span.endIndex);
  const added =
    inside ?? (after.length > before.length ? (after.find(({ at }) => at >= span.startIndex) ?? after[0]) : undefined);
  if (added) {
    throw new Refusal(`That would leave a syntax error at line ${added.line}: ${excerpt(edited.text, added.at)}`);
  }
  return edited.text;
}

function unparsed(root: Node): Node[] {
  const errors = [];
  const pending = root.hasError ? [root] : [];
  for (let node = pending.pop(); node; node = pending.pop()) {
    const faulty = node.children.filter((child) => child.hasError || child.isMissing);
    // A missing token can be hidden, and show only in its parent.
    if (node.isError || faulty.length === 0) errors.push(node);
    for (const child of faulty.reverse()) pending.push(child);
  }
  return errors;
}

/** Python's grammar lets an empty block and a stray indent pass. */
function misindented(root: Node): Node[] {
  return root.descendantsOfType('block').flatMap((block) => {
    const statements = block.namedChildren.filter((node) => !isComment(node));
    const [first] = statements;
    if (!first) return [block];
    const opensLine = (node: Node, index: number) => node.startPosition.row !== statements[index - 1]?.endPosition.row;
    return statements.filter(opensLine).filter((node) => node.startPosition.column !== first.startPosition.column);
  });
}
