import { expect, test } from 'vitest';
import { story } from '../sim/story.ts';

test.each(['outsider', 'triager'])('a command from a user without write access gets no answer: %s', async (who) => {
  const repo = story();

  await repo.type('/orchestrate feature', repo.issue, who);
  await repo.type('/orchestrate help', repo.issue, who);

  expect(repo.replies()).toEqual([]);
  expect(repo.jobs()).toEqual([]);
});

test('a planner that never gives a usable plan is handed to a person, whose guidance it then gets', async () => {
  const repo = story();
  repo.plays('plan', { failure: 'T1 needs T1.' });
  await repo.start();
  expect(repo.reply()).toContain('The planner made no usable plan.');
  expect(repo.subIssues()).toEqual([]);

  await repo.type('/orchestrate retry one task is enough');

  expect(repo.jobs('plan')[1].guidance).toEqual(['one task is enough']);
  repo.expectReady();
});
