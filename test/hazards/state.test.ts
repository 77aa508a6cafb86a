import { expect, test } from 'vitest';
import { config, story } from '../kit/story.ts';

const STATE = 'orchestrate-state';

test("a stray file among the runs is passed over, and a copy of one run's file is not taken for another's", async () => {
  const repo = await story({ files: config('approve: always') });
  await repo.start();
  repo.reply();
  const other = await repo.maintainer.openIssue({ title: 'Other', body: '' });
  const copy = repo.github.file(STATE, 'runs/1.json');

  await repo.maintainer.push(STATE, { 'runs/01.json': '{}', 'runs/99999999999999.json': '', 'runs/2.json': copy });
  await repo.sweep();

  expect(repo.replies()).toEqual([]);
  expect(repo.reply(other)).toContain('`runs/2.json` on the branch `orchestrate-state` is damaged');
});
