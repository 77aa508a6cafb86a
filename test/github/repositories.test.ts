import { expect, onTestFinished, test } from 'vitest';
import { readProject } from '../../src/core/config/project.ts';
import { Client } from '../../src/github/client.ts';
import { createCommits } from '../../src/github/commits.ts';
import { issueFacts } from '../../src/github/issue-facts.ts';
import { survey } from '../../src/github/survey.ts';
import { startGitHub } from '../stand-ins/github/index.ts';

async function connect(options) {
  const github = await startGitHub(options);
  onTestFinished(() => github.close());
  const { apiUrl, serverUrl } = github;
  const place = { apiUrl, serverUrl, graphqlUrl: `${apiUrl}/graphql`, owner: 'owner', repo: 'repo' };
  return { github, client: new Client({ ...place, token: github.token() }) };
}

test("a start reads the base's subjects and the template, in any letter case", async () => {
  const { github, client } = await connect();
  const maintainer = github.as('maintainer');
  const issue = await maintainer.openIssue({ title: 'Write some notes', body: '' });
  const habits = async () => (await issueFacts(client, issue, 'main')).habits;
  expect(await habits()).toEqual({ conventional: false, pullTemplate: '' });

  for (const type of ['feat', 'fix', 'docs'])
    await maintainer.push('main', { 'docs/PULL_REQUEST_TEMPLATE.md': `- [ ] ${type}\n` }, `${type}: reword`);

  expect(await habits()).toEqual({ conventional: true, pullTemplate: '- [ ] docs' });
});

const seenAt = async ({ rest, repo }, commit) => ({
  repositoryId: (await rest.repos.get(repo)).data.node_id,
  branches: new Map([['orchestrate/1', { commit }]]),
});

test('a branch is deleted only if nobody has pushed to it since it was seen', async () => {
  const { github, client } = await connect();
  const commits = createCommits(client);
  const head = github.git('rev-parse', 'main');
  await commits.ensureBranch('orchestrate/1', head);
  const pushed = await github.as('maintainer').push('orchestrate/1', { 'mine.txt': 'mine' });

  await commits.deleteBranch('orchestrate/1', await seenAt(client, head));
  expect(github.branches()).toEqual(['main', 'orchestrate/1']);
  await commits.deleteBranch('orchestrate/1', await seenAt(client, pushed));
  expect(github.branches()).toEqual(['main']);
});

test('a rule against creation is named, and one against deletion only keeps the branch', async () => {
  const { github, client } = await connect();
  const commits = createCommits(client);
  const head = github.git('rev-parse', 'main');
  await commits.ensureBranch('orchestrate/1', head);
  github.settings.rulesets = [{ include: ['**'], rules: ['creation', 'deletion'] }];

  await expect(commits.ensureBranch('orchestrate/2', head)).rejects.toThrow('a branch rule restricts creation');
  await commits.deleteBranch('orchestrate/1', await seenAt(client, head));
  expect(github.branches()).toEqual(['main', 'orchestrate/1']);
});

test('work with more binary files than one controller can write is refused before any write', async () => {
  const { github, client } = await connect();
  const head = github.git('rev-parse', 'main');
  const changes = Array.from({ length: 251 }, (_, nth) => ({ kind: 'binary', path: `${nth}`, base64: 'AA==' }));

  const work = { head, parents: [head], tree: '1'.repeat(40), changes };
  const published = await createCommits(client).publish(work, 'Add icons', null, {});

  expect(published).toEqual({ refused: 'it has more than 250 binary files' });
  expect(github.requests).toEqual([]);
});

test.for([
  [{ isEmpty: true }, 'has no commits yet'],
  [{ defaultBranch: 'orchestrate-state' }, 'Make another branch the default'],
])('a repository with %o is told why nothing starts', async ([options, why]) => {
  const { client } = await connect(options);
  expect(readProject((await survey(client, null)).sources).problem).toContain(why);
});
