import { expect, test } from 'vitest';
import { config, edits, MINUTE, story } from '../sim/story.ts';

const LINK = 'https://github.com/owner/repo/actions/runs/7';
const check = (state, name = 'e2e (22)') => [{ name, state, url: LINK, detail: 'Error: no title' }];
const requiring = (settings) => story({ files: config('require: [e2e]'), settings });

test('a required check that is held is named with its link, and the gate waits until it has passed', async () => {
  const repo = requiring({ heldCi: [{ name: 'CI', url: LINK }] });

  await repo.start();
  await repo.sweep();
  expect(repo.reply()).toContain(`[e2e](${LINK}) is held until someone with write access approves its run.`);
  expect(repo.gate().description).toBe('Still open: the check "e2e" waits for a click');

  const passesAt = repo.clock.now + 5 * MINUTE;
  Object.assign(repo.settings, {
    heldCi: [],
    ownChecks: () => check(repo.clock.now < passesAt ? 'running' : 'passed'),
  });
  await repo.sweep();
  repo.expectReady();
});

test.each([
  [[], 'has not reported'],
  [check('skipped'), 'was skipped'],
])('a required check that does not run is no pass: %#', async (checks, words) => {
  const repo = requiring({ ownChecks: () => checks });

  await repo.start();

  expect(repo.reply()).toContain(words);
  expect(repo.finalPull().draft).toBe(true);
});

test('a red one goes to the debugger twice, and then to a person', async () => {
  const repo = requiring({ ownChecks: (files) => check('title.txt' in files ? 'passed' : 'failed') });
  repo.works('C3', edits({ 'title.txt': 'A title\n' }));

  await repo.start();
  expect(repo.jobs('task').map(({ task }) => task.id)).toEqual(['T1', 'C1', 'C2']);
  expect(repo.jobs('C1')[0].task.description).toContain('The check e2e (22):\n> Error: no title');
  expect(repo.reply()).toContain('has failed. `/orchestrate retry <guidance>`');

  await repo.type('/orchestrate retry It needs a title.');
  repo.expectReady();
  expect(repo.jobs('C3')[0].guidance).toEqual(['It needs a title.']);
});
