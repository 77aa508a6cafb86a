import { expect, test } from 'vitest';
import { Client } from '../../src/github/client.ts';
import { ownChecks } from '../../src/github/own-ci.ts';
import { repo, setUp } from '../stand-ins/github/test-kit.ts';

test('required checks are found among check runs and statuses, each at its latest', async () => {
  const { github, api } = await setUp();
  const { apiUrl, serverUrl } = github;
  const client = new Client({ token: github.token(), apiUrl, serverUrl, graphqlUrl: `${apiUrl}/graphql`, ...repo });
  const sha = github.git('rev-parse', 'main').trim();
  const run = (name, more) => api.checks.create({ ...repo, head_sha: sha, name, ...more });
  await run('e2e (20)', { conclusion: 'failure', output: { title: 'One failed', summary: 'no title' } });
  await run('e2e (22)', { status: 'in_progress' });
  await run('e2e-nightly', { conclusion: 'failure' });
  for (const state of ['pending', 'success'])
    await api.repos.createCommitStatus({ ...repo, sha, context: 'Deploy', state });

  expect(await ownChecks(client, sha, ['e2e', 'deploy'])).toMatchObject([
    { name: 'e2e (22)', state: 'running' },
    { name: 'e2e (20)', state: 'failed', detail: 'One failed\nno title' },
    { name: 'Deploy', state: 'passed' },
  ]);
});
