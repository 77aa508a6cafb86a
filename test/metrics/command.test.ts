import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { laptop } from '../local/kit.ts';
import { setUp } from '../stand-ins/github/test-kit.ts';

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
