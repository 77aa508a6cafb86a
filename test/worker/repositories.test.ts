import { join } from 'node:path';
import { expect, test } from 'vitest';
import { onSameServer } from '../../src/worker/git/submodules.ts';
import { BRANCH, check, outcomes, paths, project } from './kit.ts';

test.for([
  ['../lib.git', 'https://git.example/owner/lib.git'],
  ['../../other/lib', 'https://git.example/other/lib'],
  ['git@git.example:other/lib.git', 'https://git.example/other/lib.git'],
  ['ssh://git@git.example:22/other/lib/', 'https://git.example/other/lib'],
  ['http://user:word@git.example:8080/other/lib?x#y', 'https://git.example/other/lib'],
  ['https://git.example@elsewhere.example/other/lib', null],
  ['//elsewhere.example/other/lib', null],
  ['https://git.example/api/v3/user', null],
  ['file:///other/lib', null],
  ['ext::sh -c true', null],
])('a submodule at %s is looked for at %s', ([url, source]) => {
  expect(onSameServer('https://git.example/owner/repo.git', url)).toBe(source);
});

test("a local job takes a submodule from the user's clone", async () => {
  const lib = project({ word: 'inside' });
  const repo = project({}, `git -c protocol.file.allow=always submodule -q add ${lib.origin} lib`);
  const remote = { url: join(repo.origin, '.git'), token: null };
  const result = await repo.task({ checks: [check('test', 'grep inside lib/word')] }, ['touch a; rm lib/word'], {
    remote,
  });
  expect(outcomes(result.work)).toEqual(['test passed']);
  expect(paths(result.work.changes)).toEqual(['a']);
});

test('an LFS pointer may move among the paths of LFS, and not out of them', async () => {
  const repo = project({
    '.gitattributes': '*.psd filter=lfs',
    'a.psd': 'version https://git-lfs.github.com/spec/v1\n',
  });
  const result = await repo.task({}, ['cp a.psd b.png; mv a.psd c.psd']);
  expect(result.stop.message).toContain('changes b.png, whose content belongs in Git LFS');
  expect(paths(result.work.changes)).toEqual(['a.psd', 'c.psd']);
});

test('what a force-push dropped from the base is not merged back', async () => {
  const repo = project({});
  const baseCommit = repo.commit(BRANCH, { leaked: 'purge me' });
  repo.commit(BRANCH, { mine: 'work' });
  const result = await repo.finish({ baseCommit, base: repo.base });
  expect(result.stop).toEqual({ reason: 'blocked', message: expect.stringContaining('dropped from leaked.') });
});
