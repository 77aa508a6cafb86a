import { createAppAuth } from '@octokit/auth-app';
import { Octokit } from '@octokit/rest';
import { expect, test } from 'vitest';
import { refused, repo, setUp } from '../test-kit.ts';
import { newKeys } from './apps.ts';

const log = { debug() {}, info() {}, warn() {}, error() {} };

test('an App signs in with its key, and its tokens are narrow, last an hour and start workflows', async () => {
  const workflow = 'on: issues\njobs: { one: { if: "false", runs-on: any, steps: [] } }';
  const { github } = await setUp({ files: { '.github/workflows/ci.yml': workflow } });
  const app = github.createApp({ repositories: ['owner/repo', 'owner/other'] });
  const client = (options) => new Octokit({ baseUrl: github.apiUrl, log, ...options });
  const signedBy = (privateKey) => client({ authStrategy: createAppAuth, auth: { appId: app.id, privateKey } });
  const { apps } = signedBy(app.privateKey);
  const { data: installation } = await apps.getRepoInstallation(repo);
  const mint = (narrowing) => apps.createInstallationAccessToken({ installation_id: installation.id, ...narrowing });
  const holding = async (narrowing) => client({ auth: (await mint(narrowing)).data.token });
  const issue = { ...repo, title: 'An issue' };

  await refused(signedBy(newKeys().privateKey).apps.getAuthenticated(), 401);
  await refused(mint({ permissions: { workflows: 'write' } }), 422);
  await refused((await holding({ permissions: { issues: 'read' } })).issues.create(issue), 403);
  await refused((await holding({ repositories: ['other'] })).issues.create(issue), 403);

  const [revoked, aging] = [await holding(), await holding()];
  expect(await aging.paginate(aging.apps.listReposAccessibleToInstallation, { per_page: 1 })).toHaveLength(2);
  expect((await aging.issues.create(issue)).data.user.login).toBe(app.bot);
  expect(github.runs).toMatchObject([{ event: 'issues', actor: app.bot }]);
  await revoked.apps.revokeInstallationAccessToken();
  await refused(revoked.repos.get(repo), 401);
  github.advance(3_600_000);
  await refused(aging.repos.get(repo), 401);
});
