import type { List, Nodes } from 'mdast';
import { parseMarkdown } from '../core/text/markdown.ts';
import { printable, printableLines } from './printable.ts';
import { shortHash } from './text.ts';

/** How a comment command is typed in a shell. */
export interface Aim {
  /** What picks the run, as in ` --run 2`. */
  options: string;
  /** The task that a comment's thread would imply. */
  task?: string;
}

const FOR_A_TASK = ['retry', 'skip', 'approve', 'answer'];

/** One of the markdown views, as text for a terminal. */
export function plain(markdown: string, aim: Aim = { options: '' }): string {
  return printableLines(render(parseMarkdown(markdown), aim).replaceAll('\u200B', ''));
}

/** `/orchestrate retry <guidance>` as a shell takes it. */
export function asTyped(command: string, { options, task }: Aim): string {
  const [, verb, rest = ''] = /^\/orchestrate (\w+)(.*)$/.exec(command) ?? [];
  if (!verb) return command;
  const implied = task && FOR_A_TASK.includes(verb) ? ` ${task}` : '';
  return `orchestrate ${verb}${options}${implied}${rest.replace(/<(guidance|text|feedback)>/, '"$&"')}`;
}

function render(node: Nodes, aim: Aim): string {
  const inside = (): string[] => ('children' in node ? node.children.map((child) => render(child, aim)) : []);
  const blocks = (gap: string): string => inside().filter(Boolean).join(gap);
  switch (node.type) {
    case 'root':
    case 'footnoteDefinition':
      return blocks('\n\n');
    case 'listItem':
      return `${typeof node.checked === 'boolean' ? `[${node.checked ? 'x' : ' '}] ` : ''}${blocks('\n')}`;
    case 'blockquote':
      return blocks('\n\n').replace(/^/gm, '> ');
    case 'list':
      return listOf(node, inside());
    case 'table':
      return columns(node.children.map((row) => row.children.map((cell) => render(cell, aim)))).join('\n');
    case 'code':
      return node.lang === 'mermaid' ? '' : node.value.replace(/^/gm, '    ');
    case 'inlineCode':
      return `\`${asTyped(node.value, aim)}\``;
    case 'html':
      return node.value === '<br>' ? '\n' : (/<summary>(.*)<\/summary>/.exec(node.value)?.[1]?.concat(':') ?? '');
    case 'text':
      // GitHub shortens a commit's hash by itself.
      return node.value.replace(/(?<![\w/])[\da-f]{40}\b/g, shortHash);
    case 'break':
      return '\n';
    default:
      return 'value' in node ? node.value : inside().join('');
  }
}

function listOf({ ordered, start }: List, items: string[]): string {
  const entries = items.map((item, index) => {
    const mark = ordered ? `${(start ?? 1) + index}. ` : '- ';
    return mark + item.replaceAll('\n', `\n${' '.repeat(mark.length)}`);
  });
  return entries.join('\n');
}

/** Each row as a line, with its cells in columns. */
export function columns(rows: readonly string[][]): string[] {
  const widths: number[] = [];
  for (const row of rows) {
    for (const [index, cell] of row.entries()) widths[index] = Math.max(widths[index] ?? 0, cell.length);
  }
  return rows.map((row) => printable(row.map((cell, index) => cell.padEnd(widths[index] ?? 0)).join('  ')).trimEnd());
}
