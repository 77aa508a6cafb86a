import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { brotliDecompressSync } from 'node:zlib';
import { OPEN_PAGE } from '../../core/job/browser.ts';
import type { Pages } from '../../core/job/checks.ts';
import { quoted } from '../../sandbox/quoted.ts';

/** Unpacks the driver into `folder`, and returns the folder that holds its command. */
export async function installDriver(folder: string, pages: Pages): Promise<string> {
  const archive = await readFile(createRequire(import.meta.url).resolve('#browser-driver'));
  const command = [process.execPath, join(folder, 'lib/driver.cjs'), '--pages', join(folder, 'pages.json')];
  const files: Record<string, string> = {
    ...JSON.parse(brotliDecompressSync(archive).toString()),
    'pages.json': JSON.stringify(pages),
    [`bin/${OPEN_PAGE}`]: `#!/bin/sh\nexec ${command.map(quoted).join(' ')} "$@"\n`,
  };
  for (const [name, content] of Object.entries(files)) {
    await mkdir(dirname(join(folder, name)), { recursive: true });
    await writeFile(join(folder, name), content, { mode: 0o755 });
  }
  return join(folder, 'bin');
}
