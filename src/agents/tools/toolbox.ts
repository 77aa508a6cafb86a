import { z } from 'zod';
import { writes } from '../../core/team.ts';
import { type Sandbox, WORKSPACE } from '../../sandbox/sandbox.ts';
import type { Assignment, Ending } from '../agent.ts';
import { bashTool, COMMAND_MINUTES } from './bash.ts';
import { editorTool } from './editor.ts';
import { countRepeats } from './repeats.ts';
import { failure, type Shell, success, type Tool, type ToolResult } from './tool.ts';

export const TOOL_NAMES = { bash: 'bash', editor: 'str_replace_based_edit_tool', report: 'report' } as const;

const REPORT_TRIES = 3;
const MAX_PROBLEM_CHARACTERS = 4000;
const REPEATS = { warn: 3, fail: 5 };

/** What a model must know about its tools, where they differ from what it is used to. */
export function toolNotes({ role, readOnly }: Pick<Assignment<unknown>, 'role' | 'readOnly'>): string {
  return [
    `The repository is at ${WORKSPACE}${readOnly ? ', read-only' : ''}.`,
    !writes(role) && 'You may view files, but not edit them.',
    role.tools.includes('shell') &&
      `Each bash command is a fresh process that starts there and is killed after ${COMMAND_MINUTES} minutes: no cd, variable, background process or file in /tmp carries over.`,
    'Long output is cut in the middle. Nobody can answer questions. End by calling report.',
  ]
    .filter(Boolean)
    .join(' ');
}

export interface Toolbox<Report> {
  /** Await each call before the next: two edits at once would lose one. `ending` is set when the call ends the work. */
  call(name: string, input: unknown): Promise<ToolResult & { ending?: Ending<Report> }>;
}

/** The tools of one assignment. No command runs past `deadline`. */
export function openToolbox<Report>(
  assignment: Assignment<Report>,
  sandbox: Sandbox,
  deadline: number,
): Toolbox<Report> {
  const { dir, home, visible, role, readOnly, report } = assignment;
  const shell: Shell = (command) => {
    const secondsLeft = Math.max(1, Math.ceil((deadline - Date.now()) / 1000));
    const timeoutSeconds = Math.min(command.timeoutSeconds, secondsLeft);
    return sandbox.run({ ...command, timeoutSeconds, dir, home, visible, readOnly });
  };
  const tools = new Map<string, Tool>();
  if (role.tools.includes('shell')) tools.set(TOOL_NAMES.bash, bashTool(shell));
  if (role.tools.includes('read') || writes(role)) tools.set(TOOL_NAMES.editor, editorTool(shell, writes(role)));
  const repeats = countRepeats();
  let refusedReports = 0;

  function handIn(input: unknown): ToolResult & { ending?: Ending<Report> } {
    const parsed = report.schema.safeParse(input);
    const problems = parsed.success ? (report.problems?.(parsed.data) ?? []) : [z.prettifyError(parsed.error)];
    if (parsed.success && problems.length === 0) {
      return { ...success('Received.'), ending: { kind: 'reported', report: parsed.data } };
    }
    const list = problems.join('\n').slice(0, MAX_PROBLEM_CHARACTERS);
    const result = failure(`${list}\nMend this and call report again, with the whole report.`);
    if (++refusedReports < REPORT_TRIES) return result;
    return { ...result, ending: { kind: 'failed', reason: `No valid report in ${REPORT_TRIES} tries: ${list}` } };
  }

  return {
    async call(name, input) {
      if (name === TOOL_NAMES.report) return handIn(input);
      const result = (await tools.get(name)?.(input)) ?? failure(`There is no tool named ${name}.`);
      const count = repeats([name, input], result.text);
      if (count < REPEATS.warn) return result;
      const circles = `the same ${name} call ${count} times with the same result`;
      if (count >= REPEATS.fail) return { ...result, ending: { kind: 'failed', reason: `The agent made ${circles}.` } };
      return { ...result, text: `${result.text}\n[You have made ${circles}. Try another way, or report.]` };
    },
  };
}
