import type { Readable, Writable } from 'node:stream';

export interface Place {
  /** The folder to work in. */
  dir: string;
  /** The folder to serve as the home folder, where package caches live. Commands that share one trust each other. */
  home: string;
}

/** Its folders are named as on the host. */
export interface Command extends Place {
  /** Run by `bash -c`, which may be version 3.2, with a `$TMPDIR` of its own. */
  script: string;
  readOnly?: boolean;
  /** It may listen on fixed ports. Where commands share a loopback, those that say so run one at a time. */
  alone?: boolean;
  /** More host folders to show, read-only, at their own paths. */
  visible?: string[];
  stdin?: string | Uint8Array;
  env?: Record<string, string>;
  timeoutSeconds: number;
  /** Output past this is cut from the middle as it arrives, with a line that says how much. */
  maxOutputBytes: number;
}

export interface Finished {
  /** Null when the command was killed. */
  exitCode: number | null;
  timedOut: boolean;
  /** Standard output and standard error, in the order written. */
  output: string;
  /** Set when the command failed while a listed service was down. It says what a person should do. */
  outage?: string;
}

/** A command that can be talked to while it runs. */
export interface Started {
  stdin: Writable;
  stdout: Readable;
  /** Its `output` is standard error alone. */
  finished: Promise<Finished>;
  /** Kills every process of the command. `finished` tells when they are gone. */
  stop(): void;
}

/** The one way to run anything untrusted. No process outlives its command. */
export interface Sandbox {
  /** The registries' tokens, to be kept out of logs and results. */
  readonly secrets: string[];
  /** The paths at which a command sees these host folders. */
  inside(place: Place): Place;
  run(command: Command): Promise<Finished>;
  start(command: Omit<Command, 'stdin'>): Started;
  close(): Promise<void>;
}

/** Where a command works on Linux. Code outside the sandbox asks `inside`. */
export const WORKSPACE = '/workspace';

/** The message says how to get a working sandbox. */
export class SandboxUnavailable extends Error {}
