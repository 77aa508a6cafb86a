import { transformJSONSchema } from '@anthropic-ai/sdk/lib/transform-json-schema';
import * as z from 'zod';
import { type McpServer, writes } from '../../core/job/team.ts';
import type { Sandbox } from '../../sandbox/sandbox.ts';
import type { Assignment, Ending } from '../agent.ts';
import type { Stopped } from '../endings.ts';
import { withPrograms } from '../outside/program.ts';
import { bashTool } from './bash.ts';
import { editorTool } from './editor.ts';
import type { Servers } from './mcp/servers.ts';
import { countRepeats } from './repeats.ts';
import { symbolsTool } from './symbols.ts';
import { COMMAND_MINUTES, failure, type Offer, type Shell, success, type Tool, type ToolResult } from './tool.ts';

export const REPORT_TOOL = 'report';

const REPORT_TRIES = 3;
const MAX_PROBLEM_CHARACTERS = 4000;
const MAX_SERVER_ERROR_BYTES = 1200;
const REPEATS = { warn: 3, fail: 5 };

export interface Toolbox<Report> {
  offers: Offer[];
  /** What a model must know about its tools, where they differ from what it is used to. */
  notes: string[];
  /** Await each call before the next: two edits at once would lose one. `ending` is set when the call ends the work. */
  call(name: string, input: unknown): Promise<ToolResult & { ending?: Ending<Report> }>;
  /** Returns once no process of a server is left. */
  close(): Promise<void>;
}

export interface ToolboxOptions {
  sandbox: Sandbox;
  /** Epoch milliseconds. No process runs past it. */
  deadline: number;
  mcp: McpServer[];
}

/** The tools that an assignment's role lists, unless one of its MCP servers does not start. */
export async function openToolbox<Report>(
  assignment: Assignment<Report>,
  options: ToolboxOptions,
): Promise<Toolbox<Report> | Stopped> {
  const { report } = assignment;
  const offer = reportOffer(report.schema);
  const servers = await startServers(assignment, options);
  if ('stop' in servers) return servers;
  const tools = new Map([...ownTools(assignment, options), ...servers.tools].map((tool) => [tool.name, tool]));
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
    offers: [...tools.values(), offer],
    notes: [notesOn(assignment, options.sandbox.inside(assignment).dir), ...servers.notes],
    close: servers.close,
    async call(name, input) {
      if (name === REPORT_TOOL) return handIn(input);
      const result = (await tools.get(name)?.run(input)) ?? failure(`There is no tool named ${name}.`);
      const count = repeats([name, input], result.text);
      if (count < REPEATS.warn) return result;
      const circles = `the same ${name} call ${count} times with the same result`;
      if (count >= REPEATS.fail) return { ...result, ending: { kind: 'failed', reason: `The agent made ${circles}.` } };
      return { ...result, text: `${result.text}\n[You have made ${circles}. Try another way, or report.]` };
    },
  };
}

const secondsUntil = (deadline: number): number => Math.max(1, Math.ceil((deadline - Date.now()) / 1000));

function ownTools<Report>(assignment: Assignment<Report>, { sandbox, deadline }: ToolboxOptions): Tool[] {
  const { dir, home, visible, role, readOnly } = assignment;
  const shell: Shell = (command) => {
    const timeoutSeconds = Math.min(command.timeoutSeconds, secondsUntil(deadline));
    return sandbox.run({
      ...command,
      script: withPrograms(command.script, assignment),
      timeoutSeconds,
      dir,
      home,
      visible,
      readOnly,
    });
  };
  return [
    ...(role.tools.includes('shell') ? [bashTool(shell)] : []),
    ...(role.tools.includes('read') || writes(role) ? [editorTool(shell, writes(role))] : []),
    ...(role.tools.includes('symbols') ? [symbolsTool(shell, writes(role))] : []),
  ];
}

async function startServers<Report>(
  { dir, home, visible, role, readOnly }: Assignment<Report>,
  { sandbox, deadline, mcp }: ToolboxOptions,
): Promise<Servers | Stopped> {
  if (mcp.length === 0 || !role.tools.includes('mcp')) return { tools: [], notes: [], close: async () => {} };
  const { openServers } = await import('./mcp/servers.ts');
  const mayEdit = writes(role) && !readOnly;
  const place = { dir, home, visible, readOnly: !mayEdit, maxOutputBytes: MAX_SERVER_ERROR_BYTES };
  const start = ({ run, env }: McpServer) =>
    sandbox.start({ ...place, script: run, env, timeoutSeconds: secondsUntil(deadline) });
  return openServers(mcp, { start, mayEdit, deadline });
}

function reportOffer(report: z.ZodType): Offer {
  // The transform moves bounds, which the service refuses, into descriptions. `handIn` enforces them.
  const schema = { ...transformJSONSchema(z.toJSONSchema(report, { io: 'input' })), type: 'object' } as const;
  return { name: REPORT_TOOL, definition: { description: 'Hand in your result. This ends your work.', schema } };
}

function notesOn<Report>({ role, readOnly }: Assignment<Report>, dir: string): string {
  return [
    `The repository is at ${dir}${readOnly ? ', read-only' : ''}.`,
    !writes(role) && 'Your role cannot edit files.',
    role.tools.includes('shell') &&
      `Each bash command is a fresh process that starts there and is killed after ${COMMAND_MINUTES} minutes: ` +
        'no cd, variable, background process or file in $TMPDIR carries over.',
    'Long output is cut in the middle. End by calling report.',
  ]
    .filter(Boolean)
    .join(' ');
}
