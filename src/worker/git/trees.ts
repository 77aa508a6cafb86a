import { randomUUID } from 'node:crypto';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { type Git, joinRecords, type Raw, splitRecords, textOf } from './git.ts';

export const ABSENT = '000000';
export const SUBMODULE = '160000';

/** What stands at one path. As an edit, the mode `ABSENT` deletes it. */
export interface Entry {
  path: string;
  rawPath: Raw;
  mode: string;
  sha: string;
}

/** `tree` is the hash of a tree or a commit. */
export const listTree = async (git: Git, tree: string): Promise<Entry[]> =>
  entriesOf(splitRecords(await git.fact(['ls-tree', '-z', '-r', tree])));

export const entryAt = async (git: Git, tree: string, path: string): Promise<Entry | undefined> =>
  entriesOf(await git.records(['ls-tree', '-z', tree, '--', path], { env: { GIT_LITERAL_PATHSPECS: '1' } }))[0];

function entriesOf(records: Raw[]): Entry[] {
  return records.map((record) => {
    const tab = record.indexOf('\t');
    const [mode = '', , sha = ''] = record.slice(0, tab).split(' ');
    const rawPath = record.slice(tab + 1);
    return { path: textOf(rawPath), rawPath, mode, sha };
  });
}

/** The edits that turn one tree into another. */
export async function diffTrees(git: Git, from: string, to: string): Promise<Entry[]> {
  if (from === to) return [];
  const records = splitRecords(
    await git.fact(['diff-tree', '-r', '-z', '--no-renames', '--ignore-submodules=none', from, to]),
  );
  const edits: Entry[] = [];
  for (let index = 0; index < records.length; index += 2) {
    const [header = '', rawPath = ''] = records.slice(index, index + 2);
    const [, mode = '', , sha = ''] = header.split(' ');
    edits.push({ path: textOf(rawPath), rawPath, mode, sha });
  }
  return edits;
}

export async function applyEdits(git: Git, tree: string, edits: Entry[]): Promise<string> {
  if (edits.length === 0) return tree;
  return withIndex(git, tree, async (env) => {
    const input = joinRecords(edits.map(({ mode, sha, rawPath }) => `${mode} ${sha}\t${rawPath}`));
    await git.run(['update-index', '-z', '--index-info'], { env, input });
    return git.text(['write-tree'], { env });
  });
}

/** `tree`, with the chosen paths as they are in `source`. */
export async function restore(git: Git, tree: string, source: string, chosen: (path: string) => boolean) {
  const edits = (await diffTrees(git, tree, source)).filter(({ path }) => chosen(path));
  return applyEdits(git, tree, edits);
}

/** The files that the tree's own attributes hand to Git LFS. */
export async function lfsPaths(git: Git, tree: string, files: Entry[]): Promise<string[]> {
  if (files.length === 0 || !(await listTree(git, tree)).some(({ path }) => path.endsWith('.gitattributes'))) return [];
  const input = joinRecords(files.map(({ rawPath }) => rawPath));
  const records = await withIndex(git, tree, (env) =>
    git.records(['check-attr', '--cached', '-z', '--stdin', 'filter'], { env, input }),
  );
  return files.filter((_, index) => records[index * 3 + 2] === 'lfs').map(({ path }) => path);
}

/** Git LFS reads nothing longer as a pointer. */
const POINTER_BYTES = 1024;

/**
 * The edits that would put content where LFS expects a pointer, or a pointer where nothing will fill it in. A pointer
 * that only moves among LFS's paths is whole, since LFS has its content already.
 */
export async function brokenForLfs(git: Git, from: string, to: string, edits: Entry[]): Promise<string[]> {
  const written = edits.filter(({ mode }) => mode.startsWith('100'));
  const assigned = new Set(await lfsPaths(git, to, written));
  const hashes = new Set(written.map(({ sha }) => sha));
  const sources = written.length > 0 ? (await listTree(git, from)).filter(({ sha }) => hashes.has(sha)) : [];
  const wereAssigned = new Set(await lfsPaths(git, from, sources));
  const pointers = new Set<string>();
  for (const sha of new Set(sources.filter(({ path }) => wereAssigned.has(path)).map(({ sha }) => sha))) {
    const { stdout } = await git.run(['cat-file', 'blob', sha]);
    if (stdout.length < POINTER_BYTES && stdout.toString().startsWith('version https://git-lfs.')) pointers.add(sha);
  }
  return written.filter(({ path, sha }) => assigned.has(path) !== pointers.has(sha)).map(({ path }) => path);
}

/** A file's text, through symbolic links that stay in the tree. Null if no file is there. */
export async function readText(git: Git, tree: string, path: string): Promise<string | null> {
  // Git refuses these outright in a bare repository.
  if (/^\.\.?\//.test(path) || path.includes('\0')) return null;
  const { stdout } = await git.run(['cat-file', '--batch', '--follow-symlinks', '-z'], { input: `${tree}:${path}\0` });
  const end = stdout.indexOf('\n');
  return /^\w+ blob \d+$/.test(stdout.toString('latin1', 0, end)) ? stdout.subarray(end + 1, -1).toString() : null;
}

async function withIndex<T>(git: Git, tree: string, use: (env: Record<string, string>) => Promise<T>): Promise<T> {
  const env = { GIT_INDEX_FILE: join(git.directory, `index-${randomUUID()}`) };
  try {
    await git.run(['read-tree', tree], { env });
    return await use(env);
  } finally {
    await rm(env.GIT_INDEX_FILE, { force: true });
  }
}
