import { expect, test } from 'vitest';
import { approve, edits, note, plan, reject, report, say, story, task } from '../kit/story.ts';

test('failed checks and rounds of review are counted apart, and a silent judge has not approved', async () => {
  const repo = await story();
  repo.works('T1', note('T1', 'BUG one'), note('T1', 'BUG two'), note('T1', 'passes'), note('T1', 'passes again'));
  repo.plays(
    'code-reviewer',
    reject('No.'),
    [say('Hm.'), say('Hm.'), say('Hm.')],
    reject('Still no.', { path: 'notes/T1.txt', line: 1 }),
  );

  await repo.type('/orchestrate custom "worker,code-reviewer"');

  expect(repo.roles()).toEqual([
    'worker',
    'debugger',
    'debugger',
    'code-reviewer',
    'debugger',
    'code-reviewer',
    'code-reviewer',
  ]);
  const stuck = repo.pull('T1');
  expect(repo.reply(stuck.number)).toMatch(/It was not approved in 3 rounds of review\.[\s\S]*Still no\./);
  expect(stuck.body).toContain('**Round 2, not approved:** code-reviewer gave no verdict.');
  expect(stuck.reviews[0].comments[0].body).toBe('**Blocking** (code-reviewer) Still no.');
  expect(repo.finalPull()).toBeUndefined();
});

test('full: the test-runner holds each criterion against evidence, and the documenter sees the whole change once', async () => {
  const repo = await story();
  const held = (met) => [
    report({ summary: 'Ran it.', verdict: 'approve', criteria: [{ number: 1, met, evidence: 'ls notes' }] }),
  ];
  repo.plans(task('T1'), task('T2', { needs: ['T1'] }));
  repo.works('T1', note('T1'), note('T1', 'note T1, mended'));
  repo.works('T2', note('T2'));
  repo.plays('test-writer', edits({ 'tests/one.txt': '1\n' }), edits({ 'tests/two.txt': '2\n' }));
  repo.plays('test-runner', held(false), held(true), held(true), approve());
  repo.approves('code-reviewer');
  repo.plays('documenter', edits({ 'README.md': 'Two notes.\n' }));

  await repo.start('full');

  repo.expectReady();
  expect(repo.prompt('debugger')).toContain('Note T1 exists');
  expect(repo.roles().slice(-4).sort()).toEqual(['code-reviewer', 'code-reviewer', 'documenter', 'test-runner']);
  for (const change of ['+note T1, mended', '+note T2']) expect(repo.prompt('documenter')).toContain(change);
  expect(repo.github.file(repo.branch, 'README.md')).toBe('Two notes.\n');
  expect(repo.subIssues()).toHaveLength(2);
  expect(repo.status()).toContain('2 tasks finished');
  expect(repo.finalPull().body).toContain('**Security:** no security review ran.');
});

test('refactor: the architect plans, the reviewer advises first, and a closing review judges the result', async () => {
  const repo = await story();
  repo.plays('architect', [report(plan(task('T1')))]);
  repo.plays('code-reviewer', reject('Mind the first note.'));
  repo.approves('code-reviewer');
  repo.model.script({ role: 'code-reviewer', task: 'finish' }, reject('The name is wrong.'));
  repo.works('T1', note('T1'));
  repo.works('F1', note('T1', 'renamed'));

  await repo.start('refactor');

  repo.expectReady();
  const turns = repo.model.conversations.filter(({ task }) => task !== 'criteria');
  expect(turns.map(({ role, task }) => `${role} ${task ?? 'plan'}`)).toEqual([
    'architect plan',
    'code-reviewer T1',
    'tdd-guide T1',
    'code-reviewer finish',
    'debugger F1',
    'code-reviewer finish',
  ]);
  expect(repo.prompt('debugger')).toContain('The name is wrong.');
  expect(repo.prompt('tdd-guide')).toContain('Mind the first note.');
  expect(repo.github.file(repo.branch, 'notes/T1.txt')).toBe('renamed\n');
});
