import { graphql } from '@octokit/graphql';
import { Octokit } from '@octokit/rest';
import { expect, onTestFinished } from 'vitest';
import { startGitHub } from './index.ts';

export const repo = { owner: 'owner', repo: 'repo' };
const quiet = { debug() {}, info() {}, warn() {}, error() {} };

export function clients(github, permissions) {
  const auth = github.token(permissions);
  return {
    api: new Octokit({ auth, baseUrl: github.apiUrl, log: quiet }),
    query: graphql.defaults({ baseUrl: github.apiUrl, headers: { authorization: `token ${auth}` } }),
  };
}

/** A stand-in for one test, which fails if it leaves a violation that it has not taken out. */
export async function setUp(options) {
  const github = await startGitHub(options);
  onTestFinished(async () => {
    await github.close();
    expect(github.violations).toEqual([]);
  });
  return { github, maintainer: github.as('maintainer'), ...clients(github) };
}

export const refused = (request, status, message = '') =>
  expect(request).rejects.toMatchObject({ status, message: expect.stringContaining(message) });
