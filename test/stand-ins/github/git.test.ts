import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { execa } from 'execa';
import { expect, onTestFinished, test } from 'vitest';
import { gitEnvironment } from './git/repository.ts';
import { refused, repo, setUp } from './test-kit.ts';

const WORKFLOW = '.github/workflows/ci.yml';

test('a file is written only over the blob that the writer saw', async () => {
  const { github, api } = await setUp();
  const file = { ...repo, path: 'runs/1.json' };
  const put = (text, sha) =>
    api.repos.createOrUpdateFileContents({ ...file, message: 'Save', content: btoa(text), sha });
  const first = (await put('one')).data.content.sha;
  await refused(put('two'), 422, 'sha');
  const second = (await put('x'.repeat(1_100_000), first)).data.content.sha;
  await refused(put('three', first), 409);
  expect((await api.repos.getContent(file)).data).toMatchObject({ content: '', encoding: 'none', sha: second });
  expect((await api.repos.getContent({ ...file, mediaType: { format: 'raw' } })).data).toHaveLength(1_100_000);
  expect((await api.repos.getContent({ ...repo, path: '' })).data).toMatchObject([{ type: 'file' }, { type: 'dir' }]);
  await refused(api.repos.deleteFile({ ...file, message: 'End', sha: first }), 409);
  await api.repos.deleteFile({ ...file, message: 'End', sha: second });
  await refused(put('four', second), 409);
  expect(github.refHistory('main')).toHaveLength(4);
});

test('trees take every mode but no workflow change, and real git accepts them', async () => {
  const { github, api } = await setUp({ files: { 'old/file': 'old', [WORKFLOW]: 'on: fork' } });
  const main = github.git('rev-parse', 'main');
  const tree = (...entries) => api.git.createTree({ ...repo, base_tree: main, tree: entries });
  await refused(tree({ path: WORKFLOW, mode: '100644', content: 'on: push' }), 403);
  await refused(tree({ path: WORKFLOW, mode: '100644', sha: null }), 403);
  await refused(tree({ path: 'absent', mode: '100644', sha: null }), 422);
  await refused(tree({ path: 'a/../b', mode: '100644', content: '' }), 422);
  const blob = (await api.git.createBlob({ ...repo, content: 'AAEC', encoding: 'base64' })).data.sha;
  expect((await api.git.getBlob({ ...repo, file_sha: blob })).data.size).toBe(3);
  const { data } = await tree(
    { path: 'old/file', mode: '100644', sha: null },
    { path: 'bin/run', mode: '100755', sha: blob },
    { path: 'bin.txt', mode: '120000', content: 'bin/run' },
    { path: 'module', mode: '160000', type: 'commit', sha: 'a'.repeat(40) },
  );
  const { sha } = (await api.git.createCommit({ ...repo, message: 'Modes', tree: data.sha, parents: [main] })).data;
  await api.git.updateRef({ ...repo, ref: 'heads/main', sha });
  expect((await api.git.getCommit({ ...repo, commit_sha: sha })).data.tree.sha).toBe(data.sha);
  expect(github.git('ls-tree', '-r', '--format=%(objectmode) %(path)', 'main').split('\n')).toEqual([
    `100644 ${WORKFLOW}`,
    '120000 bin.txt',
    '100755 bin/run',
    '160000 module',
  ]);
  expect(github.git('fsck', '--strict', '--no-dangling')).toBe('');
});

test('refs clash as folders do, move only forward, and merge with real conflicts', async () => {
  const { github, api, maintainer } = await setUp();
  const sha = await maintainer.push('run/1', { a: 'one\n' });
  const rival = await maintainer.push('rival', { a: 'other\n' });
  await maintainer.push('friend', { b: 'b\n' });
  await refused(api.git.createRef({ ...repo, ref: 'refs/heads/run/1/task', sha }), 422);
  await refused(api.git.createRef({ ...repo, ref: 'refs/heads/run/1', sha }), 422, 'already exists');
  await refused(api.git.updateRef({ ...repo, ref: 'heads/run/1', sha: rival }), 422, 'not a fast forward');
  const merge = (head) => api.repos.merge({ ...repo, base: 'run/1', head });
  await refused(merge('rival'), 409);
  expect([(await merge('friend')).status, (await merge('friend')).status]).toEqual([201, 204]);
  expect(github.file('run/1', 'b')).toBe('b\n');
  const { data } = await api.repos.compareCommitsWithBasehead({ ...repo, basehead: 'rival...run/1' });
  expect(data).toMatchObject({
    status: 'diverged',
    ahead_by: 3,
    files: [{ filename: 'a', additions: 1 }, { filename: 'b' }],
  });
  await api.git.deleteRef({ ...repo, ref: 'heads/run/1' });
  await api.git.createRef({ ...repo, ref: 'refs/heads/run', sha });
  expect((await api.git.getRef({ ...repo, ref: 'heads/run' })).data.object.sha).toBe(sha);
  expect(github.timeline.at(-1)).toMatchObject({ kind: 'ref', branch: 'run', before: undefined, after: sha });
});

test('git fetches with a token, and pushes only with write access and no workflow change', async () => {
  const { github, maintainer } = await setUp();
  const sha = github.git('rev-parse', 'main');
  await maintainer.push('main', { later: 'later' });
  const cwd = mkdtempSync(join(tmpdir(), 'clone-'));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  const git = (...args) =>
    execa('git', ['-c', 'user.name=maintainer', '-c', 'user.email=maintainer@example.com', ...args], {
      cwd,
      env: { ...gitEnvironment, GIT_TERMINAL_PROMPT: '0' },
      extendEnv: false,
    });
  const url = `${github.serverUrl}/owner/repo.git`;
  const withAccess = (contents) => url.replace('//', `//x-access-token:${github.token({ contents })}@`);
  await git('init');
  await expect(git('fetch', url, sha)).rejects.toThrow('could not read Username');
  await git('fetch', '--depth=1', withAccess('read'), sha);
  await git('checkout', sha);
  await git('commit', '--allow-empty', '-m', 'Pushed');
  await expect(git('push', withAccess('read'), 'HEAD:refs/heads/topic')).rejects.toThrow('403');
  await git('push', withAccess('write'), 'HEAD:refs/heads/topic');
  expect(github.file('topic', 'README.md')).toBe('# repo\n');
  mkdirSync(join(cwd, '.github/workflows'), { recursive: true });
  writeFileSync(join(cwd, WORKFLOW), 'on: push');
  await git('add', '.');
  await git('commit', '-m', 'Workflow');
  await expect(git('push', withAccess('write'), 'HEAD:refs/heads/topic')).rejects.toThrow('`workflows` permission');
});
