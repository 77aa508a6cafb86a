import type { Readable, Writable } from 'node:stream';

export interface Command {
  /** Run by `bash -c`. */
  script: string;
  /** The host folder to work in. The command sees it at `WORKSPACE`, whichever folder it is. */
  dir: string;
  readOnly?: boolean;
  /** A host folder to serve as the home folder, where package caches live. Commands that share one trust each other. */
  home: string;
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
  run(command: Command): Promise<Finished>;
  start(command: Omit<Command, 'stdin'>): Started;
  close(): Promise<void>;
}

export const WORKSPACE = '/workspace';

/** The message says how to get a working sandbox. */
export class SandboxUnavailable extends Error {}
