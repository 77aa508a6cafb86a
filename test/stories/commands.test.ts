import { expect, test } from 'vitest';
import { bash, config, hold, note, story } from '../kit/story.ts';

test("retry takes up the task's branch with guidance, and a person's pushes before and during it are kept", async () => {
  const repo = await story({ files: config('attempts: 1') });
  const second = hold([bash('cat notes/hint.txt notes/T1.txt'), ...note('T1')]);
  repo.works('T1', note('T1', 'BUG one'), second.steps);
  await repo.start();
  const stuck = repo.pull('T1');
  repo.reply(stuck.number);

  const mine = await repo.maintainer.push(stuck.head, { 'notes/hint.txt': 'a hint\n' }, 'Add a hint');
  await repo.maintainer.comment(stuck.number, '/orchestrate retry read "the hint"\r\nand drop --that word');
  await second.reached;
  await repo.maintainer.push(stuck.head, { 'notes/mine.txt': 'by hand\n' }, 'Add a note');
  second.release();
  await repo.github.idle();

  const retry = repo.model.conversations.at(-1);
  expect(retry.attempt).toBe(2);
  expect(retry.prompt).toContain('read "the hint"\nand drop --that word');
  expect(retry.toolResults[0]).toContain('a hint\nBUG one');
  repo.expectReady();
  expect(repo.github.git('rev-list', repo.branch)).toContain(mine);
  expect(repo.github.file(repo.branch, 'notes/mine.txt')).toBe('by hand\n');
  expect(repo.github.file(repo.branch, 'notes/T1.txt')).toBe('note T1\n');
  expect(repo.github.pulls().filter(({ head }) => head === stuck.head)).toHaveLength(1);
});

test("cancel stops the running job, and what landed of the issue's own sub-issues is in the next run", async () => {
  const repo = await story();
  const { github, maintainer } = repo;
  for (const title of ['the red note', 'the blue note'])
    await maintainer.openIssue({ title, body: `About ${title}.`, parent: repo.issue });
  const blue = hold(note('blue'));
  repo.plays('worker', note('red'), blue.steps);
  await maintainer.comment(repo.issue, '/orchestrate plain --pattern pipeline');
  await blue.reached;
  // An edited comment is no command, so this one gets no answer.
  const edited = await maintainer.comment(repo.issue, 'Thinking.');
  await github.advance(5000);
  await maintainer.editComment(edited, '/orchestrate help');

  await repo.type('/orchestrate cancel');

  expect(repo.reply()).toContain('**Cancelled** by maintainer');
  expect(github.runs.find(({ title }) => title.includes('-T2-')).conclusion).toBe('cancelled');
  expect(repo.subIssues().map(({ state }) => state)).toEqual(['closed', 'open']);

  repo.plays('worker', note('blue'));
  await repo.start('plain');

  expect(repo.reply()).toContain('is ready for your review');
  expect(repo.prompt('worker')).toContain('About the blue note.');
  for (const colour of ['red', 'blue'])
    expect(github.file(`${repo.branch}.2`, `notes/${colour}.txt`)).toBe(`note ${colour}\n`);
  expect(repo.subIssues().map(({ state }) => state)).toEqual(['closed', 'closed']);
});
