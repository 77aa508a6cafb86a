import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { bullets } from '../../src/core/text/text.ts';
import { block, code, fold, line, page, prose, table } from '../../src/views/text.ts';
import { harmIn, hostile, seeded } from './hostile.ts';

test.each([
  ['paragraphs', (a, b) => page(prose(a), block(b), prose(b))],
  ['a sentence', (a, b) => page(`**Said:** ${prose(a)} (${code(b)})`, block(b))],
  ['a list', (a, b) => bullets([`${line(a)}: ${code(b)}`, `${code(a)}: ${prose(b)}`, prose(a)])],
  ['an indented item', (a, b) => bullets([prose(a), prose(b)].map((text) => `Note: ${text.replaceAll('\n', '\n  ')}`))],
  ['a table', (a, b) => table(['One', 'Two'], [[code(a), line(b)]])],
  ['a fold', (a, b) => fold(`About ${line(a)}`, prose(b))],
])('hostile text does nothing in %s', async (_, render) => {
  await fc.assert(
    fc.property(hostile, hostile, (a, b) => void expect(harmIn(render(a, b)), render(a, b)).toEqual([])),
    seeded(40),
  );
});
