import { expect, test } from 'vitest';
import { freePort, startPostgres } from '../kit/postgres.ts';
import { REGISTRY_TOKEN, startRegistry } from '../kit/registry.ts';
import { bash, CONFIG, report, story, WORKFLOW, WORKFLOW_PATH, write } from '../kit/story.ts';
import { MODEL_KEY } from '../kit/world.ts';

const STATEMENT = `import assert from 'node:assert/strict';
import { dollars } from '@team/money';
import { balance } from './books.js';
assert.equal(dollars(balance([1250, -200])), '$10.50');
`;
const DUMP = 'env; cat /proc/[0-9]*/environ ~/.npmrc; pnpm config list';
/** The pattern is not the token, so the command itself brings none in. The second one shows that the search works. */
const SEARCH = `find ~ /workspace /tmp /etc /run "$NODE_EXTRA_CA_CERTS" -xdev -type f -print0 |
  xargs -0 grep -lE 'token-of-the-privat[e]|the database adds u[p]'`;

test('a pnpm workspace gets its database and its private registry, and no token', async () => {
  const [registry, port] = await Promise.all([startRegistry(), freePort()]);
  const repo = await story({
    sample: 'ledger',
    secrets: { ANTHROPIC_API_KEY: MODEL_KEY, NPM_TOKEN: REGISTRY_TOKEN },
    env: { NODE_EXTRA_CA_CERTS: registry.authorityFile },
    files: {
      [WORKFLOW_PATH]: WORKFLOW.replace('    steps:', `    env:\n      NPM_TOKEN: \${{ secrets.NPM_TOKEN }}\n$&`),
      [CONFIG]: `setup: pnpm install --frozen-lockfile
checks:
  test: pnpm test
flows:
  solo: [worker]
env:
  DATABASE_URL: postgres://tester@localhost:${port}/postgres
  pnpm_config_update_notifier: false
services: [${port}]
registries:
  - { url: "${registry.url}", token: NPM_TOKEN, scope: "@team" }
`,
    },
  });

  await repo.start('solo');

  expect(repo.reply()).toContain(`Nothing listens on localhost:${port}`);
  expect(repo.model.requests).toEqual([]);

  await startPostgres(port);
  repo.works('T1', [
    bash('pnpm --filter @ledger/books add @team/money'),
    bash(DUMP),
    bash(SEARCH),
    write('packages/books/statement.test.js', STATEMENT),
    report({ summary: 'Added the statement.' }),
  ]);
  await repo.type('/orchestrate continue');

  repo.expectReady();
  const [, dump, search] = repo.model.conversations[0].toolResults;
  expect(dump).toContain(`DATABASE_URL=postgres://tester@localhost:${port}/postgres`);
  expect(dump).toContain('NPM_TOKEN=added-by-the-proxy');
  expect(search.trim()).toBe('/workspace/packages/books/books.test.js');
  expect(repo.model.conversations).toHaveLength(1);
  const lockfile = repo.github.file(repo.branch, 'pnpm-lock.yaml');
  expect(lockfile.match(/https?:[^\s,}]+/g)).toEqual([registry.tarball]);
  const published = [repo.github.git('log', '--all', '-p'), repo.jobs().map(({ log }) => log), repo.model.requests];
  expect(JSON.stringify(published)).not.toContain(REGISTRY_TOKEN);
});
