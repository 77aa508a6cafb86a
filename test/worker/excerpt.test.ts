import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { excerpt } from '../../src/checks/excerpt.ts';

test('a failure deep in a long log is kept, with the summary at the end', () => {
  const passing = Array.from({ length: 5000 }, (_, n) => `ok ${n} - reports an error`).join('\n');
  const log = `${passing}\nnot ok 5001 - adds\n  expected: 3\n  actual: 4\n${passing}\n# fail 1\n`;
  expect(excerpt(log, 2000)).toMatch(/not ok 5001 - adds\n {2}expected: 3\n {2}actual: 4.*# fail 1$/s);
});

test('an excerpt never passes its limit', async () => {
  const line = fc.oneof(fc.string({ maxLength: 700, size: 'max' }), fc.constantFrom('', 'ok', 'Error: no'));
  const fits = (lines, limit) => excerpt(lines.join('\n'), limit).length <= limit;
  const logs = fc.array(line, { maxLength: 200, size: 'max' });
  await fc.assert(fc.property(logs, fc.integer({ min: 100, max: 6000 }), fits), { seed: 1 });
});
