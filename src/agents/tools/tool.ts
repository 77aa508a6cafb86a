import * as z from 'zod';
import { BoundedOutput } from '../../sandbox/output.ts';
import type { Command, Finished } from '../../sandbox/sandbox.ts';

/** The most that one call may add to the conversation. */
export const MAX_RESULT_BYTES = 24_000;

export const COMMAND_MINUTES = 10;

export interface ToolResult {
  text: string;
  isError: boolean;
}

/** JSON Schema, within the keywords that the API takes. */
export type InputSchema = { type: 'object' } & Record<string, unknown>;

/** How a tool is offered to the model. */
export interface Offer {
  name: string;
  /** The model knows the first two without being told. */
  definition: 'bash' | 'editor' | { description: string; schema: InputSchema };
}

export interface Tool extends Offer {
  /** Takes the model's input unchecked. Whatever the model got wrong comes back as a result, never as an exception. */
  run(input: unknown): Promise<ToolResult>;
}

/** Runs a command in the sandbox, in the assignment's working copy. */
export type Shell = (
  command: Pick<Command, 'script' | 'stdin' | 'env' | 'timeoutSeconds' | 'maxOutputBytes'>,
) => Promise<Finished>;

export const success = (text: string): ToolResult => ({ text, isError: false });
export const failure = (text: string): ToolResult => ({ text, isError: true });

export const MAY_NOT_EDIT = failure('Your role cannot edit files. Report what should change.');

/** Cut in the middle, as a command's output is. */
export function bounded(text: string, bytes = MAX_RESULT_BYTES): string {
  const output = new BoundedOutput(bytes);
  output.add(Buffer.from(text));
  return output.text();
}

export function checked<Input>(schema: z.ZodType<Input>, run: (input: Input) => Promise<ToolResult>): Tool['run'] {
  return async (input) => {
    const parsed = schema.safeParse(input);
    return parsed.success ? run(parsed.data) : failure(z.prettifyError(parsed.error));
  };
}

/** Text that a process can be started with. */
export const argumentSchema = z
  .string()
  .min(1)
  .refine((text) => !text.includes('\0'), 'must not hold a NUL character');
