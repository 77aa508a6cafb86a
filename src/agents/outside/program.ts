import { randomUUID } from 'node:crypto';
import { quoted } from '../../sandbox/quoted.ts';
import type { Command, Sandbox } from '../../sandbox/sandbox.ts';
import type { Assignment } from '../agent.ts';

const MAX_OUTPUT_BYTES = 1_000_000;
const MAX_ERROR_BYTES = 1500;

export interface Ran {
  exitCode: number | null;
  timedOut: boolean;
  stdout: string;
  /** The end of it. */
  stderr: string;
}

type Program = Pick<Command, 'script' | 'stdin' | 'env'> &
  Pick<Assignment<unknown>, 'dir' | 'home' | 'readOnly' | 'visible' | 'programs'>;

/** Runs a program in the sandbox until the deadline at most, and keeps its two outputs apart. */
export async function runProgram(sandbox: Sandbox, deadline: number, program: Program): Promise<Ran> {
  const { dir, home, readOnly, visible, stdin, env } = program;
  const mark = randomUUID();
  const errors = `"$TMPDIR"/${mark}`;
  const { output, ...ending } = await sandbox.run({
    script: `(${withPrograms(program.script, program)}\n) 2>>${errors}; status=$?; printf ${mark}; tail -c ${MAX_ERROR_BYTES} ${errors}; exit $status`,
    ...{ dir, home, readOnly, visible, stdin, env },
    timeoutSeconds: Math.max(1, Math.ceil((deadline - Date.now()) / 1000)),
    maxOutputBytes: MAX_OUTPUT_BYTES,
  });
  const at = output.lastIndexOf(mark);
  if (at === -1) return { ...ending, stdout: output, stderr: '' };
  return { ...ending, stdout: output.slice(0, at), stderr: output.slice(at + mark.length).trim() };
}

export function describeExit({ exitCode, stderr }: Ran): string {
  return `${exitCode === null ? 'was killed' : `ended with status ${exitCode}`}${stderr ? `: ${stderr}` : '.'}`;
}

export function withPrograms(script: string, { programs }: Pick<Program, 'programs'>): string {
  return programs ? `export PATH="$PATH":${quoted(programs)}; ${script}` : script;
}
