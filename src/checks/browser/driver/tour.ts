import { mkdtemp } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type Browser, chromium, type Page } from 'playwright-core';
import type { Pages } from '../../../core/job/checks.ts';
import { messageOf } from '../../../core/text/errors.ts';
import type { Visit } from '../visit.ts';
import { isListening, startApp, startScript } from './app.ts';
import { type Look, look } from './look.ts';

const CONFIG = '.github/orchestrate.yml';
const blocked = (message: string): Visit => ({ outcome: 'blocked', message });

/** Starts the app and opens each page on each device. */
export async function tour(pages: Pages, explore?: (page: Page) => Promise<void>): Promise<Visit> {
  const start = pages.start ?? (await startScript());
  if (start === null) {
    return blocked(
      `There is a page to open, but package.json has no \`dev\` or \`start\` script. Say how to start the app under \`browser:\` in ${CONFIG}.`,
    );
  }
  for (const url of pages.urls) {
    if (!(await isListening(url))) continue;
    return blocked(
      `${url} answers before the app has started, so it is some other service, and was not opened. Give the app a port that nothing else uses.`,
    );
  }
  // Before the app, so that nothing of the work can be the reason why it fails.
  const browser = await launch(pages).catch(messageOf);
  if (typeof browser === 'string') {
    return blocked(
      `${pages.chromium} did not start in the sandbox, where a snap or a Flatpak cannot run. Name another Chromium as \`browser.chromium\` in ${CONFIG}.\n\n${browser.slice(0, 1200)}`,
    );
  }
  const app = startApp(start);
  try {
    const fault = await app.waitFor(pages.urls, pages.waitSeconds);
    if (fault) return { ...fault, appOutput: app.output() };
    const looks: Look[] = [];
    for (const url of pages.urls) {
      looks.push(...(await Promise.all([look(browser, url, 'desktop', explore), look(browser, url, 'phone')])));
    }
    const problems = new Map(looks.flatMap((one) => one.problems).map((one) => [`${one.url} ${one.text}`, one]));
    const shots = looks.flatMap(({ shot }) => shot ?? []);
    return { outcome: 'opened', problems: [...problems.values()], shots, appOutput: app.output() };
  } finally {
    app.stop();
  }
}

async function launch({ chromium: path }: Pages): Promise<Browser> {
  return chromium.launch({
    executablePath: path ?? undefined,
    // Its own sandbox needs namespaces that ours does not allow.
    chromiumSandbox: false,
    args: [`--proxy-server=${process.env.HTTP_PROXY}`, '--disable-gpu'],
    env: { ...process.env, HOME: await mkdtemp(join(tmpdir(), 'chromium-')) },
  });
}
