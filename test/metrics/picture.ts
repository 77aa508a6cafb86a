// Makes docs/metrics.png: `npx node test/metrics/picture.ts`, with `chromium` on PATH.

import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { registerHooks } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { execa } from 'execa';

// The roles' prompts are imported as text, which is otherwise the bundler's work.
registerHooks({
  load: (url, context, next) =>
    url.endsWith('.md')
      ? {
          format: 'module',
          shortCircuit: true,
          source: `export default ${JSON.stringify(readFileSync(new URL(url), 'utf8'))}`,
        }
      : next(url, context),
});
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
