import { z } from 'zod';
import type { Command, Finished } from '../../sandbox/sandbox.ts';

/** The most that one call may add to the conversation. */
export const MAX_RESULT_BYTES = 24_000;

export interface ToolResult {
  text: string;
  isError: boolean;
}

/** Takes the model's input unchecked. Whatever the model got wrong comes back as a result, never as an exception. */
export type Tool = (input: unknown) => Promise<ToolResult>;

/** Runs a command in the sandbox, in the assignment's working copy. */
export type Shell = (
  command: Pick<Command, 'script' | 'stdin' | 'env' | 'timeoutSeconds' | 'maxOutputBytes'>,
) => Promise<Finished>;

export const success = (text: string): ToolResult => ({ text, isError: false });
export const failure = (text: string): ToolResult => ({ text, isError: true });

export function defineTool<Input>(schema: z.ZodType<Input>, run: (input: Input) => Promise<ToolResult>): Tool {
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
