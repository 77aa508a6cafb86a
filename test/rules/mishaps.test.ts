import { expect, test } from 'vitest';
import { config, HOUR, hold, stops, story, task } from '../sim/story.ts';

test('a broken setup is named once, and mending it on the base is enough', async () => {
  const repo = story({ files: { ...config('setup: sh setup.sh'), 'setup.sh': 'exit 1\n' } });
  repo.plans(task('T1'), task('T2'));
  repo.scripts.otherwise = (_, { job, files }) =>
    files['setup.sh'] === 'exit 1\n' ? stops('blocked', `Setup failed.\n\nOutput of ${job.id}`) : {};
  await repo.start();
  expect(repo.reply()).toContain('Setup failed.');

  await repo.type('/orchestrate skip T3');
  expect(repo.reply()).toBe('Which task? Type `/orchestrate skip T1`, with one of T1, T2.');
  await repo.type('/orchestrate skip T2');
  repo.maintainer.push('main', { 'setup.sh': 'true\n' });
  await repo.type('/orchestrate continue');

  repo.expectReady();
});

test('an outage of the model makes the run wait longer each time, and escalates nothing', async () => {
  const repo = story();
  repo.works('T1', ...Array(3).fill(stops('service', 'The model is overloaded.')));

  await repo.start();

  expect(repo.jobs()).toHaveLength(3);
  const [first, second, third] = repo.actions.workers.map(({ startedAt }) => startedAt);
  expect(third - second).toBeGreaterThan(second - first);
  expect(repo.status()).toMatch(/A job ended early .* The next starts at the first look after \d\d:\d\d UTC/);
  await repo.pass(3 * HOUR);
  await repo.sweep();

  repo.expectReady();
});

test('nothing lands during a pause, and a push made meanwhile lands with the task', async () => {
  const repo = story();
  const agent = hold();
  repo.works('T1', agent);
  await repo.start();

  await repo.type('/orchestrate pause');
  agent.release();
  await repo.idle();
  expect(repo.github.file(repo.branch, 'notes/T1.txt')).toBeNull();
  repo.maintainer.push(`${repo.branch}-T1`, { 'notes/mine.txt': 'mine\n' });
  await repo.type('/orchestrate continue');

  repo.expectReady();
  expect(repo.github.file(repo.branch, 'notes/mine.txt')).toBe('mine\n');
});

test('a command whose controller died before it reacted is not answered again when the run is over', async () => {
  const repo = story();
  await repo.start();
  repo.expectReady();

  const stop = repo.intercept(({ name }) => name === 'issues.acknowledge' && { crash: true });
  await repo.type('/orchestrate pause');
  stop();
  await repo.type('/orchestrate cancel');
  repo.replies();
  await repo.sweep();

  expect(repo.replies()).toEqual([]);
});
