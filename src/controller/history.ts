import { type Digest, digest } from '../core/metrics/digest.ts';
import { figuresOf, type History } from '../core/metrics/figures.ts';
import { messageOf } from '../core/text/errors.ts';
import { figuresText, noFiguresText } from '../views/metrics/markdown.ts';
import { type Archive, RateLimited } from './ports.ts';

/** Only each run's digest is kept, so memory does not grow with the size of the files. */
export async function readHistory(archive: Archive): Promise<History> {
  const runs = new Map<string, Digest>();
  const damaged: string[] = [];
  await archive.eachRun((found) => {
    if ('damage' in found) damaged.push(found.damage);
    // A run that is being archived is in both places.
    else runs.set(`${found.run.issue.number}/${found.run.start.id}`, digest(found));
  });
  return { runs: [...runs.values()].sort((a, b) => b.startedAt - a.startedAt), damaged };
}

/** A run is never held up because its repository's past cannot be read. */
export async function reportFigures(archive: Archive): Promise<string> {
  try {
    return figuresText(figuresOf(await readHistory(archive)));
  } catch (error) {
    if (error instanceof RateLimited) throw error;
    return noFiguresText(messageOf(error));
  }
}
