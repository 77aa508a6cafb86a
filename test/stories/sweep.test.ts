import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { note, story, task, WORKFLOW } from '../kit/story.ts';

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
