import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { APPROVES, BRANCH, check, paths, project } from './kit.ts';

const seed = (path, text, executable = false) => ({ path, content: Buffer.from(text), executable });

test('seeds are in every copy before setup, never in the result, and never written through a link', async () => {
  const repo = project({ tracked: 'committed' });
  const outside = join(repo.root, 'outside');
  mkdirSync(outside);
  symlinkSync(outside, join(repo.origin, 'folder'));
  symlinkSync(join(outside, 'file'), join(repo.origin, 'file'));
  repo.commit(BRANCH, {});
  const seeds = [seed('tracked', 'a'), seed('file', 'b'), seed('folder/deep/run', '#!/bin/sh\necho c', true)];
  const SEEDED = 'test "$(cat tracked file; folder/deep/run)" = abc';
  const copies = [];
  const result = await repo.task(
    { setup: SEEDED, checks: [check('one', SEEDED), check('two', SEEDED)], steps: [['worker'], ['code-reviewer']] },
    ['echo edited > tracked; rm file; echo >> folder/deep/run; touch mine', { ...APPROVES, script: SEEDED }],
    { seeds, deadline: Infinity, onWorkingCopy: (dir) => copies.push(dir) },
  );

  expect(result.passed).toBe(true);
  expect(paths(result.work.changes)).toEqual(['mine']);
  expect(readdirSync(outside)).toEqual([]);
  expect(result.runsOf('setup')).toBe(2);
  expect(result.assignments[0].context).toMatch(/seeded.*tracked, file.*folder\/deep\/run/);
  expect(copies).toEqual([result.assignments[0].dir]);
});

test('a seed outside the working tree is refused', async () => {
  const path = '../up';
  const { stop } = await project({}).task({}, [], { seeds: [seed(path, '')] });
  expect(stop).toEqual({ reason: 'blocked', message: expect.stringContaining(`The seed ${path} is not`) });
});

test("a user's shallow, linked worktree serves a detached base and a merge, and is not changed", async () => {
  const repo = project({});
  repo.commit(BRANCH, { old: '' });
  const [own, linked] = ['own', 'linked'].map((name) => join(repo.root, name));
  repo.git('clone', '-q', '--depth=1', `file://${repo.origin}`, own);
  repo.git('-C', own, 'worktree', 'add', '-q', '--detach', linked);
  const commitIn = (folder, name) => {
    writeFileSync(join(folder, name), '');
    repo.git('-C', folder, 'add', name);
    repo.git('-C', folder, 'commit', '-qm', name);
    return repo.git('-C', folder, 'rev-parse', 'HEAD');
  };
  const detached = commitIn(linked, 'detached');
  commitIn(own, 'landed');
  repo.git('fetch', '-q', own, detached, BRANCH);
  for (const key of ['uploadpack.packObjectsHook', 'core.fsmonitor']) repo.git('-C', own, 'config', key, 'touch ran');
  const state = () => execFileSync('find', [own, linked, '-printf', '%p %s %T@\n']).toString();
  const before = state();
  const options = { remote: { url: linked, token: null } };

  const job = { branch: 'HEAD', baseCommit: detached, steps: [['code-reviewer']] };
  const review = await repo.review(job, [{ ...APPROVES, script: 'test -e detached' }], options);
  expect(review).toMatchObject({ stop: null, review: { verdicts: [{ verdict: 'approve' }] } });
  const verified = await repo.verify([detached], { checks: [check('test', 'ls old landed detached')] }, options);
  expect(verified).toMatchObject({ stop: null, accepted: ['T1'] });
  expect(state()).toBe(before);
});
