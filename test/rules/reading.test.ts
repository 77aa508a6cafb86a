import { expect, test } from 'vitest';
import { collect } from '../gallery/collect.ts';
import { PLAYS } from '../gallery/plays.ts';

const inView = ({ body }) => body.replace(/<!--.*-->\n?/g, '').replace(/<details>[\s\S]*<\/details>/, '');

test("a checklist's tasks go by their titles and issues, never by their made-up ids", async () => {
  const texts = await collect(PLAYS.checklist);
  const read = texts.filter(({ kind }) => kind !== 'control').map(inView);

  expect(read.join()).toContain('#3 has a question');
  expect(read).toContain('Still open: #3 has not landed');
  expect(read.filter((text) => /write\\?_the/.test(text))).toEqual([]);
});

test('a run leads with its state, folds its detail, and calls a person only when stuck and when ready', async () => {
  const texts = await collect(PLAYS.feature);
  const shown = (wanted) => texts.filter(({ kind }) => kind === wanted).map(inView);

  for (const text of shown('status')) expect(text).toMatch(/^### Orchestrate: .*\n\n\*\*Next:\*\* \S/);
  expect(shown('status')[0]).not.toContain('Nothing for you to do');
  expect(shown('status').at(-1)).toContain('ready to merge · 3 tasks finished');
  expect(shown('final').at(-1).length).toBeLessThan(700);
  expect(shown('final').join()).not.toMatch(/[\da-f]{40}/);
  expect(texts.flatMap(({ body }) => /@maintainer \*\*(.*?)\*\*/.exec(body)?.[1] ?? [])).toEqual([
    'T2 needs you.',
    '#6 is ready for your review.',
  ]);
});
