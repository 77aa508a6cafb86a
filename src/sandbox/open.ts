import { setMaxListeners } from 'node:events';
import { mkdir, mkdtemp, realpath, rm } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { PassThrough } from 'node:stream';
import type { WorkSettings } from '../core/job/job.ts';
import { bubblewrap } from './bubblewrap.ts';
import type { Confinement, Mechanism, Pipes } from './confinement.ts';
import { isWithin } from './host-view.ts';
import { AllowedHosts } from './hosts.ts';
import { pathFolders } from './programs.ts';
import { Registries } from './registries/registries.ts';
import { type Command, type Finished, type Place, type Sandbox, SandboxUnavailable, type Started } from './sandbox.ts';
import { seatbelt } from './seatbelt/index.ts';
import { findOutage } from './services.ts';

/** What a project's config lets into the sandbox. */
export interface Access extends Partial<Pick<WorkSettings, 'env' | 'services' | 'registries'>> {
  /** What commands may reach besides the public package registries: `name`, `*.name` or `name:port`. */
  hosts: string[];
  /** Those of `hosts` that the machine's user has not let lead into a private network. */
  publicOnly?: string[];
}

export function accessOf({ network, env, services, registries }: WorkSettings): Access {
  return { hosts: network, env, services, registries };
}

export interface SandboxOptions extends Access {
  /** A host folder in which the sandbox keeps a few files until it is closed. */
  scratch: string;
  /** The user's working trees. No command sees anything of them, even a folder that is on PATH. */
  hidden?: string[];
}

const MECHANISMS: Partial<Record<NodeJS.Platform, Mechanism>> = { linux: bubblewrap, darwin: seatbelt };

/**
 * Throws `SandboxUnavailable` unless every token is set, every service listens and a trial command runs.
 * Nothing ever runs outside the sandbox instead.
 */
export async function openSandbox(options: SandboxOptions): Promise<Sandbox> {
  const { scratch, hosts, hidden = [], env = {}, services = [] } = options;
  const mechanism = MECHANISMS[process.platform];
  if (!mechanism) {
    throw new SandboxUnavailable(
      `Orchestrate runs commands only in a sandbox, and has one for Linux and macOS but none for ${process.platform}. Use a Linux virtual machine, or WSL 2 on Windows.`,
    );
  }
  const allowed = new AllowedHosts([...hosts, ...services.map((port) => `localhost:${port}`)], options.publicOnly);
  const registries = await Registries.open(options.registries ?? []);
  if (mechanism === seatbelt && registries.local.length > 0) {
    throw new SandboxUnavailable(
      `On macOS commands share the machine's loopback, so no token can be added for ${registries.local[0]}. Use a Linux virtual machine, or a registry on another host.`,
    );
  }
  const outage = await findOutage(services);
  if (outage) throw new SandboxUnavailable(outage);
  await mkdir(scratch, { recursive: true });
  const folder = await realpath(await mkdtemp(resolve(scratch, 'sandbox-')));
  let sandbox: Sandbox | undefined;
  try {
    const confinement = await mechanism.open({ scratch, folder, hidden, env, hosts: allowed, registries });
    sandbox = new OpenSandbox(folder, confinement, services, registries.secrets);
    const trial = { script: 'true', dir: folder, home: join(folder, 'home'), timeoutSeconds: 60, maxOutputBytes: 2000 };
    const { exitCode, output } = await sandbox.run(trial);
    if (exitCode !== 0) throw new Error(`A trial command failed: ${output}`);
    return sandbox;
  } catch (error) {
    await (sandbox?.close() ?? rm(folder, { recursive: true, force: true }));
    throw mechanism.unavailable((error as Error).message);
  }
}

/** Keeps track of the commands that run, on whichever platform. */
class OpenSandbox implements Sandbox {
  readonly secrets: string[];
  readonly #services: number[];
  readonly #folder: string;
  readonly #confinement: Confinement;
  readonly #running = new Set<Promise<Finished>>();
  readonly #closing = new AbortController();

  constructor(folder: string, confinement: Confinement, services: number[], secrets: string[]) {
    this.secrets = secrets;
    this.#services = services;
    this.#folder = folder;
    this.#confinement = confinement;
    setMaxListeners(0, this.#closing.signal);
  }

  inside(place: Place): Place {
    return this.#confinement.inside(place);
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
    this.#confinement.close();
    await rm(this.#folder, { recursive: true, force: true });
  }

  #track(running: Promise<Finished>): Promise<Finished> {
    const finished = running.finally(() => this.#running.delete(finished));
    this.#running.add(finished);
    return finished;
  }

  async #run(command: Command, stopping: AbortSignal, pipes?: Pipes): Promise<Finished> {
    this.#closing.signal.throwIfAborted();
    protectPrograms(command);
    await mkdir(command.home, { recursive: true });
    const { refusals, ...finished } = await this.#confinement.run(command, stopping, pipes);
    if (finished.exitCode === 0) return finished;
    const outage = await findOutage(this.#services);
    // Most clients show only the status of a refused CONNECT, which does not say what to do.
    const notes = [...refusals, ...(outage ? [outage] : [])].map((message) => `\n[${message}]`);
    return { ...finished, output: finished.output + notes.join(''), ...(outage && { outage }) };
  }
}

function protectPrograms({ dir, home, readOnly }: Command): void {
  const writable = readOnly ? [home] : [home, dir];
  const exposed = pathFolders().find((path) => writable.some((folder) => isWithin(path, resolve(folder))));
  if (exposed) {
    throw new Error(
      `A command could replace the worker's programs in ${exposed}. Take it off PATH, or work in a copy.`,
    );
  }
}
