import { writeFile } from 'node:fs/promises';
import { basename, resolve } from 'node:path';
import { readHistory } from '../controller/history.ts';
import { figuresOf, type History } from '../core/metrics/figures.ts';
import { messageOf } from '../core/text/errors.ts';
import { localArchive } from '../local/archive.ts';
import { Branches } from '../local/branches.ts';
import { findPlace } from '../local/place.ts';
import { Refusal } from '../local/refusal.ts';
import { figuresText } from '../views/metrics/markdown.ts';
import { metricsPage } from '../views/metrics/page.ts';
import { plain } from '../views/plain.ts';
import { EXIT, type Output } from './output.ts';

const DAMAGE_NAMED = 5;

/** Reads only, but for the page. */
export async function metrics({ repo, html }: { repo?: string; html?: string }, output: Output): Promise<number> {
  const { name, history } = repo === undefined ? await readLocal() : await readGitHub(repo);
  for (const damage of history.damaged.slice(0, DAMAGE_NAMED)) output.warn(damage);
  const page = html === undefined ? null : resolve(html);
  if (page) {
    await writeFile(page, metricsPage(history, name)).catch((error) => {
      throw new Refusal(
        `The page cannot be written (${messageOf(error)}). Give \`--html\` a file in a folder that exists.`,
      );
    });
  }
  const figures = figuresOf(history);
  const elsewhere = repo === undefined && history.runs.length === 0;
  output.answer(
    () => ({ ...figures, damaged: history.damaged, page }),
    () =>
      [
        plain(figuresText(figures)),
        elsewhere && 'For runs on GitHub, add `--repo OWNER/NAME`.',
        page && `The page is ${page}`,
      ]
        .filter(Boolean)
        .join('\n\n'),
  );
  return EXIT.done;
}

async function readLocal(): Promise<{ name: string; history: History }> {
  const place = await findPlace(process.cwd());
  return { name: basename(place.root), history: await readHistory(localArchive(place, await Branches.open(place))) };
}

async function readGitHub(name: string): Promise<{ name: string; history: History }> {
  const [{ withGitHub }, { createArchive }] = await Promise.all([
    import('./github/connect.ts'),
    import('../github/archive.ts'),
  ]);
  return { name, history: await withGitHub(name, (client) => readHistory(createArchive(client))) };
}
