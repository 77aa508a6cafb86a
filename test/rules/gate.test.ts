import { expect, test } from 'vitest';
import { config, story } from '../sim/story.ts';

test("a person's push to the integration branch is checked before the gate opens again", async () => {
  const repo = story();
  await repo.start();
  repo.expectReady();
  const { number, body } = repo.finalPull();
  repo.maintainer.editIssue(number, { body: `My own words.\n\n${body}` });

  repo.maintainer.push(repo.branch, { 'notes/mine.txt': 'BUG\n' });
  await repo.sweep();

  expect(repo.reply()).toContain('fails its checks (notes)');
  expect(repo.gate()).toMatchObject({
    state: 'pending',
    description: 'Still open: the head of the branch fails its checks',
  });
  expect(repo.finalPull().draft).toBe(true);

  repo.maintainer.push(repo.branch, { 'notes/mine.txt': 'mended\n' });
  await repo.type('/orchestrate continue');

  repo.expectReady();
  expect(repo.finalPull().body).toMatch(/^My own words\.[\s\S]*Ready for your review/);
});

test('the gate shuts when a new check has not run', async () => {
  const repo = story();
  await repo.start();
  repo.expectReady();

  repo.maintainer.push('main', config('  strict: test -f notes/mine.txt'));
  await repo.sweep();

  expect(repo.reply()).toContain('fails its checks (strict)');
  expect(repo.gate().state).toBe('pending');
});

test('the gate shuts when a force-push drops landed work', async () => {
  const repo = story();
  await repo.start();
  repo.expectReady();

  repo.maintainer.push(repo.branch, { 'notes/mine.txt': 'mine\n' }, 'Start over', { from: 'main' });
  await repo.sweep();
  expect(repo.reply()).toContain('was rewritten, and no longer holds');
  expect(repo.gate().description).toBe('Still open: the branch no longer holds the landed work');
});

test('a sub-issue in another repository holds the gate under its full name', async () => {
  const repo = story();
  repo.github.issue(repo.issue).openElsewhere = ['owner/other#2', null];
  await repo.start();
  expect(repo.gate().description).toBe('Still open: owner/other#2 is open and a sub-issue that cannot be read is open');

  repo.github.issue(repo.issue).openElsewhere = [];
  await repo.sweep();
  repo.expectReady();
});
