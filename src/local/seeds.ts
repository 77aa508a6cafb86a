import { existsSync, lstatSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { isSafePath } from '../core/job/result.ts';
import type { Seed } from '../worker/bench.ts';
import { Refusal } from './refusal.ts';

/** Seeds are held in memory, and written into every working copy. */
const LIMITS = { files: 2000, bytes: 50 * 2 ** 20 };

/** The files at and under `paths`, which are from `root`. */
export function readSeeds(root: string, paths: readonly string[]): Seed[] {
  const seeds = new Map<string, Seed>();
  let bytes = 0;

  function add(path: string, isNamed: boolean): void {
    const full = resolve(root, path);
    if (!existsSync(full)) {
      throw new Refusal(`The seed ${path} does not exist. Make it, or take it out of \`--seed\` and \`seedPaths\`.`);
    }
    const name = relative(root, full);
    if (![name, relative(root, realpathSync(full))].every(isSafePath)) {
      throw new Refusal(`The seed ${path} is not inside the repository. Name files or folders in it, outside .git.`);
    }
    const stats = statSync(full);
    // A link to a folder is followed only where it was named, so that none can lead in a circle.
    if (stats.isDirectory() && (isNamed || !lstatSync(full).isSymbolicLink())) {
      for (const entry of readdirSync(full)) if (entry !== '.git') add(join(name, entry), false);
    }
    if (!stats.isFile() || seeds.has(name)) return;
    bytes += stats.size;
    if (seeds.size >= LIMITS.files || bytes > LIMITS.bytes) {
      throw new Refusal(
        `At ${name} the seeds pass ${LIMITS.files} files or ${LIMITS.bytes / 2 ** 20} MiB. Seed less, and leave it to \`setup:\` to install or build the rest.`,
      );
    }
    seeds.set(name, { path: name, content: readFileSync(full), executable: (stats.mode & 0o100) !== 0 });
  }

  for (const path of paths) add(path, true);
  return [...seeds.values()];
}
