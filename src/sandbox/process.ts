import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { execa } from 'execa';
import * as z from 'zod';
import { type Pipes, watch } from './confinement.ts';
import { BoundedOutput } from './output.ts';
import { systemProgram } from './programs.ts';
import type { Command, Finished } from './sandbox.ts';

const Status = z.object({ 'child-pid': z.int().min(2).optional(), 'exit-code': z.int().optional() });

// Node gives a child sockets, on which `> /dev/stderr` fails, so `cat` puts a real pipe in between.
// The loop closes descriptors that the worker inherited, which bubblewrap would pass on.
const LAUNCH = `exec > >(exec "$0" 3<&- 4<&- 5>&- 6>&-) 2>&1
cd /proc/self/fd && for fd in *; do ((fd > 6)) && exec {fd}>&-; done
cd / && exec "$@"`;

/**
 * Runs one command and returns once none of its processes is left.
 * `bwrap` is the command line up to and including the sandbox's mounts.
 */
export async function runConfined(
  bwrap: string[],
  command: Command,
  closing: AbortSignal,
  pipes?: Pipes,
): Promise<Finished> {
  // The script arrives as a file because one argument holds at most 128 kB.
  const input = command.stdin === undefined ? '/dev/null' : '/run/stdin';
  const redirect = pipes ? '>&6' : `<${input}`;
  const bash = systemProgram('bash');
  const start = [
    ...['--ro-bind-data', '3', '/run/script', '--ro-bind-data', '4', '/run/stdin', '--json-status-fd', '5'],
    ...['--remount-ro', '/', bash, '-c', `exec ${redirect} 6>&-; eval "$(</run/script)"`, 'bash'],
  ];
  const subprocess = execa(bash, ['--norc', '-c', LAUNCH, systemProgram('cat'), ...bwrap, ...start], {
    // Process 1 inside shows the environment that bubblewrap started with, whatever `--clearenv` does.
    extendEnv: false,
    env: {},
    cwd: '/',
    stdio: [
      pipes ? 'pipe' : 'ignore',
      'pipe',
      'ignore',
      Buffer.from(command.script),
      Buffer.from(command.stdin ?? ''),
      'pipe',
      'pipe',
    ],
    buffer: false,
    reject: false,
  });
  const output = new BoundedOutput(command.maxOutputBytes);
  subprocess.stdout.on('data', (chunk: Uint8Array) => output.add(chunk));
  if (pipes && subprocess.stdin) {
    pipes.stdin.pipe(subprocess.stdin);
    subprocess.stdio[6].pipe(pipes.stdout);
  }

  const { state, over, end } = watch(command, closing);
  let ended: Promise<void> | undefined;
  let exitCode: number | undefined;
  try {
    for await (const line of subprocess.iterable({ from: 'fd5' })) {
      const status = Status.parse(JSON.parse(line));
      const init = status['child-pid'];
      if (init !== undefined) ended = over.then(() => endNamespace(init));
      exitCode ??= status['exit-code'];
      if (exitCode !== undefined) end();
    }
  } finally {
    end();
    await ended;
    // Output that nobody reads must not hold up a command that was killed.
    if (state.killed) subprocess.stdio[6].unpipe().resume();
  }
  const { code, signal } = await subprocess;
  const { killed, timedOut } = state;
  if (killed || signal) return { exitCode: null, timedOut, output: output.text() };
  // bubblewrap reports an exit code only for a command that it started.
  if (exitCode === undefined) throw new Error(`The sandbox did not start: ${output.text().trim() || code}`);
  return { exitCode, timedOut, output: output.text() };
}

/** Process 1 of a namespace takes all the others with it, and is the last to go. */
async function endNamespace(init: number): Promise<void> {
  try {
    process.kill(init, 'SIGKILL');
    while (!/^State:\s+[ZX]/m.test(readFileSync(`/proc/${init}/status`, 'utf8'))) await sleep(1);
  } catch (error) {
    if (!['ESRCH', 'ENOENT'].includes((error as NodeJS.ErrnoException).code ?? '')) throw error;
  }
}
