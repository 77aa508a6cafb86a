import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { config, note, story, task, WORKFLOW } from '../kit/story.ts';

test('a sweep with nothing to do makes two requests, and a month of them bills at most 250 minutes', async () => {
  const repo = await story({ sample: 'basket' });
  const offset = () => repo.github.now() - Date.now();
  const before = offset();

  await repo.sweep();

  expect(repo.github.requests).toHaveLength(2);
  // A sleep would put the stand-in's clock ahead. With none, a job is billed one minute.
  expect(offset() - before).toBeLessThan(1000);
  const [{ cron }, ...more] = parse(WORKFLOW).on.schedule;
  const hoursApart = Number(/^\d+ \*\/(\d+) \* \* \*$/.exec(cron)?.[1]);
  expect(more).toEqual([]);
  expect(31 * Math.ceil(24 / hoursApart) * repo.jobs().length).toBeLessThanOrEqual(250);
});

test('controllers that race, and writes that fail after they took effect, do nothing twice', async () => {
  const repo = await story();
  const { github } = repo;
  repo.plans(task('T1'), task('T2', { needs: ['T1'] }));
  for (const id of ['T1', 'T2']) repo.works(id, note(id));
  const failed = new Set();
  github.intercept(({ write, job, operationId, body }) => {
    const kind = /\w+(?=\(input)/.exec(body?.query ?? '')?.[0] ?? operationId;
    if (!write || job !== 'control' || failed.has(kind)) return undefined;
    failed.add(kind);
    return { status: 502, after: true };
  });

  await repo.label();
  await Promise.all([github.schedule(), github.schedule()]);
  await github.idle();

  expect([...failed]).toEqual(
    expect.arrayContaining(['createIssue', 'addBlockedBy', 'pulls/create', 'actions/create-workflow-dispatch']),
  );
  repo.expectReady();
  expect(repo.subIssues()).toHaveLength(2);
  expect(github.pulls()).toHaveLength(3);
  expect(repo.model.conversations).toHaveLength(3);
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
