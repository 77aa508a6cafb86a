import * as z from 'zod';
import { type SandboxedFile, sandboxedFile } from './files.ts';
import {
  argumentSchema,
  checked,
  failure,
  MAY_NOT_EDIT,
  type Shell,
  success,
  type Tool,
  type ToolResult,
} from './tool.ts';

const path = argumentSchema.max(4096);
const inputSchema = z.discriminatedUnion('command', [
  z.object({ command: z.literal('view'), path, view_range: z.tuple([z.int().min(1), z.int().min(-1)]).nullish() }),
  z.object({ command: z.literal('create'), path, file_text: z.string() }),
  z.object({ command: z.literal('str_replace'), path, old_str: z.string().min(1), new_str: z.string().nullish() }),
  z.object({ command: z.literal('insert'), path, insert_line: z.int().min(0), insert_text: z.string() }),
]);

export function editorTool(shell: Shell, mayEdit: boolean): Tool {
  const run = checked(inputSchema, async (input) => {
    if (input.command !== 'view' && !mayEdit) return MAY_NOT_EDIT;
    const file = sandboxedFile(shell, input.path);
    switch (input.command) {
      case 'view':
        return view(file, input.view_range ?? [1, -1]);
      case 'create':
        return create(file, input.file_text);
      case 'str_replace':
        return edit(file, (content) => replaceOnce(content, input.old_str, input.new_str ?? ''));
      case 'insert':
        return edit(file, (content) => insertAfter(content, input.insert_line, input.insert_text));
    }
  });
  return { name: 'str_replace_based_edit_tool', definition: 'editor', run };
}

async function view(file: SandboxedFile, [first, last]: [number, number]): Promise<ToolResult> {
  const shown = await file.show(first, last);
  if (shown.text.includes('\0')) return failure('This is a binary file.');
  return { ...shown, text: shown.text.replaceAll('\r\n', '\n') || '(nothing there)' };
}

async function create(file: SandboxedFile, text: string): Promise<ToolResult> {
  const old = await file.read();
  return save(file, encode(text, Buffer.isBuffer(old) && usesCrlf(old)));
}

async function edit(file: SandboxedFile, change: (content: Buffer) => Buffer | ToolResult): Promise<ToolResult> {
  const content = await file.read();
  const changed = Buffer.isBuffer(content) ? change(content) : content;
  return Buffer.isBuffer(changed) ? save(file, changed) : changed;
}

async function save(file: SandboxedFile, content: Buffer): Promise<ToolResult> {
  const written = await file.write(content);
  return written.isError ? written : success('Saved.');
}

// Edits splice bytes, so the rest of a file is untouched whatever its encoding.

function replaceOnce(content: Buffer, oldText: string, newText: string): Buffer | ToolResult {
  const usual = usesCrlf(content);
  for (const crlf of [usual, !usual]) {
    const old = encode(oldText, crlf);
    const at = content.indexOf(old);
    if (at === -1) continue;
    if (content.includes(old, at + 1)) return failure('old_str occurs more than once. Add lines around it.');
    // A match that begins at a line's LF must not leave the CR behind.
    if (!crlf && old[0] === LF && content[at - 1] === CR) continue;
    return Buffer.concat([content.subarray(0, at), encode(newText, crlf), content.subarray(at + old.length)]);
  }
  return failure('old_str is not in the file. View the file and copy the text exactly, with its whitespace.');
}

function insertAfter(content: Buffer, line: number, text: string): Buffer | ToolResult {
  let at = 0;
  for (let passed = 0; passed < line; passed++) {
    if (at === content.length) return failure(`insert_line must be from 0 to ${passed}.`);
    at = content.indexOf(LF, at) + 1 || content.length;
  }
  const lines = `${at > 0 && content[at - 1] !== LF ? '\n' : ''}${text}${text.endsWith('\n') ? '' : '\n'}`;
  return Buffer.concat([content.subarray(0, at), encode(lines, usesCrlf(content)), content.subarray(at)]);
}

const LF = 0x0a;
const CR = 0x0d;

/** A file goes by its first line. */
const usesCrlf = (content: Buffer): boolean => content[content.indexOf(LF) - 1] === CR;

const encode = (text: string, crlf: boolean): Buffer => Buffer.from(crlf ? text.replace(/\r?\n/g, '\r\n') : text);
