import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { laptop, WRITE_NOTE } from '../local/kit.ts';
import { setUp } from '../stand-ins/github/test-kit.ts';

test('a local run counts as merged once its branch is, and a damaged one is passed over', async () => {
  const { orchestrate, git, commit, write, read } = await laptop({ agent: WRITE_NOTE });
  const metrics = async (...args) => (await orchestrate('metrics', '--json', ...args)).json;
  const { branch } = (await orchestrate('run', 'write a note', '--json')).json;
  write({ '.git/orchestrate/runs/2/run.json': '{' });

  const { stdout, stderr } = await orchestrate('metrics');
  expect(stdout).toContain('Figures over 1 run: 1 unmerged');
  expect(stderr).toContain('Run 2 is damaged');

  git('merge', '--ff-only', branch);
  expect(await metrics('--html', '../page.html')).toMatchObject({
    runs: { merged: 1, damaged: 1 },
    complete: { held: { count: 1, of: 1 } },
    cost: { usdPerMergedTask: null },
    leftOut: { unpricedRuns: 1 },
  });
  expect(read('../page.html')).toContain('write a note');

  git('branch', '--force', branch, commit('Mend the note', { 'notes/first.txt': 'mended\n' }));
  expect((await metrics()).complete).toMatchObject({ held: { count: 0, of: 1 }, push: 1 });

  git('branch', '-d', branch);
  expect(await metrics()).toMatchObject({ runs: { merged: 1 }, leftOut: { runsWithoutReworkRecord: 1 } });
});

test('--repo reads the archive fifty issues to a request', async () => {
  const [{ github, maintainer }, { launch }] = [await setUp(), await laptop()];
  const run = JSON.parse(readFileSync(join(import.meta.dirname, '../../fixtures/states/format-1.json'), 'utf8'));
  const stored = (number) => JSON.stringify({ ...run, issue: { ...run.issue, number } });
  const archived = Array.from({ length: 60 }, (_, index) => [`archive/${index + 1}/first.json`, stored(index + 1)]);
  maintainer.push('orchestrate-state', {
    ...Object.fromEntries(archived),
    'archive/7/second.json': '[]',
    'runs/60.json': stored(60),
    'runs/61.json': stored(61),
  });
  const env = { GITHUB_API_URL: github.apiUrl, GITHUB_SERVER_URL: github.serverUrl, GH_TOKEN: github.token() };

  const { json } = await launch(['metrics', '--json', '--repo', 'owner/repo'], { env }).exited;

  expect(json).toMatchObject({ runs: { total: 61 }, damaged: [expect.stringContaining('archive/7/second.json')] });
  expect(github.requests).toHaveLength(4);
});
