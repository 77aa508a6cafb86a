import { expect, test } from 'vitest';
import { hold, note, story, task } from '../kit/story.ts';

test('on a locked issue, where nobody can react, a command is answered once and a run goes to its end', async () => {
  const repo = await story();
  await repo.maintainer.lockIssue(repo.issue);
  repo.works('T1', note('T1'));

  await repo.type('/orchestrate help');
  await repo.sweep();
  expect(repo.reply()).toContain('Orchestrate commands');

  await repo.type('/orchestrate solo');
  repo.expectReady();
});

test('where a lock bars bots too, the log names it, and the run goes on once it is lifted', async () => {
  const repo = await story();
  repo.expectFailedJobs();
  await repo.maintainer.lockIssue(repo.issue, { barsBots: true });
  repo.works('T1', note('T1'));

  await repo.start();
  expect(repo.jobs()[0].log).toContain('Unlock the conversation');

  await repo.maintainer.unlockIssue(repo.issue);
  await repo.type('/orchestrate continue');
  expect(repo.gate().state).toBe('success');
  expect(repo.replies().at(-1)).toContain('is ready for your review');
});

test.each(['deleteIssue', 'transferIssue'])('a run whose issue is gone ends quietly: %s', async (act) => {
  const repo = await story();
  const working = hold(note('T1'));
  repo.works('T1', working.steps);
  await repo.label();
  await working.reached;

  await repo.maintainer[act](repo.issue);
  working.release();
  await repo.github.idle();

  expect(repo.github.git('ls-tree', '-r', '--name-only', 'orchestrate-state')).toMatch(/^archive\/(?![\s\S]*runs\/)/m);
  expect(repo.github.pulls()).toEqual([]);
  expect(repo.jobs().at(-1).log).not.toContain('Failed');
});

test("a task whose sub-issue is deleted still lands, and a fork's pull request of the same name is left alone", async () => {
  const repo = await story();
  const working = hold(note('T1'));
  repo.plans(task('T1'), task('T2', { needs: ['T1'] }));
  repo.works('T1', working.steps);
  repo.works('T2', note('T2'));
  await repo.label();
  await working.reached;

  await repo.maintainer.deleteIssue(repo.subIssues()[1].number);
  const outsider = repo.github.as('outsider');
  const forked = { fork: true, title: 'Mine', files: { 'notes/mine.txt': 'mine\n' } };
  const theirs = await outsider.openPull({ ...forked, head: `${repo.branch}-T1`, base: repo.branch });
  working.release();
  await repo.github.idle();

  repo.expectReady();
  expect(repo.github.git('ls-tree', '--name-only', `${repo.branch}:notes`)).toBe('T1.txt\nT2.txt\nfirst.txt');
  expect(repo.github.pulls().find(({ number }) => number === theirs)).toMatchObject({ state: 'open', body: '' });
});

test("a bot's command starts no runner, and a sweep passes over it and over a user whom GitHub does not know", async () => {
  const repo = await story();

  await repo.type('/orchestrate solo', repo.issue, 'echo[bot]');
  expect(repo.jobs()).toEqual([]);

  await repo.type('/orchestrate solo', repo.issue, 'departed');
  await repo.sweep();
  expect(repo.jobs().map(({ name }) => name)).toEqual(['control', 'control']);
  expect(repo.github.git('branch', '--list', 'orchestrate*')).toBe('');
});
