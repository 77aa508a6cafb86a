import { posix } from 'node:path';
import { LastingFault } from '../controller/ports.ts';
import type { Snapshot } from '../core/decide/observed.ts';
import type { Shelf } from '../plans/given.ts';
import { Git } from '../worker/git/git.ts';
import { listTree, readText } from '../worker/git/trees.ts';
import { findIdentity, type Place } from './place.ts';

/** The repository's own config still applies, so whatever in it runs a program or writes elsewhere is turned off. */
const OVERRIDES = Object.entries({
  'core.hooksPath': '/dev/null',
  'core.fsmonitor': 'false',
  'core.splitIndex': 'false',
  'core.sparseCheckout': 'false',
  'core.filesRefLockTimeout': '5000',
  'i18n.commitEncoding': 'UTF-8',
});

const HEADS = 'refs/heads/';

/** The user's branches. Only plumbing is used, which knows no working tree. */
export class Branches {
  readonly git: Git;

  private constructor(git: Git) {
    this.git = git;
  }

  static async open(place: Place): Promise<Branches> {
    const env: Record<string, string> = { ...(await findIdentity(place)), GIT_CONFIG_COUNT: String(OVERRIDES.length) };
    for (const [index, [key, value]] of OVERRIDES.entries()) {
      Object.assign(env, { [`GIT_CONFIG_KEY_${index}`]: key, [`GIT_CONFIG_VALUE_${index}`]: value });
    }
    return new Branches(new Git(place.gitDirectory, { env }));
  }

  /** A name also stands for the branches under it, and may hold a `*`. */
  async list(...names: string[]): Promise<Snapshot['branches']> {
    const format = '--format=%(refname) %(objectname) %(tree)';
    const lines = await this.git.lines(['for-each-ref', format, ...names.map((name) => `${HEADS}${name}`)]);
    return new Map(
      lines.map((line) => {
        const [ref = '', commit = '', tree = ''] = line.split(' ');
        return [ref.slice(HEADS.length), { commit, tree }];
      }),
    );
  }

  async tip(name: string): Promise<string | null> {
    return (await this.list(name)).get(name)?.commit ?? null;
  }

  /** False too if either commit is gone. */
  async contains(commit: string, ancestor: string): Promise<boolean> {
    if (commit === ancestor) return true;
    const { exitCode } = await this.git.run(['merge-base', '--is-ancestor', ancestor, commit], { answers: [1, 128] });
    return exitCode === 0;
  }

  filesAt(commit: string): Shelf {
    const read = async (path: string) => {
      const text = await readText(this.git, commit, path);
      return text === null ? [] : [{ path, text }];
    };
    return {
      read: async (paths) => (await Promise.all(paths.map(read))).flat(),
      list: async (folder) =>
        (await listTree(this.git, commit)).flatMap(({ path }) => (posix.dirname(path) === folder ? path : [])),
    };
  }

  async worktrees(): Promise<{ path: string; branch: string | null }[]> {
    const listing = await this.git.text(['worktree', 'list', '--porcelain', '-z']);
    return listing.split('\0\0').flatMap((entry) => {
      const field = (name: string) =>
        entry
          .split('\0')
          .find((line) => line.startsWith(name))
          ?.slice(name.length);
      const path = field('worktree ');
      return path ? { path, branch: field(`branch ${HEADS}`) ?? null } : [];
    });
  }

  /** Compare and swap; `from` is null for a new branch. */
  async move(name: string, to: string, from: string | null): Promise<void> {
    if (to === from) return;
    const path = await this.#checkedOutAt(name);
    if (path) {
      throw new LastingFault(
        `\`${name}\` is checked out in \`${path}\`, and Orchestrate moves no branch under a working tree. Switch away from it there, as with \`git switch --detach\`.`,
      );
    }
    await this.git.run(['update-ref', '--no-deref', '-m', 'orchestrate', `${HEADS}${name}`, to, from ?? '']);
  }

  /** A branch that someone has checked out, or has moved from `at`, stays. */
  async remove(name: string, at: string): Promise<void> {
    if (await this.#checkedOutAt(name)) return;
    await this.git.run(['update-ref', '--no-deref', '-d', `${HEADS}${name}`, at], { answers: [1] });
  }

  async #checkedOutAt(name: string): Promise<string | undefined> {
    return (await this.worktrees()).find(({ branch }) => branch === name)?.path;
  }
}
