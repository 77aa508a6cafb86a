import { expect, test } from 'vitest';
import { asConventional } from '../../src/core/repository/conventions.ts';
import { config, story, task } from '../sim/story.ts';

const TEMPLATE = '## Checklist\n\n<!-- As in: Fixes #1 -->\n- [ ] I ran the tests\n\ncc @colleague';
const ourMessages = ({ github, bot }) =>
  [...github.git.commits.values()].filter(({ author }) => author === bot).map(({ message }) => message);

test('the template, the history and the sign-off shape every pull request and commit', async () => {
  const repo = story({
    files: {
      ...config('signOff: Release Team <release@example.com>'),
      '.github/Pull_Request_Template.md': TEMPLATE,
      'docs/pull_request_template.md': 'Not this one.',
    },
  });
  for (const subject of ['feat: one', 'fix(api)!: two', 'docs: three', 'Tidy up'])
    repo.maintainer.push('main', { 'history.txt': subject }, subject);
  repo.plans(task('T1'), task('T2', { title: 'Fix the API.' }));

  await repo.start();

  repo.expectReady();
  const pulls = [repo.pull('T1'), repo.pull('T2'), repo.finalPull()];
  expect(pulls.map(({ title }) => title)).toEqual([
    'feat: write note T1',
    'fix: fix the API',
    'feat: write some notes',
  ]);
  for (const { body } of pulls) {
    expect(body.replaceAll('\u200B', '').split('<!-- /orchestrate -->\n\n')[1]).toBe(TEMPLATE);
    expect(body).not.toMatch(/Fixes #1|@colleague/);
  }
  expect(repo.subIssues()[0].title).toBe('Write note T1');
  expect(ourMessages(repo).join()).toContain('chore: merge T');
  for (const message of ourMessages(repo))
    expect(message).toMatch(/^\w+: .*\n\nPart of #1\.\n\nSigned-off-by: Release Team <release@example\.com>$/);
});

test.each([
  [{}, 'Write some notes'],
  [{ 'commitlint.config.mjs': '' }, 'feat: write some notes'],
  [{ 'package.json': '{ "commitlint": {} }' }, 'feat: write some notes'],
  [config('titles: conventional'), 'feat: write some notes'],
  [{ ...config('titles: plain'), '.commitlintrc.json': '{}' }, 'Write some notes'],
])('with %j the title is "%s"', async (files, title) => {
  const repo = story({ files });

  await repo.start();

  repo.expectReady();
  expect(repo.finalPull().title).toBe(title);
  expect(ourMessages(repo)).toEqual([`${title}\n\nPart of #1.`]);
});

test('a sign-off without an address is refused, with the fix', async () => {
  const repo = story({ files: config('signOff: true') });

  await repo.start();

  expect(repo.reply()).toContain('Write a name and an address');
});

test.each([
  ['perf(db): Index users', 'perf(db): Index users'],
  ['[Bug]: Crash on save', 'fix: crash on save'],
  ['Add unit tests for the cart', 'test: add unit tests for the cart'],
  ['GitHub login', 'feat: GitHub login'],
])('"%s" becomes "%s"', (title, wanted) => {
  expect(asConventional(title, 'feat')).toBe(wanted);
});
