// Writes dist/. With --check it only says whether dist/ is what the source makes.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { bundle, DIST } from './bundle.ts';

const files = await bundle();
if (process.argv.includes('--check')) {
  const names = existsSync(DIST) ? readdirSync(DIST) : [];
  if (!isDeepStrictEqual(files, new Map(names.map((name) => [name, readFileSync(join(DIST, name))])))) {
    console.error('dist/ is stale. Run `npm run build` and commit the result.');
    process.exitCode = 1;
  }
} else {
  rmSync(DIST, { recursive: true, force: true });
  mkdirSync(DIST);
  for (const [name, content] of files) {
    writeFileSync(join(DIST, name), content, { mode: content.toString('latin1', 0, 2) === '#!' ? 0o755 : 0o644 });
  }
}
