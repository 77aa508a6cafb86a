import { secretsIn } from '../core/text/secrets.ts';
import type { Bench } from './bench.ts';
import { maskable } from './redact.ts';

/**
 * Finds secrets in the texts that none of the `published` trees holds. From then on they are masked in all that the
 * job says, and no change that holds one is packed. Returns the paths of the texts that have one.
 */
export async function findLeaks(
  { repository, secrets }: Bench,
  texts: { path: string; text: string }[],
  published: string[],
): Promise<string[]> {
  const found = texts.map(({ path, text }) => ({ path, values: secretsIn(text, path) }));
  const candidates = [...new Set(found.flatMap(({ values }) => values))];
  if (candidates.length === 0) return [];
  const search = ['grep', '-h', '-o', '-I', '-F', '-f', '-', ...published];
  const known = new Set(await repository.git.lines(search, { input: candidates.join('\n'), answers: [1] }));
  const all = maskable([...new Set([...secrets, ...candidates.filter((value) => !known.has(value))])]);
  for (const [index, secret] of all.entries()) secrets[index] = secret;
  return found.filter(({ values }) => values.some((value) => !known.has(value))).map(({ path }) => path);
}
