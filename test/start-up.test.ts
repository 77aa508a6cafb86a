import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';

const DIST = join(import.meta.dirname, '../dist');

/** The bundle names each CommonJS package that it holds. */
function packagesLoadedBy(command) {
  const files = new Set(readdirSync(DIST).filter((name) => name.startsWith(`${command}-`)));
  const packages = new Set();
  for (const file of files) {
    const code = readFileSync(join(DIST, file), 'utf8');
    for (const [, chunk] of code.matchAll(/"\.\/(chunk-\w+\.js)"/g)) files.add(chunk);
    for (const [, name] of code.matchAll(/"node_modules\/([\w-]+)\//g)) packages.add(name);
  }
  expect(files.size).toBeGreaterThan(1);
  return [...packages];
}

test('`plan` and `status` start without the parsers that only a run needs', () => {
  const heavy = (command) => packagesLoadedBy(command).filter((name) => ['yaml', 'picomatch'].includes(name));

  expect(heavy('run').sort()).toEqual(['picomatch', 'yaml']);
  expect([heavy('plan'), heavy('status')]).toEqual([[], []]);
});
