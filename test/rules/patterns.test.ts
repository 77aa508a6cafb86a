import { expect, test } from 'vitest';
import { asks, concludes, config, fails, story, task } from '../sim/story.ts';

test('single: one worker does the task and its retries, and no other role runs', async () => {
  const repo = story();
  repo.works('T1', fails());

  await repo.type('/orchestrate full --pattern single');

  repo.expectReady();
  expect(repo.jobs()).toMatchObject([{ steps: [['worker']], fixer: 'worker' }]);
  expect(repo.turns().map(({ part }) => part)).toEqual(['write:T1', 'write:T1']);
});

test('pipeline: tasks run strictly in order, and the run stops at the first that fails', async () => {
  const repo = story({ files: config('attempts: 1') });
  repo.plans(task('T1'), task('T2'));
  repo.works('T1', fails());

  await repo.type('/orchestrate plain --pattern pipeline');

  expect(repo.reply(repo.pull('T1').number)).toContain('The tasks run in order, so the run stops here.');
  expect(repo.jobs('T2')).toEqual([]);
  expect(repo.status()).toContain('**Pattern:** pipeline, because you asked for it.');
});

test("bugfix: the whole flow goes on after the reporter's answer, and its proof is shown", async () => {
  const repo = story({ author: 'outsider' });
  repo.works('T1', asks('Which note is missing?'));

  await repo.start('bugfix');
  expect(repo.reply()).toMatch(/^@maintainer @outsider \*\*T1 has a question for the reporter\.\*\*/);
  await repo.type('/orchestrate answer The second one.');

  expect(repo.jobs('T1')[1].guidance.at(-1)).toContain('The answer: The second one.');
  repo.expectReady();
  expect(repo.finalPull().body).toContain('the harness saw `notes` fail');
});

test('bugfix: it may end honestly with "cannot reproduce"', async () => {
  const repo = story();
  repo.works('T1', concludes('cannot_reproduce', 'The note is there.'));

  await repo.type('/orchestrate bugfix --pattern single');

  expect(repo.reply()).toMatch(/^@maintainer \*\*The agent cannot reproduce this\.\*\*[\s\S]*The note is there\./);
  expect(repo.github.issue(repo.issue).state).toBe('open');
  expect(repo.github.branches()).toEqual(['main']);
});
