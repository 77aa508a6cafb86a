import { expect, test } from 'vitest';
import { config, httpError, note, story } from '../kit/story.ts';

test('state that cannot be saved is named on the issue, and starts no chain of runners', async () => {
  const repo = await story();
  repo.expectFailedJobs();
  const conflict = { status: 409, body: { message: 'Conflict' } };
  repo.github.intercept(({ operationId }) =>
    operationId === 'repos/create-or-update-file-contents' ? conflict : undefined,
  );

  await repo.start();

  expect(repo.reply()).toContain("The run's state could not be saved: Conflict");
  expect(repo.github.runs).toHaveLength(1);
});

test('the gate shuts when a force-push drops landed work', async () => {
  const repo = await story();
  repo.works('T1', note('T1'));
  await repo.start();
  repo.expectReady();

  await repo.maintainer.push(repo.branch, { 'notes/mine.txt': 'mine\n' }, 'Start over', { from: 'main' });
  await repo.sweep();
  expect(repo.reply()).toContain('was rewritten, and no longer holds');
  expect(repo.gate().description).toBe('Still open: the branch no longer holds the landed work');
});

test('a worker that cannot read its job, or reach the model, is charged nothing and uses no attempt', async () => {
  const repo = await story({ files: config('attempts: 1') });
  const overloaded = Array(5).fill(httpError(529, { type: 'overloaded_error', headers: { 'retry-after': '0' } }));
  const workers = () => repo.jobs().filter(({ name }) => name === 'work').length;
  repo.github.intercept(({ job }) => (job === 'work' && workers() === 1 ? { status: 503 } : undefined));
  const steps = overloaded.map((error, index) => () => (workers() === 2 ? error : note('T1')[index]));
  repo.model.script({ role: 'worker', always: true }, steps);

  await repo.start();

  repo.expectReady();
  expect(workers()).toBe(3);
  expect(repo.status()).toContain(`**Spend:** $${repo.model.costUsd().toFixed(2)} of $10.00.`);
});
