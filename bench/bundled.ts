import { mkdir, rm, writeFile } from 'node:fs/promises';
import { join, parse } from 'node:path';
import { build } from 'esbuild';
import { BUILD_OPTIONS, ROOT } from '../scripts/bundle.ts';

export const CACHE = join(ROOT, 'node_modules/.cache/bench');

/** Bundles a module, named from bench/, in the way that dist/ is, since plain Node cannot import the roles. Returns its path. */
export async function bundled(path) {
  const { name } = parse(path);
  const outdir = join(CACHE, name);
  await rm(outdir, { recursive: true, force: true });
  await mkdir(outdir, { recursive: true });
  await writeFile(join(outdir, 'package.json'), '{ "type": "module" }');
  await build({ ...BUILD_OPTIONS, entryPoints: [join(import.meta.dirname, path)], outdir });
  return join(outdir, `${name}.js`);
}
