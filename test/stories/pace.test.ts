import { expect, test } from 'vitest';
import { quickPlan } from '../../bench/wide/runs/index.ts';
import { playLimited } from '../../bench/wide/runs/play.ts';

test("a run with more writes than an hour allows slows down, and never meets GitHub's limits", async () => {
  const { writes, refused, pointsInHour, starts } = await playLimited(quickPlan(17), { oneToken: true });

  expect(writes).toBeGreaterThan(500);
  expect(refused).toBe(0);
  expect(pointsInHour).toBeLessThan(1000);
  expect(starts, 'tasks that go one at a time need no verify jobs').toBeLessThanOrEqual(56);
});
