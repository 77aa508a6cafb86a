import type { Nodes, Root } from 'mdast';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { gfmFromMarkdown } from 'mdast-util-gfm';
import { gfm } from 'micromark-extension-gfm';

export function parseMarkdown(text: string): Root {
  return fromMarkdown(text, { extensions: [gfm()], mdastExtensions: [gfmFromMarkdown()] });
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

/** The text less its HTML comments, which the person who approves it cannot see. */
export function withoutHiddenText(markdown: string): string {
  const text = markdown.replace(/^\uFEFF/, '');
  let kept = '';
  let from = 0;
  for (const node of descendants(parseMarkdown(text))) {
    if (node.type !== 'html') continue;
    const { start, end } = span(node);
    kept += text.slice(from, start) + text.slice(start, end).replace(/<!--[\s\S]*?(-->|$)/g, '');
    from = end;
  }
  return kept + text.slice(from);
}
