import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { checklist, laptop, standing, WRITE_NOTE } from './kit.ts';

const BRANCH = 'orchestrate/local-1';

test('tasks that ran side by side land in a line, with seeds, and nothing of the user is touched', async () => {
  const { git, write, read, root, top, orchestrate, subjects, branches } = await laptop({
    agent: 'echo $ORCHESTRATE_TASK $(cat seeds/deep/word .env.test wip.txt) > notes/$ORCHESTRATE_TASK.txt',
    config: 'seedPaths: [.env.test]\nsignOff: colleague <colleague@example.com>',
  });
  const workers = ['a', 'b', 'c'].map((name) => ({ name, task: `Write ${name}` }));
  git('config', 'user.name', 'colleague');
  git('config', 'user.email', 'colleague@example.com');
  write({ 'notes/first.txt': 'stashed\n' });
  git('stash');
  write({ 'notes/first.txt': 'staged BUG\n' });
  git('add', 'notes');
  write({ 'notes/first.txt': 'unsaved BUG\n', 'seeds/deep/word': 'one', '.env.test': 'two', 'wip.txt': 'three' });
  write({ '../plan.json': JSON.stringify({ seedPaths: ['wip.txt'], workers }) });
  const hook = `#!/bin/sh\ntouch ${top}/hooked\n`;
  write({ '.git/hooks/reference-transaction': hook, '.git/hooks/post-index-change': hook });
  const mine = () =>
    ['.git/index', '.git/HEAD', '.git/config', '.git/refs/stash', '.git/refs/heads/main', 'notes/first.txt'].map(read);
  const before = mine();

  const { status, json, stderr } = await orchestrate('run', '../plan.json', '--seed', 'seeds', '--json');

  expect(status, stderr).toBe(0);
  expect(json).toMatchObject({ status: 'complete', recommendation: 'SHIP', branch: BRANCH, costUsd: 0 });
  expect(standing(json)).toEqual(['a done 1', 'b done 1', 'c done 1']);
  expect(json.seededPaths).toEqual(['.env.test', 'wip.txt', 'seeds/deep/word']);
  expect(mine()).toEqual(before);
  expect(existsSync(join(top, 'hooked'))).toBe(false);
  expect(existsSync(join(root, 'notes/a.txt'))).toBe(false);
  expect(branches()).toEqual(['main', BRANCH]);
  expect(subjects(BRANCH).sort()).toEqual(['Write a', 'Write b', 'Write c']);
  for (const commit of git('rev-list', `main..${BRANCH}`).split('\n')) {
    expect(git('show', '--format=%an %s', '--name-only', commit)).toMatch(/^colleague Write (.)\n\nnotes\/\1\.txt$/);
    expect(git('show', '-s', '--format=%(trailers)', commit)).toBe('Signed-off-by: colleague <colleague@example.com>');
  }
  expect(git('show', `${BRANCH}:notes/b.txt`)).toBe('b onetwothree');
  expect(stderr).toContain('- [x] a Write a · landed');
  expect(readFileSync(json.report, 'utf8')).toContain('**SHIP.**');

  const again = await orchestrate('run', '../plan.json');
  expect(again.status).toBe(0);
  expect(again.stdout).toContain(`Run 1 has done this already, and ${BRANCH} is not merged yet.`);
  expect(branches()).toEqual(['main', BRANCH]);
});

test("a task escalates and waits without spending; a retry keeps a person's commit and moves no branch under them", async () => {
  const { git, commit, orchestrate, subjects } = await laptop({
    agent: `printf 'Tried \\033[2J@someone'; grep -q 'be careful' && ${WRITE_NOTE} || echo BUG $ORCHESTRATE_ATTEMPT > notes/T1.txt`,
    config: 'attempts: 2',
  });

  const first = await orchestrate('run', 'Write a note');
  expect(first.status).toBe(1);
  expect(first.stdout).toContain('\nT1 needs you. It failed 2 attempts.\n');
  expect(first.stdout).toContain('`orchestrate skip T1` drops the task.');
  expect(first.stdout).toContain('a note says BUG');
  expect(first.stdout.replaceAll('\n', '')).not.toMatch(/\p{C}|<!--|<details|\*\*|`\/orchestrate/u);

  const again = await orchestrate('run', 'Write a note', '--json');
  expect(again.status).toBe(1);
  expect(again.json).toMatchObject({
    recommendation: 'BLOCKED',
    waiting: [{ kind: 'escalation', task: 'T1', command: 'orchestrate retry T1 "<guidance>"' }],
    workers: [{ task: 'T1', branch: `${BRANCH}-T1`, diff: { files: 1, added: 1, removed: 0 } }],
  });
  expect(standing(again.json)).toEqual(['T1 escalated 2']);

  git('switch', `${BRANCH}-T1`);
  const mine = commit('Add a hint', { 'hint.txt': 'A hint\n' });
  const held = await orchestrate('retry', 'be careful');
  expect(held.status).toBe(1);
  expect(held.stdout).toContain(`\`${BRANCH}-T1\` is checked out in`);
  expect(git('rev-parse', 'HEAD')).toBe(mine);

  // The job's result has waited on disk, so the agent does not run again.
  git('switch', 'main');
  const done = await orchestrate('run', 'Write a note', '--json');
  expect(standing(done.json)).toEqual(['T1 done 3']);
  expect(done.stderr).not.toContain('T1, attempt 3');
  expect(subjects(BRANCH)).toEqual(['Write a note', 'Add a hint', 'Write a note']);
  expect(git('rev-parse', `${BRANCH}~1`)).toBe(mine);
});

test('with no argument it takes the next plan in .claude/plans/, and never pays for a merged one again', async () => {
  const { git, write, root, top, launch, orchestrate, subjects } = await laptop({
    agent: WRITE_NOTE,
    files: { '.claude/plans/s1.md': '- [x] Begin\n' },
  });
  write({ '.claude/plans/s2.md': checklist('Write the second'), '.claude/plans/s10.md': '# Not a plan\n' });

  const { status, stdout } = await launch(['run', root], { cwd: top }).exited;

  expect(status).toBe(0);
  expect(stdout).toContain('.claude/plans/s2.md is not committed on main as it stands');
  expect(subjects(BRANCH)).toEqual(['Write the second']);
  expect(git('log', '-1', '--format=%an', BRANCH)).toBe('Orchestrate');

  write({ '.claude/plans/s2.md': checklist('Write the second', 'Write the third') });
  expect(await orchestrate('run')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('The plan has changed since run 1'),
  });
  git('merge', '--squash', BRANCH);
  git('-c', 'user.name=maintainer', '-c', 'user.email=maintainer@example.com', 'commit', '-m', 'Take the first plan');
  expect((await orchestrate('run')).status).toBe(0);
  expect(subjects('orchestrate/local-2')).toEqual(['Write the third']);

  git('merge', 'orchestrate/local-2');
  const next = await orchestrate('run');
  expect(next.status).toBe(2);
  expect(next.stderr).toContain('.claude/plans/s10.md:1:');
});

test('a review of a commit that is on no branch prints its findings', async () => {
  const { git, commit, orchestrate, branches } = await laptop({
    agent: 'echo "notes/first.txt:1: it says $(cat notes/first.txt)"; echo "Verdict: changes"',
  });
  git('switch', '--detach');
  commit('Leak', { 'notes/first.txt': 'the password\n' });
  commit('Hide it', { 'notes/first.txt': 'nothing\n' });

  const { status, stdout } = await orchestrate('run', '--flow', 'security', '--base', 'HEAD~1', 'the first note');

  expect(status).toBe(0);
  expect(stdout).toContain('`notes/first.txt:1`: it says the password');
  expect(branches().join()).not.toContain('orchestrate');
});
