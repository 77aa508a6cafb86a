import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { tryLive } from '../../src/doctor/live/index.ts';
import { inspectScratch } from '../../src/doctor/live/scratch.ts';
import { Client } from '../../src/github/client.ts';
import { repo, setUp } from '../stand-ins/github/test-kit.ts';

export const WORKFLOW = '.github/workflows/orchestrate.yml';
export const CONFIG = '.github/orchestrate.yml';

export const template = (name = 'orchestrate.yml') =>
  readFileSync(join(import.meta.dirname, '../../templates', name), 'utf8').replaceAll('OWNER/', 'owner/');

/** The stand-in, and a client for each person. Its runners say that they are not hosted, so no job calls sudo. */
export async function hub(options = {}) {
  const users = { admin: 'admin', maintainer: 'write' };
  const { github } = await setUp({ users, ...options, env: { RUNNER_ENVIRONMENT: 'self-hosted', ...options.env } });
  const { apiUrl, serverUrl } = github;
  function clientOf(login = 'admin', scopes = ['repo', 'workflow', 'project']) {
    const token = github.classicToken(login, scopes);
    const client = new Client({ ...repo, token, apiUrl, serverUrl, graphqlUrl: `${apiUrl}/graphql` });
    // The client would otherwise wait out a real minute after fifty writes.
    client.quota.wait = async () => {};
    return client;
  }
  return { github, clientOf };
}

/** `outcome subject` of all that is neither passed nor unneeded. */
export const troubles = (findings) =>
  findings
    .filter(({ outcome }) => !['passed', 'unneeded'].includes(outcome))
    .map(({ outcome, subject }) => `${outcome} ${subject}`);

export const about = (findings, wanted) =>
  findings
    .filter(({ subject }) => subject === wanted)
    .map(({ saw, fix }) => `${saw} ${fix ?? ''}`)
    .join('\n');

export async function playLive(client, { signal = new AbortController().signal, probes } = {}) {
  const findings = [];
  const patience = { pollMs: 50, lagMs: 0, runMs: 600_000 };
  const tell = (...more) => findings.push(...more);
  await tryLive(client, await inspectScratch(client), { signal, tell, patience, probes });
  return findings;
}

export async function expectClean(github, { rest }) {
  expect((await rest.git.listMatchingRefs({ ...repo, ref: 'heads/' })).data.map(({ ref }) => ref)).toEqual([
    'refs/heads/main',
  ]);
  expect((await rest.git.getTree({ ...repo, tree_sha: 'main' })).data.tree.map(({ path }) => path)).toEqual([
    'README.md',
  ]);
  expect((await rest.issues.listForRepo({ ...repo, state: 'open' })).data).toEqual([]);
  expect(github.projects()).toEqual([]);
  expect(github.runs.filter(({ status }) => status !== 'completed')).toEqual([]);
}
