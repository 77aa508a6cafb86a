import { readFileSync, realpathSync, statSync } from 'node:fs';
import { extname, resolve } from 'node:path';
import type { Shelf } from '../plans/given.ts';
import { MAX_PLAN_BYTES } from '../plans/refusal.ts';
import { namesIn } from './files.ts';
import { Refusal } from './refusal.ts';

/** Well above what a plan may be, so that the plan's reader is the one to say so. */
const LARGEST_BYTES = 8 * MAX_PLAN_BYTES;

export function isFile(path: string): boolean {
  return kindOf(path) === 'file';
}

export function isFolder(path: string): boolean {
  return kindOf(path) === 'folder';
}

/** A sentence may be tried as a path, and be too long for one. */
function kindOf(path: string): 'file' | 'folder' | null {
  try {
    const stats = statSync(path);
    return stats.isDirectory() ? 'folder' : stats.isFile() ? 'file' : null;
  } catch {
    return null;
  }
}

/** Null if no file is there. */
export function readBytes(root: string, name: string): Buffer | null {
  const path = resolve(root, name);
  if (!isFile(path)) return null;
  // What is read here goes into prompts, and a cloned repository's `spec.md` could be a link to the user's keys.
  const target = realpathSync(path);
  if (extname(target) !== extname(path) && !target.startsWith(`${root}/`)) {
    throw new Refusal(`${name} is a link to ${target}, another kind of file outside the project. Remove the link.`);
  }
  if (statSync(path).size > LARGEST_BYTES) throw new Refusal(`${path} is far larger than 2 MB. Split it up.`);
  return readFileSync(path);
}

/** The files on disk, committed or not. A path may lead out of `root`. */
export function shelfAt(root: string): Shelf {
  return {
    read: async (paths) =>
      paths.flatMap((path) => {
        const bytes = readBytes(root, path);
        return bytes ? { path, text: bytes.toString() } : [];
      }),
    list: async (folder) => filesIn(root, folder),
  };
}

export function filesIn(root: string, folder: string): string[] {
  const paths = isFolder(resolve(root, folder)) ? namesIn(resolve(root, folder)) : [];
  return paths.map((name) => `${folder}/${name}`).filter((path) => isFile(resolve(root, path)));
}
