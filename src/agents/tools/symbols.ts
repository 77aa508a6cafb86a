import * as z from 'zod';
import { remove, replaceBody } from '../symbols/change.ts';
import { find, outline, references } from '../symbols/look-up.ts';
import { Refusal } from '../symbols/source.ts';
import { argumentSchema, bounded, checked, failure, MAY_NOT_EDIT, type Shell, success, type Tool } from './tool.ts';

const READING = ['outline', 'find', 'references'] as const;
const EDITING = ['replace_body', 'delete'] as const;

const NAME = /^[\p{ID_Continue}$#]+((\.|::)[\p{ID_Continue}$#]+)*$/u;
const path = argumentSchema.max(4096);
const target = {
  name: z
    .string()
    .max(500)
    .regex(NAME, 'Give a name or a path such as Class.method')
    .transform((name) => name.split(/\.|::/)),
  path: path.optional(),
  line: z.int().min(1).optional(),
};
const inputSchema = z.discriminatedUnion('command', [
  z.object({ command: z.literal('outline'), path }),
  z.object({ command: z.enum(['find', 'references', 'delete']), ...target }),
  z.object({ command: z.literal('replace_body'), ...target, body: z.string() }),
]);
type Input = z.infer<typeof inputSchema>;

const DESCRIPTIONS = {
  reading:
    'TS, JS, Python, Go, Rust and Java by symbol. outline: a file. find: definitions of name (f or Class.method) ' +
    'with source. references: its uses, by name, not type. path (file or folder) and line narrow it.',
  editing:
    ' replace_body: body is what goes inside its braces or block, or its value. delete: refuses while references remain.',
};

export function symbolsTool(shell: Shell, mayEdit: boolean): Tool {
  const text = { type: 'string' };
  const command = { enum: mayEdit ? [...READING, ...EDITING] : READING };
  return {
    name: 'symbols',
    definition: {
      description: DESCRIPTIONS.reading + (mayEdit ? DESCRIPTIONS.editing : ''),
      schema: {
        type: 'object',
        properties: { command, name: text, path: text, line: { type: 'integer' }, ...(mayEdit && { body: text }) },
        required: ['command'],
        additionalProperties: false,
      },
    },
    run: checked(inputSchema, async (input) => {
      const edits = EDITING.some((one) => one === input.command);
      if (edits && !mayEdit) return MAY_NOT_EDIT;
      try {
        return success(bounded(await perform(shell, input)));
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        return failure(bounded(`${edits ? 'Nothing was changed. ' : ''}${error.message}`));
      }
    }),
  };
}

function perform(shell: Shell, input: Input): Promise<string> {
  switch (input.command) {
    case 'outline':
      return outline(shell, input.path);
    case 'find':
      return find(shell, input);
    case 'references':
      return references(shell, input);
    case 'replace_body':
      return replaceBody(shell, input, input.body);
    case 'delete':
      return remove(shell, input);
  }
}
