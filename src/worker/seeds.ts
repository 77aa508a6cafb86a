import { lstatSync } from 'node:fs';
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { isSafePath } from '../core/job/result.ts';
import { type Seed, Stopped } from './bench.ts';

/**
 * Whatever stands in a seed's way is removed, so no link is ever followed. Nothing untrusted may have run in `dir` yet,
 * or it could put one back.
 */
export async function laySeeds(dir: string, seeds: Seed[]): Promise<void> {
  for (const { path, content, executable } of seeds) {
    if (!isSafePath(path)) {
      const message = `The seed ${path} is not a file of the working tree. Name it from the repository's root, and outside .git.`;
      throw new Stopped({ reason: 'blocked', message });
    }
    let folder = dir;
    for (const name of path.split('/').slice(0, -1)) {
      folder = join(folder, name);
      if (lstatSync(folder, { throwIfNoEntry: false })?.isDirectory()) continue;
      await rm(folder, { force: true });
      await mkdir(folder);
    }
    await rm(join(dir, path), { recursive: true, force: true });
    await writeFile(join(dir, path), content, { flag: 'wx', mode: executable ? 0o755 : 0o644 });
  }
}
