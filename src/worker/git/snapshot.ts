import { readdir, unlink } from 'node:fs/promises';
import { posix } from 'node:path';
import { isSafePath } from '../../core/job/result.ts';
import { bytesOf, type Git, joinRecords, type Raw, textOf } from './git.ts';
import { type Entry, SUBMODULE } from './trees.ts';

/**
 * The tree of what is in `dir` now: the `tracked` files, and any others that are not ignored. `git` has `dir` as its
 * work tree and an index of its own. It is given each file by name, since `git add` would look into a nested `.git`.
 * The ignored files and folders that it passes over are added to `skipped`.
 */
export async function captureTree(git: Git, dir: string, tracked: Entry[], skipped: Set<Raw>): Promise<string> {
  const submodules = new Set(tracked.filter(({ mode }) => mode === SUBMODULE).map(({ rawPath }) => rawPath));
  const files = await findFiles(git, dir, withFolders(tracked.map(({ rawPath }) => rawPath)), submodules, skipped);
  const present = new Set(files);
  const gone = (await git.records(['ls-files', '-z'])).filter((path) => !present.has(path) && !submodules.has(path));
  if (gone.length > 0) await git.run(['update-index', '--force-remove', '-z', '--stdin'], { input: joinRecords(gone) });
  await git.run(['update-index', '--add', '--replace', '-z', '--stdin'], { input: joinRecords(files) });
  return git.text(['write-tree']);
}

interface Found {
  path: Raw;
  isFolder: boolean;
}

/** Goes level by level, so that an ignored folder is never entered. */
async function findFiles(
  git: Git,
  dir: string,
  tracked: Tracked,
  submodules: Set<Raw>,
  skipped: Set<Raw>,
): Promise<Raw[]> {
  const isTracked = ({ path, isFolder }: Found): boolean => (isFolder ? tracked.folders : tracked.files).has(path);
  const files: Raw[] = [];
  let folders: Raw[] = [''];
  while (folders.length > 0) {
    const listings = await Promise.all(folders.map((folder) => readFolder(dir, folder)));
    const level = listings.flat().filter(({ path }) => !submodules.has(path));
    const untracked = level.filter((found) => !isTracked(found)).map(({ path }) => path);
    const ignored = await ignoredAmong(git, untracked);
    folders = [];
    for (const { path, isFolder } of level) {
      if (ignored.has(path)) skipped.add(isFolder ? `${path}/` : path);
      else (isFolder ? folders : files).push(path);
    }
  }
  return files;
}

/** A symbolic link is listed as a file and never followed. */
async function readFolder(dir: string, folder: Raw): Promise<Found[]> {
  const onDisk = (path: Raw): Buffer => Buffer.concat([Buffer.from(`${dir}/`), bytesOf(path)]);
  const found: Found[] = [];
  for (const entry of await readdir(onDisk(folder), { withFileTypes: true, encoding: 'buffer' })) {
    const name = entry.name.toString('latin1');
    const path = posix.join(folder, name);
    if (entry.isDirectory() || entry.isFile() || entry.isSymbolicLink()) {
      if (isSafePath(textOf(name))) found.push({ path, isFolder: entry.isDirectory() });
    } else if (name.startsWith('.git')) {
      // Git opens .gitignore and .gitattributes by itself, and would wait for ever on a pipe.
      await unlink(onDisk(path));
    }
  }
  return found;
}

async function ignoredAmong(git: Git, paths: Raw[]): Promise<Set<Raw>> {
  if (paths.length === 0) return new Set();
  // The prefix keeps a name that starts with a colon from being read as an instruction.
  const input = joinRecords(paths.map((path) => `./${path}`));
  const ignored = await git.records(['check-ignore', '--no-index', '-z', '--stdin'], { input, answers: [1] });
  return new Set(ignored.map((path) => path.slice(2)));
}

/** The edits that leave these paths alone. A file in the place of a folder above one, or below one, would remove it. */
export function sparing(edits: Entry[], paths: string[]): Entry[] {
  const { files, folders } = withFolders(paths);
  const isSpared = (path: string): boolean => path !== '.' && (files.has(path) || isSpared(posix.dirname(path)));
  return edits.filter(({ path }) => !folders.has(path) && !isSpared(path));
}

interface Tracked {
  files: Set<Raw>;
  folders: Set<Raw>;
}

function withFolders(paths: string[]): Tracked {
  const files = new Set(paths);
  const folders = new Set<Raw>(['.']);
  for (const file of files) {
    for (let folder = posix.dirname(file); !folders.has(folder); folder = posix.dirname(folder)) folders.add(folder);
  }
  return { files, folders };
}
