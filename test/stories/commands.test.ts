import { expect, test } from 'vitest';
import { hold, note, story } from '../kit/story.ts';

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
