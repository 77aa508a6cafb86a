import type { Node } from 'web-tree-sitter';
import { definitionsIn, isOnlyScope } from './definitions.ts';
import { excerpt, type Source, type Span, withTree } from './source.ts';

export interface Reference extends Span {
  /** `path:line: text` */
  shown: string;
}

/** Every identifier that reads `name`, except the names of definitions. Nothing here knows of scopes or types. */
export function referencesIn(source: Source, name: string): Promise<Reference[]> {
  const { path, language, text } = source;
  return withTree(source, (root) => {
    const definitions = definitionsIn(root, language.syntax).filter((one) => !isOnlyScope(one));
    const defined = new Set(definitions.map((one) => one.name.startIndex));
    const found: Reference[] = [];
    let line = 1;
    let lineEnd = text.indexOf('\n');
    for (let startIndex = text.indexOf(name); startIndex !== -1; startIndex = text.indexOf(name, startIndex + 1)) {
      const span = { startIndex, endIndex: startIndex + name.length };
      const node = root.descendantForIndex(span.startIndex, span.endIndex);
      if (!node || defined.has(startIndex) || !isUse(node, span, text)) continue;
      for (; lineEnd !== -1 && lineEnd < startIndex; line++) lineEnd = text.indexOf('\n', lineEnd + 1);
      found.push({ ...span, shown: `${path}:${line}: ${excerpt(text, startIndex)}` });
    }
    return found;
  });
}

function isUse(node: Node, { startIndex, endIndex }: Span, text: string): boolean {
  if (node.type === 'string_content') {
    // Rust's formatting macros take names from their string: `println!("{name}")`.
    const braced = text[startIndex - 1] === '{' && '}:'.includes(text[endIndex] ?? '');
    return braced && node.parent?.parent?.type === 'token_tree';
  }
  if (node.startIndex !== startIndex || node.endIndex !== endIndex) return false;
  // In a Rust macro, a name such as `default` is parsed as a keyword.
  return node.type.includes('identifier') || node.parent?.type === 'token_tree';
}
