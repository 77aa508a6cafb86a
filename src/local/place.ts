import { execFile } from 'node:child_process';
import { statSync } from 'node:fs';
import { userInfo } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { Refusal } from './refusal.ts';

/** The user's repository. */
export interface Place {
  /** The top of the working tree that the command was given. */
  root: string;
  /** The git directory that all its worktrees share. */
  gitDirectory: string;
  /** Where Orchestrate keeps its own files. */
  home: string;
}

const INSTALL_GIT = 'Install git 2.38 or later.';

const run = promisify(execFile);

/** Asks git as the user would, with their config. Null if git says no. */
async function ask(folder: string, ...args: string[]): Promise<string | null> {
  return run('git', args, { cwd: folder }).then(
    ({ stdout }) => stdout.replace(/\n$/, ''),
    () => null,
  );
}

export async function findPlace(folder: string): Promise<Place> {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
    throw new Refusal(`There is no folder ${folder}. Give the path of a git repository.`);
  }
  const args = ['rev-parse', '--path-format=absolute', '--show-toplevel', '--git-common-dir'];
  const { stdout } = await run('git', args, { cwd: folder, env: { ...process.env, LC_ALL: 'C' } }).catch((error) => {
    if (error.code === 'ENOENT') throw new Refusal(`git is not on PATH. ${INSTALL_GIT}`);
    throw new Refusal(
      /not a git repository|must be run in a work tree/.test(error.stderr)
        ? `${folder} is not a git repository's working tree. Go to one, name it with \`-C PATH\`, or make one with \`git init\`.`
        : `git cannot open ${folder}: ${error.stderr}`,
    );
  });
  const [root = '', gitDirectory = ''] = stdout.split('\n');
  return { root, gitDirectory, home: join(gitDirectory, 'orchestrate') };
}

/** Older ones cannot merge without a working tree. */
export async function requireGit({ root }: Place): Promise<void> {
  const [version = 'unknown', major = 0, minor = 0] = /(\d+)\.(\d+)/.exec((await ask(root, 'version')) ?? '') ?? [];
  if (Number(major) * 1000 + Number(minor) < 2038) throw new Refusal(`This git is ${version}. ${INSTALL_GIT}`);
}

/** `name` is the branch, or the commit again if the base is on none. */
export async function findBase({ root }: Place, base: string): Promise<{ name: string; commit: string }> {
  const resolve = (...args: string[]) => ask(root, 'rev-parse', '--verify', '--quiet', ...args);
  const [object, ref] = await Promise.all([
    resolve('--end-of-options', base),
    resolve('--symbolic-full-name', '--end-of-options', base),
  ]);
  const commit = object && (await resolve('--end-of-options', `${object}^{commit}`));
  if (!commit) {
    throw new Refusal(
      base === 'HEAD'
        ? 'This branch has no commits yet, so there is nothing to start from. Make a first commit.'
        : `\`--base ${base}\` names no commit here. Give a branch, a tag or a commit.`,
    );
  }
  if (commit.length !== 40) throw new Refusal('This repository uses SHA-256. Orchestrate works only with SHA-1.');
  const absent = ['--objects', '--no-walk', '--quiet', '--missing=print', commit];
  if ((await ask(root, 'rev-list', ...absent)) !== '') {
    throw new Refusal(
      'This clone lacks files of the base, as a sparse or partial one does. Get them with `git fetch --refetch --no-filter`.',
    );
  }
  return { name: ref?.startsWith('refs/heads/') ? ref.slice('refs/heads/'.length) : commit, commit };
}

/** As git's variables. Where the user has set no identity they are absent, and git is not left to guess one. */
export async function findIdentity({ root }: Place): Promise<Record<string, string>> {
  const read = async (who: string): Promise<[string, string][]> => {
    const ident = await ask(root, '-c', 'user.useConfigOnly=true', 'var', `GIT_${who}_IDENT`);
    const [, name, email = ''] = /^(.+) <(.*)> /.exec(ident ?? '') ?? [];
    return name ? Object.entries({ [`GIT_${who}_NAME`]: name, [`GIT_${who}_EMAIL`]: email }) : [];
  };
  return Object.fromEntries((await Promise.all([read('AUTHOR'), read('COMMITTER')])).flat());
}

/** For the record of who started and steered a run. A container's user may have no name. */
export function userName(): string {
  try {
    return userInfo().username;
  } catch {
    return 'you';
  }
}

/** Whether `target` has the work of `commit`: by a merge, or by a squash or a rebase, which leave no ancestry. */
export async function hasTaken(folder: string, target: string, commit: string): Promise<boolean> {
  if ((await ask(folder, 'merge-base', '--is-ancestor', commit, target)) !== null) return true;
  const [tree, present] = (await ask(folder, 'rev-parse', `${commit}^{tree}`, `${target}^{tree}`))?.split('\n') ?? [];
  if (!tree) return false;
  const since = (await ask(folder, 'rev-list', '--no-commit-header', '--format=%T', `${commit}..${target}`)) ?? '';
  if (since === '') return tree === present;
  return since.includes(tree) || (await ask(folder, 'merge-tree', '--write-tree', target, commit)) === present;
}
