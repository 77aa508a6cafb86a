import { existsSync, lstatSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { execa } from 'execa';
import { Refusal } from '../local/refusal.ts';
import { isUnedited, stamped, withLineFeeds } from './stamp.ts';

export interface Change {
  path: string;
  outcome: 'created' | 'updated' | 'unchanged' | 'kept';
}

/** Is shown how an edited file differs from the new one, and says whether to replace it. */
export type MayReplace = (path: string, difference: string) => Promise<boolean>;

/** A cloned repository's link could lead a write to any file of the user's. */
export function refuseLinks(root: string, paths: string[]): void {
  for (let path of paths) {
    for (; path !== '.'; path = dirname(path)) {
      if (lstatSync(join(root, path), { throwIfNoEntry: false })?.isSymbolicLink()) {
        throw new Refusal(`${path} is a link, so nothing was written. Replace it with what it leads to.`);
      }
    }
  }
}

export function readText(root: string, path: string): string | null {
  return existsSync(join(root, path)) ? readFileSync(join(root, path), 'utf8') : null;
}

export function write(root: string, path: string, content: string | Buffer): Change {
  const file = join(root, path);
  const outcome = existsSync(file) ? 'updated' : 'created';
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, content);
  return { path, outcome };
}

/** `text` has a place for the stamp. */
export async function ensureText(root: string, path: string, text: string, mayReplace: MayReplace): Promise<Change> {
  const wanted = stamped(text);
  const present = withLineFeeds(readText(root, path) ?? '');
  if (present === wanted) return { path, outcome: 'unchanged' };
  if (present && !isUnedited(present) && !(await mayReplace(path, await difference(root, path, wanted)))) {
    return { path, outcome: 'kept' };
  }
  return write(root, path, wanted);
}

async function difference(root: string, path: string, wanted: string): Promise<string> {
  const options = ['--no-index', '--no-color', '--no-ext-diff', '--ignore-cr-at-eol', '--text', '--unified=2'];
  // The status is 1 when the files differ.
  const { stdout } = await execa('git', ['diff', ...options, '--', path, '-'], {
    cwd: root,
    input: wanted,
    reject: false,
  });
  return stdout.slice(stdout.search(/^@@/m));
}
