import { setMaxListeners } from 'node:events';
import { mkdir, mkdtemp, rm } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { PassThrough } from 'node:stream';
import { type Environment, prepareEnvironment } from './environment.ts';
import { isWithin } from './host-view.ts';
import { AllowedHosts } from './hosts.ts';
import { ISOLATION, USER, unavailable } from './isolation.ts';
import { type Network, openNetwork } from './network.ts';
import { type Pipes, runConfined } from './process.ts';
import { locate, pathFolders } from './programs.ts';
import { type Command, type Finished, type Sandbox, type Started, WORKSPACE } from './sandbox.ts';

export interface SandboxOptions {
  /** A host folder in which the sandbox keeps a few files until it is closed. */
  scratch: string;
  /** What commands may reach besides the public package registries: `name`, `*.name` or `name:port`. */
  hosts: string[];
}

/** Throws `SandboxUnavailable` unless a trial command runs. Nothing ever runs outside the sandbox instead. */
export async function openSandbox({ scratch, hosts }: SandboxOptions): Promise<Sandbox> {
  const allowed = new AllowedHosts(hosts);
  await mkdir(scratch, { recursive: true });
  const folder = await mkdtemp(resolve(scratch, 'sandbox-'));
  const sandbox = new Bubblewrap(folder, prepareEnvironment(scratch, folder), allowed);
  try {
    const trial = { script: 'true', dir: folder, home: join(folder, 'home'), timeoutSeconds: 60, maxOutputBytes: 2000 };
    const { exitCode, output } = await sandbox.run(trial);
    if (exitCode !== 0) throw new Error(`A trial command failed: ${output}`);
    return sandbox;
  } catch (error) {
    await sandbox.close();
    throw unavailable((error as Error).message);
  }
}

class Bubblewrap implements Sandbox {
  readonly #folder: string;
  readonly #environment: Environment;
  readonly #hosts: AllowedHosts;
  readonly #idleNetworks: Network[] = [];
  readonly #running = new Set<Promise<Finished>>();
  readonly #closing = new AbortController();

  constructor(folder: string, environment: Environment, hosts: AllowedHosts) {
    this.#folder = folder;
    this.#environment = environment;
    this.#hosts = hosts;
    setMaxListeners(0, this.#closing.signal);
  }

  run(command: Command): Promise<Finished> {
    return this.#track(this.#run(command, this.#closing.signal));
  }

  start(command: Omit<Command, 'stdin'>): Started {
    const pipes = { stdin: new PassThrough(), stdout: new PassThrough() };
    const stopping = new AbortController();
    const finished = this.#track(this.#run(command, AbortSignal.any([this.#closing.signal, stopping.signal]), pipes));
    return { ...pipes, finished, stop: () => stopping.abort() };
  }

  async close(): Promise<void> {
    this.#closing.abort(new Error('The sandbox is closed.'));
    await Promise.allSettled(this.#running);
    for (const network of this.#idleNetworks.splice(0)) network.close();
    await rm(this.#folder, { recursive: true, force: true });
  }

  #track(running: Promise<Finished>): Promise<Finished> {
    const finished = running.finally(() => this.#running.delete(finished));
    this.#running.add(finished);
    return finished;
  }

  async #run(command: Command, stopping: AbortSignal, pipes?: Pipes): Promise<Finished> {
    this.#closing.signal.throwIfAborted();
    checkFolders(command);
    const bwrap = [locate('bwrap'), ...bwrapArguments(this.#environment, command)];
    await mkdir(command.home, { recursive: true });
    const network = this.#idleNetworks.pop() ?? (await openNetwork(this.#hosts));
    try {
      const finished = await runConfined([...network.enter, ...bwrap], command, stopping, pipes);
      // Most clients show only the status of a refused CONNECT, which does not say what to do.
      const refusals = network.reset().map((message) => `\n[${message}]`);
      return finished.exitCode === 0 ? finished : { ...finished, output: finished.output + refusals.join('') };
    } finally {
      this.#idleNetworks.push(network);
    }
  }
}

function checkFolders({ dir, home, readOnly, visible = [] }: Command): void {
  const covered = visible.find((path) => [WORKSPACE, USER.home].some((own) => isWithin(resolve(path), own)));
  if (covered) throw new Error(`The sandbox has its own folder at ${covered}. Move the host's to another path.`);
  const writable = readOnly ? [home] : [home, dir];
  const exposed = pathFolders().find((path) => writable.some((folder) => isWithin(path, resolve(folder))));
  if (exposed) {
    throw new Error(
      `A command could replace the worker's programs in ${exposed}. Take it off PATH, or work in a copy.`,
    );
  }
}

function bwrapArguments({ mounts, variables }: Environment, command: Command): string[] {
  const visible = (command.visible ?? []).map((path) => resolve(path));
  return [
    ...ISOLATION,
    ...mounts,
    ...visible.flatMap((path) => ['--ro-bind', path, path]),
    // Nothing is mounted inside these two, where a link left by an earlier command could steer it.
    ...['--bind', resolve(command.home), USER.home],
    ...[command.readOnly ? '--ro-bind' : '--bind', resolve(command.dir), WORKSPACE],
    ...['--chdir', WORKSPACE, '--clearenv'],
    ...Object.entries({ ...variables, ...command.env }).flatMap((pair) => ['--setenv', ...pair]),
  ];
}
