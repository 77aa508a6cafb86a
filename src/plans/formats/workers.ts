import * as z from 'zod';
import { toDotPath } from 'zod/v4/core';
import { firstLineOf } from '../outline.ts';
import { pathsIn } from '../paths.ts';
import { type Reading, section, unit } from '../reading.ts';
import { Refusal, refuseTooMany } from '../refusal.ts';

const words = z.string().trim().min(1);
const seedPaths = z
  .array(
    words.refine((path) => !/^([/\\~]|\w:)|(^|[/\\])\.\.([/\\]|$)/.test(path), 'it must stay inside the repository'),
  )
  .default([]);
const workersSchema = z.object({
  sessionName: words.optional(),
  seedPaths,
  workers: z.array(z.object({ name: words.optional(), task: words, seedPaths })).min(1),
});
const SHAPE = '{ "workers": [{ "name": "docs", "task": "What to do" }], "seedPaths": ["notes.md"] }';

/** Other keys, such as a launcher's command, are never used. */
export function readWorkers(text: string): Reading {
  const json = parseJson(text);
  const lines = workerLines(text);
  refuseTooMany(lines.map((line) => ({ line })));
  const parsed = workersSchema.safeParse(json);
  if (!parsed.success) {
    const { path = [], message } = parsed.error.issues[0] ?? {};
    throw new Refusal(
      lines[path[0] === 'workers' ? Number(path[1]) : -1] ?? 1,
      `${toDotPath(path) || 'The file'} is wrong (${message}). Write it as ${SHAPE}.`,
    );
  }
  const { workers, sessionName } = parsed.data;
  const sections = workers.map(({ name: given, task }, index) => {
    const name = given ?? `worker-${index + 1}`;
    const title = firstLineOf(task);
    const one = unit({ id: name, title, files: pathsIn(task), line: lines[index] ?? 1 }, { text: task });
    return section({ name, title, units: [one], waitsFor: 'named' });
  });
  const seeds = new Set([parsed.data, ...workers].flatMap((holder) => holder.seedPaths));
  return { format: 'workers', title: sessionName, sections, contract: '', seedPaths: [...seeds], whyNot: () => '' };
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const { message } = error as SyntaxError;
    const before = text.slice(0, Number(/position (\d+)/.exec(message)?.[1] ?? 0));
    throw new Refusal(before.split('\n').length, `This is not valid JSON (${message}). Write it as ${SHAPE}.`);
  }
}

/** The line on which each worker starts, in text that is known to be JSON. */
function workerLines(text: string): number[] {
  const lines: number[] = [];
  let [line, depth, key] = [1, 0, ''];
  for (const [token] of text.replace(/\\./g, '').matchAll(/"[^"]*"|[[\]{}\n]/g)) {
    if (token === '\n') line++;
    else if (token === ']' || token === '}') depth--;
    else if (token.startsWith('"')) key = depth === 1 ? token : key;
    else if (++depth === 3 && key === '"workers"') lines.push(line);
  }
  return lines;
}
