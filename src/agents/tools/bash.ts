import * as z from 'zod';
import {
  argumentSchema,
  COMMAND_MINUTES,
  checked,
  failure,
  MAX_RESULT_BYTES,
  type Shell,
  success,
  type Tool,
} from './tool.ts';

const inputSchema = z.object({ command: argumentSchema.optional(), restart: z.boolean().optional() });

export function bashTool(shell: Shell): Tool {
  const run = checked(inputSchema, async ({ command, restart }) => {
    if (command === undefined) {
      return restart ? success('Every command already starts in a fresh shell.') : failure('Give a command.');
    }
    const { output, exitCode, timedOut } = await shell({
      script: command,
      timeoutSeconds: COMMAND_MINUTES * 60,
      maxOutputBytes: MAX_RESULT_BYTES,
    });
    if (exitCode === 0) return success(output.trim() ? output : '(no output)');
    const ending = timedOut
      ? 'Timed out and was killed. Run less at once, and nothing that waits for input or never ends.'
      : `Exit status ${exitCode ?? 'unknown: it was killed'}`;
    return failure(`${output}\n[${ending}]`.trimStart());
  });
  return { name: 'bash', definition: 'bash', run };
}
