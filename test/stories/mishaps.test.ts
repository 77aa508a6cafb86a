import { expect, test } from 'vitest';
import { config, hold, httpError, note, story, task } from '../kit/story.ts';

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

test('the gate shuts when a force-push drops landed work, or a new check has not run', async () => {
  const repo = await story();
  repo.works('T1', note('T1'));
  await repo.start();
  repo.expectReady();

  await repo.maintainer.push('main', config('  strict: test -f notes/mine.txt'));
  await repo.sweep();
  expect(repo.reply()).toContain('fails its checks (strict)');
  expect(repo.gate().state).toBe('pending');

  await repo.maintainer.push(repo.branch, { 'notes/mine.txt': 'mine\n' }, 'Start over', { from: 'main' });
  await repo.sweep();
  expect(repo.reply()).toContain('was rewritten, and no longer holds');
  expect(repo.gate().description).toBe('Still open: the branch no longer holds the landed work');
});

test('a broken setup is named once, and mending it on the base is enough', async () => {
  const repo = await story({ files: { ...config('setup: sh setup.sh'), 'setup.sh': 'date +%N; exit 1\n' } });
  repo.plans(task('T1'), task('T2'));
  await repo.start();
  expect(repo.reply()).toContain('Setup failed.');

  await repo.type('/orchestrate skip T3');
  expect(repo.reply()).toBe('Which task? Type `/orchestrate skip T1`, with one of T1, T2.');
  await repo.type('/orchestrate skip T2');
  repo.works('T1', note('T1'));
  await repo.maintainer.push('main', { 'setup.sh': 'true\n' });
  await repo.type('/orchestrate continue');

  repo.expectReady();
});

test('an outage of the model makes the run wait longer each time, and escalates nothing', async () => {
  const repo = await story();
  const overloaded = Array(5).fill(httpError(529, { type: 'overloaded_error', headers: { 'retry-after': '0' } }));
  let isDown = true;
  const steps = overloaded.map((error, index) => () => (isDown ? error : note('T1')[index]));
  repo.model.script({ role: 'worker', always: true }, steps);

  await repo.start();

  expect(repo.jobs().filter(({ name }) => name === 'work')).toHaveLength(3);
  expect(repo.status()).toMatch(/A job ended early .* The next starts at the first look after \d\d:\d\d UTC/);
  isDown = false;
  await repo.github.advance(3 * 3_600_000);
  await repo.sweep();

  repo.expectReady();
});

test('a worker that cannot even read its job is charged nothing', async () => {
  const repo = await story();
  repo.works('T1', note('T1'));
  const isFirstWorker = ({ job }) => job === 'work' && repo.github.runs.length <= 2;
  repo.github.intercept((request) => (isFirstWorker(request) ? { status: 503 } : undefined));

  await repo.start();

  repo.expectReady();
  expect(repo.status()).toContain(`**Spend:** $${repo.model.costUsd().toFixed(2)} of $10.00.`);
});

test('nothing lands during a pause, and a push made meanwhile lands with the task', async () => {
  const repo = await story();
  const agent = hold(note('T1'));
  repo.works('T1', agent.steps);
  await repo.label();
  await agent.reached;

  await repo.maintainer.comment(repo.issue, '/orchestrate pause');
  agent.release();
  await repo.github.idle();
  expect(repo.github.file(repo.branch, 'notes/T1.txt')).toBeNull();
  await repo.maintainer.push(`${repo.branch}-T1`, { 'notes/mine.txt': 'mine\n' });
  await repo.type('/orchestrate continue');

  repo.expectReady();
  expect(repo.github.file(repo.branch, 'notes/mine.txt')).toBe('mine\n');
});
