import type { Readable, Writable } from 'node:stream';
import { afterAwake } from './awake.ts';
import type { AllowedHosts } from './hosts.ts';
import type { Registries } from './registries/registries.ts';
import type { Command, Finished, Sandbox, SandboxUnavailable } from './sandbox.ts';

/** The far ends of a started command's standard input and output. */
export interface Pipes {
  stdin: Readable;
  stdout: Writable;
}

/** Where commands may connect. */
export interface Reach {
  hosts: AllowedHosts;
  registries: Registries;
}

export interface Site extends Reach {
  scratch: string;
  /** The sandbox's own, by its real path. */
  folder: string;
  hidden: string[];
  /** The project's variables. */
  env: Record<string, string>;
}

/** A platform's part of one open sandbox. */
export interface Confinement extends Pick<Sandbox, 'inside'> {
  /** `refusals` are the proxy's messages about hosts that the command may not reach. */
  run(command: Command, stopping: AbortSignal, pipes?: Pipes): Promise<Finished & { refusals: string[] }>;
  close(): void;
}

export interface Mechanism {
  open(site: Site): Promise<Confinement>;
  unavailable(fault: string): SandboxUnavailable;
}

/** Says when a command's processes must go: at its timeout, when it is stopped, or when `end` is called. */
export function watch({ timeoutSeconds }: Command, stopping: AbortSignal) {
  const state = { killed: false, timedOut: false };
  let settle = () => {};
  const over = new Promise<void>((resolve) => {
    settle = resolve;
  });
  const cancel = afterAwake(timeoutSeconds * 1000, () => {
    state.timedOut = true;
    kill();
  });
  function end(): void {
    cancel();
    stopping.removeEventListener('abort', kill);
    settle();
  }
  function kill(): void {
    state.killed = true;
    end();
  }
  stopping.addEventListener('abort', kill);
  if (stopping.aborted) kill();
  return { state, over, end };
}
