import { execa } from 'execa';
import { withinAwake } from '../../sandbox/awake.ts';

export interface GitOptions {
  input?: string | Uint8Array;
  env?: Record<string, string>;
  /** Exit codes that are an answer, not an error, besides 0. */
  answers?: number[];
}

interface WorkTree {
  cwd?: string;
  env?: Record<string, string>;
}

const TIMEOUT_MS = 15 * 60_000;

/** All that git gets of the worker's environment: where programs are, and how the runner reaches the network. */
const INHERITED = /^(PATH|TMPDIR|(https?|all|no)_proxy|SSL_CERT_(FILE|DIR)|GIT_SSL_CA(INFO|PATH))$/i;

/** With no HOME and no config but its own, git has no hook, filter, monitor or diff program to run. */
const ISOLATED = {
  GIT_CONFIG_NOSYSTEM: '1',
  GIT_CONFIG_GLOBAL: '/dev/null',
  GIT_ATTR_NOSYSTEM: '1',
  GIT_TERMINAL_PROMPT: '0',
  GIT_AUTHOR_NAME: 'Orchestrate',
  GIT_AUTHOR_EMAIL: 'orchestrate@localhost',
  GIT_COMMITTER_NAME: 'Orchestrate',
  GIT_COMMITTER_EMAIL: 'orchestrate@localhost',
  LC_ALL: 'C',
};

/** Runs git on one git directory, which no untrusted code may have touched. */
export class Git {
  readonly directory: string;
  readonly #defaults: WorkTree;
  readonly #answers = new Map<string, Buffer>();

  constructor(directory: string, defaults: WorkTree = {}) {
    this.directory = directory;
    this.#defaults = defaults;
  }

  async run(args: string[], options: GitOptions = {}): Promise<{ exitCode: number; stdout: Buffer }> {
    const inherited = Object.fromEntries(Object.entries(process.env).filter(([name]) => INHERITED.test(name)));
    const { exitCode, stdout, stderr, shortMessage } = await withinAwake(TIMEOUT_MS, (cancelSignal) =>
      execa('git', args, {
        cwd: this.#defaults.cwd ?? this.directory,
        env: { ...inherited, ...ISOLATED, GIT_DIR: this.directory, ...this.#defaults.env, ...options.env },
        extendEnv: false,
        ...(options.input === undefined ? { stdin: 'ignore' } : { input: options.input }),
        encoding: 'buffer',
        stripFinalNewline: false,
        maxBuffer: 512 * 1024 * 1024,
        cancelSignal,
        reject: false,
      }),
    );
    if (exitCode === undefined || (exitCode !== 0 && !options.answers?.includes(exitCode))) {
      const said = Buffer.from(stderr ?? []).toString();
      throw new Error(`git ${args[0]} failed: ${said.trim() || shortMessage}`);
    }
    return { exitCode, stdout: Buffer.from(stdout.buffer, stdout.byteOffset, stdout.byteLength) };
  }

  /** For a question about objects named by hash alone, whose answer never changes. A job asks many of them again. */
  async fact(args: string[]): Promise<Buffer> {
    const key = args.join(' ');
    const answer = this.#answers.get(key) ?? (await this.run(args)).stdout;
    this.#answers.set(key, answer);
    return answer;
  }

  async text(args: string[], options?: GitOptions): Promise<string> {
    return (await this.run(args, options)).stdout.toString().trim();
  }

  async lines(args: string[], options?: GitOptions): Promise<string[]> {
    return (await this.text(args, options)).split('\n').filter(Boolean);
  }

  /** The output of a command run with `-z`. */
  async records(args: string[], options?: GitOptions): Promise<Raw[]> {
    return splitRecords((await this.run(args, options)).stdout);
  }
}

/** Bytes held one to a character, so that a file name that is not UTF-8 comes back from git as it went in. */
export type Raw = string;

export const bytesOf = (raw: Raw): Buffer => Buffer.from(raw, 'latin1');
export const textOf = (raw: Raw): string => bytesOf(raw).toString();
export const splitRecords = (bytes: Buffer): Raw[] => bytes.toString('latin1').split('\0').slice(0, -1);
export const joinRecords = (records: Raw[]): Buffer => bytesOf(records.map((record) => `${record}\0`).join(''));
