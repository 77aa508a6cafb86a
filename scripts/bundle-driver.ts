import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { zipSync } from 'fflate';

const PLAYWRIGHT = 'node_modules/playwright-core';

/** The browser check's driver with Playwright, as one archive that only jobs with that check unpack. */
export async function bundleDriver(root: string): Promise<{ archive: Buffer; inputs: string[] }> {
  const { outputFiles, metafile } = await build({
    absWorkingDir: root,
    entryPoints: ['src/checks/browser/driver/main.ts'],
    bundle: true,
    format: 'cjs',
    platform: 'node',
    target: 'node20.20',
    // Playwright asks for these only to drive other browsers.
    external: ['chromium-bidi', 'electron', 'playwright'],
    legalComments: 'none',
    minifySyntax: true,
    minifyWhitespace: true,
    logLevel: 'error',
    metafile: true,
    write: false,
  });
  // Playwright reads these two from the folder above its code.
  const beside = ['package.json', 'browsers.json'].map((name) => [name, readFileSync(join(root, PLAYWRIGHT, name))]);
  const files = {
    ...Object.fromEntries(beside),
    'lib/driver.cjs': outputFiles[0]?.contents,
    'lib/LICENSES.txt': readFileSync(join(root, PLAYWRIGHT, 'lib/utilsBundle.js.LICENSE')),
  };
  // A zip holds local time, so this is the same in every zone.
  const archive = Buffer.from(zipSync(files, { mtime: new Date(2000, 0, 1) }));
  return { archive, inputs: Object.keys(metafile.inputs) };
}
