import { expect, test } from 'vitest';
import { oneMoreTask } from '../../bench/chain.ts';
import { TARGETS } from '../../bench/targets.ts';

test('with the App, one more task costs one runner start and keeps to its requests', async () => {
  const { starts, requests } = await oneMoreTask({ more: 1, mode: 'app' });

  expect(starts).toBe(1);
  expect(requests).toBeLessThanOrEqual(TARGETS.requestsPerTask.most);
});
