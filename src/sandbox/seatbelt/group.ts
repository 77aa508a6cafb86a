import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Pipes, watch } from '../confinement.ts';
import { BoundedOutput } from '../output.ts';
import type { Command, Finished } from '../sandbox.ts';

// The first line stays outside the sandbox, and ends the group if the worker dies and so closes descriptor 3.
const LAUNCH = `{ read -r _ <&3; kill -KILL 0; } >/dev/null 2>&1 &
exec "$@" 3<&-`;

/** A process that has left the group may hold the output open for ever. */
const DRAIN_MS = 2000;

/** Runs a command line as a process group, and kills the whole group when its leader ends. */
export async function runGroup(
  line: string[],
  command: Command,
  stopping: AbortSignal,
  pipes?: Pipes,
): Promise<Finished> {
  const child = spawn('/bin/bash', ['--norc', '-c', pipes ? LAUNCH : `${LAUNCH} >&2`, 'bash', ...line], {
    env: {},
    cwd: command.dir,
    detached: true,
    stdio: ['pipe', 'pipe', 'pipe', 'pipe'],
  });
  await once(child, 'spawn').catch((error) => {
    throw new Error(`The sandbox did not start in ${command.dir}: ${error.message}`);
  });
  const output = new BoundedOutput(command.maxOutputBytes);
  child.stderr.on('data', (chunk: Uint8Array) => output.add(chunk));
  // A command need not read its input.
  child.stdin.on('error', () => {});
  if (pipes) {
    pipes.stdin.pipe(child.stdin);
    child.stdout.pipe(pipes.stdout);
  } else child.stdin.end(command.stdin);

  const { state, over, end } = watch(command, stopping);
  const exited = once(child, 'exit').finally(end);
  const closed = once(child, 'close');
  await over;
  killGroup(Number(child.pid));
  await exited;
  if (state.killed) child.stdout.unpipe().resume();
  await Promise.race([closed, sleep(DRAIN_MS, null, { ref: false })]);
  for (const stream of child.stdio) stream?.destroy();
  pipes?.stdout.end();
  return { exitCode: state.killed ? null : child.exitCode, timedOut: state.timedOut, output: output.text() };
}

function killGroup(leader: number): void {
  try {
    process.kill(-leader, 'SIGKILL');
  } catch (error) {
    // macOS answers EPERM for a group that has only dead processes left.
    if (!['ESRCH', 'EPERM'].includes((error as NodeJS.ErrnoException).code ?? '')) throw error;
  }
}
