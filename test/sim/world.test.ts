import { expect, test } from 'vitest';
import { violations } from './invariants.ts';
import { reject, story, task } from './story.ts';
import { openWorld } from './world.ts';

test.each(['action', 'app'])('with nothing scripted but a plan, a run goes from label to merge: %s', async (mode) => {
  const repo = story({ mode });
  repo.plans(task('T1'), task('T2'), task('T3', { needs: ['T1', 'T2'] }));

  await repo.start('feature');

  repo.expectReady();
  expect(repo.actions.started().some(({ name }) => name === 'control')).toBe(mode === 'action');
  repo.maintainer.mergePull(repo.finalPull().number);
  await repo.idle();
  expect(repo.github.file('main', 'notes/T3.txt')).toBe('note T3\n');
  expect(repo.github.branches()).toEqual(['main']);
});

test('the same acts give the same log, with controllers racing', async () => {
  const play = async () => {
    const repo = story();
    repo.plans(task('T1'), task('T2'), task('T3'));
    repo.label();
    repo.schedule();
    await repo.sweep();
    repo.expectReady();
    return JSON.stringify(repo.log);
  };

  expect(await play()).toBe(await play());
});

test('the invariants notice an unchecked landing, a write to the base and a comment made twice', () => {
  const world = openWorld();
  const bot = world.as(world.bot);
  const issue = world.as('maintainer').openIssue({ title: 'Notes' });
  bot.push('orchestrate/1', {}, 'Begin', { from: 'main' });

  bot.push('orchestrate/1', { 'notes/a.txt': 'BUG\n' });
  bot.push('main', { 'notes/b.txt': 'b\n' });
  for (const text of ['One', 'Two']) bot.comment(issue, `<!-- orchestrate:ready -->\n${text}`);

  expect(violations(world)).toEqual([
    expect.stringContaining('landed on orchestrate/1, and a note says BUG.'),
    'It wrote to main.',
    'It said ready twice on #1.',
  ]);
});

test('a flow that changes no code ends in its report', async () => {
  const repo = story();
  repo.plays('report', reject('The notes are world-readable.'));

  await repo.start('security');

  expect(repo.reply()).toContain('The notes are world-readable.');
  expect(repo.github.branches()).toEqual(['main']);
});

test('a call can be held while another controller overtakes it', async () => {
  const repo = story();
  const slow = Promise.withResolvers();
  repo.intercept(({ name, by }) => name === 'store.save' && by.cause === 'event' && { delay: slow.promise });
  await repo.start('feature');
  expect(repo.jobs()).toEqual([]);

  await repo.sweep();
  repo.expectReady();
  const turns = repo.turns().length;
  slow.resolve();
  await repo.idle();

  expect(repo.actions.controllers[0].conclusion).toBe('success');
  expect(repo.turns()).toHaveLength(turns);
});
