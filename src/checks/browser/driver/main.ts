// Runs only in the sandbox. scripts/bundle-driver.ts packs it with Playwright.
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import type { Page } from 'playwright-core';
import { isLoopback } from '../../../core/job/browser.ts';
import type { Pages } from '../../../core/job/checks.ts';
import { messageOf } from '../../../core/text/errors.ts';
import { counts, describeVisit } from '../report.ts';
import { tour } from './tour.ts';

const OUTLINE_CHARACTERS = 6000;

interface Ending {
  text: string;
  status: number;
}

async function main(): Promise<Ending> {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { pages: { type: 'string', default: '' }, json: { type: 'boolean' }, eval: { type: 'string' } },
  });
  const pages: Pages = JSON.parse(await readFile(values.pages, 'utf8'));
  if (values.json) return { text: JSON.stringify(await tour(pages)), status: 0 };
  const urls = positionals.map((path) => new URL(path, pages.urls[0]).href);
  if (!urls.every(isLoopback)) return { text: 'Only pages on localhost can be opened.', status: 2 };
  return showToAgent(urls.length > 0 ? { ...pages, urls } : pages, values.eval);
}

async function showToAgent(pages: Pages, script: string | undefined): Promise<Ending> {
  const parts: string[] = [];
  const explore = async (page: Page): Promise<void> => {
    if (script) parts.push(`The script gave: ${await page.evaluate(script).then(JSON.stringify, messageOf)}`);
    parts.push(`${page.url()} shows:\n${(await page.locator(':root').ariaSnapshot()).slice(0, OUTLINE_CHARACTERS)}`);
  };
  const visit = await tour(pages, explore);
  if (visit.outcome !== 'opened') return { text: describeVisit(visit), status: 1 };
  const folder = join(homedir(), 'screenshots');
  await mkdir(folder, { recursive: true });
  for (const { url, device, base64 } of visit.shots) {
    const path = join(folder, `page-${pages.urls.indexOf(url) + 1}-${device}.jpg`);
    await writeFile(path, base64, 'base64');
    parts.push(`Saved ${path}.`);
  }
  return { text: [describeVisit(visit), ...parts].join('\n\n'), status: visit.problems.some(counts) ? 1 : 0 };
}

// Playwright kills Chromium as the process exits.
main()
  .catch((error): Ending => ({ text: messageOf(error), status: 2 }))
  .then(({ text, status }) => process.stdout.write(`${text}\n`, () => process.exit(status)));
