import { existsSync } from 'node:fs';
import { copyFile, mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { isAbsolute, join } from 'node:path';
import { Git } from './git.ts';

export interface Remote {
  /** A URL, or the absolute path of a repository on this machine. It is only read. */
  url: string;
  token: string | null;
}

/** Each step is tried when the one before shows too little history. Git takes the last to mean all of it. */
const DEPTHS = [16, 128, 1024, 2 ** 31 - 1];

/** Rules that hold in the worker's git directory and in each working copy's. */
export async function writeInfo(gitDirectory: string): Promise<void> {
  const info = join(gitDirectory, 'info');
  await mkdir(info, { recursive: true });
  // This outranks every .gitattributes: files go out and come back byte for byte.
  await writeFile(join(info, 'attributes'), '* -text !eol -ident !working-tree-encoding\n');
  // Every .gitignore outranks this, so a repository can still choose to commit one.
  await writeFile(join(info, 'exclude'), 'node_modules\n');
}

export function basicCredentials(token: string): string {
  return Buffer.from(`x-access-token:${token}`).toString('base64');
}

/** As `git clone --filter` makes one. */
async function isPartialClone(gitDirectory: string): Promise<boolean> {
  const packs = await readdir(join(gitDirectory, 'objects/pack')).catch(() => []);
  return packs.some((name) => name.endsWith('.promisor'));
}

/** The worker's own bare clone. No sandbox ever sees it. */
export class Repository {
  readonly git: Git;
  readonly #remote: Remote;
  #depth = 1;
  #readsInPlace = false;
  /** How each fetch from another repository went. */
  readonly #borrowed = new Map<string, Promise<unknown>>();

  private constructor(directory: string, remote: Remote) {
    this.git = new Git(directory);
    this.#remote = remote;
  }

  static async create(directory: string, remote: Remote): Promise<Repository> {
    const repository = new Repository(directory, remote);
    await repository.git.run(['init', '--bare', '--template=']);
    await writeInfo(directory);
    if (repository.isLocal && (await isPartialClone(remote.url))) await repository.#readInPlace();
    return repository;
  }

  get url(): string {
    return this.#remote.url;
  }

  get isLocal(): boolean {
    return isAbsolute(this.url);
  }

  /** One commit of another repository, which is shown the token. Gives the error if that fails, and else null. */
  fetchFrom(url: string, commit: string): Promise<unknown> {
    const key = `${commit} ${url}`;
    const fetching =
      this.#borrowed.get(key) ??
      this.#fetch([`${commit}:refs/fetched/${commit}`], url, 1).then(
        () => null,
        (error: unknown) => error,
      );
    this.#borrowed.set(key, fetching);
    return fetching;
  }

  /** The branch's present head. */
  async fetchBranch(branch: string): Promise<string> {
    await this.#fetch([`+refs/heads/${branch}:refs/fetched/branch`]);
    return this.git.text(['rev-parse', 'refs/fetched/branch']);
  }

  async fetchCommits(commits: string[]): Promise<void> {
    const found = await this.git.lines(['cat-file', '--batch-check'], { input: commits.join('\n') });
    const missing = commits.filter((_, index) => found[index]?.endsWith(' missing'));
    if (missing.length > 0) await this.#fetchByHash(missing);
  }

  /**
   * Fetches the commits with enough history to merge each with `head`. Finding a common ancestor is not enough:
   * a nearer one may lie behind a cut, so every commit that only one side has must be here with its parents.
   */
  async connect(head: string, commits: string[]): Promise<void> {
    await this.fetchCommits(commits);
    for (const depth of DEPTHS.filter((depth) => depth >= this.#depth)) {
      if (await this.#connected(head, commits)) return;
      this.#depth = depth;
      await this.#fetchByHash([head, ...commits]);
    }
  }

  async treeOf(commit: string): Promise<string> {
    return (await this.git.fact(['rev-parse', `${commit}^{tree}`])).toString().trim();
  }

  /** Needs `connect` first. */
  async contains(commit: string, ancestor: string): Promise<boolean> {
    return (await this.git.run(['merge-base', '--is-ancestor', ancestor, commit], { answers: [1] })).exitCode === 0;
  }

  /** A commit for the worker's own use. The controller builds the ones that are published. */
  commit(tree: string, parents: string[] = []): Promise<string> {
    return this.git.text(['commit-tree', '-m', 'Work so far', ...parents.flatMap((parent) => ['-p', parent]), tree]);
  }

  /** A partial clone cannot send its history, since it lacks the old files. Merges need none of those. */
  async #readInPlace(): Promise<void> {
    const { directory } = this.git;
    await writeFile(join(directory, 'objects/info/alternates'), `${join(this.url, 'objects')}\n`);
    if (existsSync(join(this.url, 'shallow'))) await copyFile(join(this.url, 'shallow'), join(directory, 'shallow'));
    this.#readsInPlace = true;
  }

  async #connected(head: string, commits: string[]): Promise<boolean> {
    const shallow = join(this.git.directory, 'shallow');
    if (!existsSync(shallow)) return true;
    const cuts = new Set((await readFile(shallow, 'utf8')).split('\n'));
    for (const commit of commits) {
      const unshared = await this.git.lines(['rev-list', `${head}...${commit}`]);
      if (unshared.some((sha) => cuts.has(sha))) return false;
    }
    return true;
  }

  #fetchByHash(commits: string[]): Promise<void> {
    return this.#fetch([...new Set(commits)].map((commit) => `${commit}:refs/fetched/${commit}`));
  }

  async #fetch(refspecs: string[], url = this.url, depth = this.#depth): Promise<void> {
    const { token } = this.#remote;
    const env: Record<string, string> = { GIT_HTTP_LOW_SPEED_LIMIT: '1', GIT_HTTP_LOW_SPEED_TIME: '120' };
    if (token) {
      env.GIT_CONFIG_COUNT = '1';
      env.GIT_CONFIG_KEY_0 = 'http.extraheader';
      env.GIT_CONFIG_VALUE_0 = `Authorization: Basic ${basicCredentials(token)}`;
    }
    const only = ['--quiet', '--no-tags', '--no-recurse-submodules', '--no-auto-gc', '--no-write-fetch-head'];
    if (!this.#readsInPlace || url !== this.url) only.push(`--depth=${depth}`);
    await this.git.run(['fetch', ...only, '--', url, ...refspecs], { env });
  }
}
