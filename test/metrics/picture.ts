// Makes docs/metrics.png: `npx node test/metrics/picture.ts`, with `chromium` on PATH.

import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { execa } from 'execa';
import '../kit/markdown-as-text.ts';

const { readHistory } = await import('../../src/controller/history.ts');
const { metricsPage } = await import('../../src/views/metrics/page.ts');
const { archiveOf, simulatedRuns } = await import('./simulated.ts');

const folder = mkdtempSync(join(tmpdir(), 'picture-'));
try {
  const page = join(folder, 'metrics.html');
  writeFileSync(page, metricsPage(await readHistory(archiveOf(await simulatedRuns(40))), 'Simulated runs'));
  await execa('chromium', [
    ...['--headless', '--no-sandbox', '--hide-scrollbars', `--user-data-dir=${folder}`, '--window-size=1180,1240'],
    `--screenshot=${join(import.meta.dirname, '../../docs/metrics.png')}`,
    pathToFileURL(page).href,
  ]);
} finally {
  rmSync(folder, { recursive: true, force: true });
}
