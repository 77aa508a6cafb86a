import { expect, test } from 'vitest';
import { hold, note, story } from '../sim/story.ts';

test.each(['action', 'app'])('a bot that answers every comment with a command is never answered: %s', async (mode) => {
  const repo = story({ mode, users: { 'echo[bot]': 'write' } });
  repo.watchers.push(({ kind, action, actor, thread }) => {
    if (kind === 'comment' && action === 'created' && actor === repo.bot)
      repo.github.comment('echo[bot]', thread, '/orchestrate status');
  });

  await repo.start();
  await repo.sweep();

  repo.expectReady();
});

test("our own comment is no command, even under a person's name", async () => {
  const repo = story();

  await repo.type('<!-- orchestrate:notice-1 -->\nThe agent says:\n\n/orchestrate solo');

  expect(repo.jobs()).toEqual([]);
});

test('a burst of labels makes one run', async () => {
  const repo = story();

  for (const label of ['bug', 'orchestrate:solo', 'orchestrate:plain', 'urgent'])
    repo.maintainer.label(repo.issue, label);
  repo.maintainer.unlabel(repo.issue, 'orchestrate:solo');
  repo.maintainer.label(repo.issue, 'orchestrate:solo');
  await repo.idle();
  await repo.sweep();

  expect(repo.jobs('task')).toHaveLength(1);
  expect(repo.github.pulls()).toHaveLength(1);
  expect(repo.replies().filter((reply) => reply.includes('ready for your review'))).toHaveLength(1);
});

test("a triage user's label is taken off, and starts nothing", async () => {
  const repo = story();

  repo.as('triager').label(repo.issue, 'orchestrate:solo');
  await repo.idle();

  expect(repo.reply()).toContain('Only someone with write access');
  expect(repo.github.issue(repo.issue).labels).toEqual([]);
  expect(repo.jobs()).toEqual([]);
});

test('a run whose issue is deleted stops its job and ends', async () => {
  const repo = story();
  repo.works('T1', hold(note('T1')));
  repo.label();
  await repo.until(() => repo.turns().length > 0);

  repo.maintainer.deleteIssue(repo.issue);
  await repo.sweep();

  expect(repo.run().end).toMatchObject({ how: 'cancelled', tidied: true });
  expect(repo.actions.workers).toMatchObject([{ conclusion: 'cancelled' }]);
  expect(repo.log.filter(({ line }) => line?.startsWith('Failed'))).toEqual([]);
});
