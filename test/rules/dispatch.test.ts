import { expect, test } from 'vitest';
import { config, dies, HOUR, hold, silent, story, task } from '../sim/story.ts';

test('ready tasks run four at a time, and those that pass together land together', async () => {
  const repo = story();
  const ids = ['T1', 'T2', 'T3', 'T4', 'T5'];
  const agents = hold();
  repo.plans(...ids.map((id) => task(id)));
  for (const id of ids) repo.works(id, agents);

  await repo.start();

  expect(repo.jobs('task')).toHaveLength(4);
  agents.release();
  await repo.idle();

  repo.expectReady();
  expect(Math.max(...repo.jobs('verify').map(({ candidates }) => candidates.length))).toBeGreaterThan(1);
  for (const id of ids) {
    expect(repo.github.file(repo.branch, `notes/${id}.txt`)).toBe(`note ${id}\n`);
    expect(repo.pull(id).state).toBe('merged');
    expect(JSON.stringify(repo.jobs(id))).not.toContain(`The description of ${id === 'T1' ? 'T2' : 'T1'}`);
  }
});

test.each([
  ['dies', dies],
  ['hangs', silent],
])('a runner that %s costs a restart and its allowance, not an attempt', async (_, turn) => {
  const repo = story({ files: config('attempts: 1') });
  repo.works('T1', turn());

  await repo.start();
  await repo.pass(3 * HOUR);

  repo.expectReady();
  expect(repo.status()).toContain('**Spend:** $5.05 of $10.00; $5.00 of that is the whole allowance of jobs');
});
