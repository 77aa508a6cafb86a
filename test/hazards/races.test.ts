import { expect, test } from 'vitest';
import { config, httpError, note, story, task, WORKFLOW, WORKFLOW_PATH } from '../kit/story.ts';

test('two replicas and the Action, all told of everything, do each thing once', async () => {
  const repo = await story({ mode: 'app', files: { [WORKFLOW_PATH]: WORKFLOW } });
  const { github } = repo;
  await repo.serve();
  repo.plans(task('T1'), task('T2', { needs: ['T1'] }));
  for (const id of ['T1', 'T2']) repo.works(id, note(id));

  await repo.type('/orchestrate help');
  expect(repo.reply()).toContain('/orchestrate');
  await repo.start();

  repo.expectReady();
  for (const { log } of repo.servers) expect(log).toContain('"event":"workflow_run"');
  expect(repo.jobs().map(({ name }) => name)).toContain('control');
  const dispatched = github.runs.flatMap(({ inputs }) => inputs.job ?? []);
  expect(dispatched.map((job) => job.split('-')[1]).slice(0, 3)).toEqual(['plan', 'T1', 'T2']);
  expect(dispatched).toEqual([...new Set(dispatched)]);
  expect(repo.subIssues()).toHaveLength(2);
  expect(github.pulls()).toHaveLength(3);
  expect(github.checkRuns(repo.pull('T1').headSha)).toHaveLength(1);
});

test('a rate limit is waited out', async () => {
  const repo = await story();
  repo.works('T1', note('T1'));
  const times = [];
  repo.github.intercept(({ operationId }) => {
    if (operationId !== 'pulls/create' || times.push(repo.github.now()) > 1) return undefined;
    return {
      status: 403,
      headers: { 'retry-after': '90' },
      body: { message: 'You have exceeded a secondary rate limit.' },
    };
  });

  await repo.start();

  repo.expectReady();
  expect(times[1] - times[0]).toBeGreaterThanOrEqual(88_000);
});

test('a controller that is slow to save cannot revive a run that has ended', async () => {
  const repo = await story({ files: config('attempts: 1'), settings: { staleShaRecreatesFile: true } });
  const { github } = repo;
  repo.works('T1', note('T1', 'BUG'));
  await repo.start();
  repo.reply(repo.pull('T1').number);
  const archived = Promise.withResolvers();
  let slow = null;
  github.intercept(async ({ operationId, run }) => {
    if (operationId === 'repos/delete-file' && run !== slow) github.onHappening(archived.resolve);
    if (operationId !== 'repos/create-or-update-file-contents' || slow) return undefined;
    slow = run;
    await repo.maintainer.comment(repo.issue, '/orchestrate cancel');
    await archived.promise;
    return undefined;
  });

  await repo.type('/orchestrate retry');

  expect(repo.reply()).toContain('**Cancelled**');
  expect(github.file('orchestrate-state', 'runs/1.json')).toBeNull();
  expect(repo.prompts('T1')).toHaveLength(1);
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
