import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, constants } from 'node:zlib';
import { build } from 'esbuild';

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
  const read = (name: string): string => readFileSync(join(root, PLAYWRIGHT, name), 'utf8');
  const files = {
    // Playwright reads these two from the folder above its code.
    'package.json': read('package.json'),
    'browsers.json': read('browsers.json'),
    'lib/driver.cjs': outputFiles[0]?.text,
    'lib/LICENSES.txt': read('lib/utilsBundle.js.LICENSE'),
  };
  const params = { [constants.BROTLI_PARAM_QUALITY]: 9, [constants.BROTLI_PARAM_LGWIN]: 24 };
  const archive = brotliCompressSync(JSON.stringify(files), { params });
  return { archive, inputs: Object.keys(metafile.inputs) };
}
