import { expect, test } from 'vitest';
import { PLANTS } from './plants.ts';
import { simulate } from './simulate.ts';

test('the first seeds meet faults and break nothing, and play the same way twice', async () => {
  const total = await simulate({ from: 1, seeds: 5 });

  expect(total.broken).toEqual([]);
  expect(Object.keys(total.tally)).toContainEqual(expect.stringMatching(/^fault: /));
  expect(await simulate({ from: 1, seeds: 5 })).toEqual(total);
});

// A change to the controller's requests shifts a seed's luck. Then one of the next seeds catches the bug, only later.
test.each(Object.entries(PLANTS))('the planted bug %s is caught', async (plant, { invariant, seed }) => {
  const { broken } = await simulate({ from: seed, seeds: 400, plant, threads: 1 });

  expect(broken.map((one) => one.invariant)).toContain(invariant);
});
