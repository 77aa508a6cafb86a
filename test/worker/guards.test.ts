import { expect, test } from 'vitest';
import { findGuards } from '../../src/checks/guards.ts';
import { check, paths } from './kit.ts';

const SCRIPTS = {
  test: 'npm run unit&&CI=1 node --import ./scripts/hooks.js scripts/test.js src/a.js > out.log',
  unit: 'node --test test/helper.js && vitest run src/a.js',
  'lint:js': 'eslint .',
  docs: 'node scripts/docs.js',
};
const manifest = (scripts, rest = {}) => JSON.stringify({ scripts: { ...SCRIPTS, ...scripts }, ...rest });
const HEAD = {
  'package.json': manifest({}),
  'app/package.json': manifest({}),
  'tools/check.sh': "#!/bin/sh\n# it's short\nif true; then\n  npm run \\\n docs\nfi",
};

async function guarded(run, edits) {
  const guards = await findGuards(
    { setup: 'npm ci', checks: [check('test', run)] },
    {
      changed: Object.keys(edits),
      files: Object.keys(HEAD),
      before: async (path) => HEAD[path] ?? null,
      after: async (path) => edits[path],
    },
  );
  return paths(guards);
}

test.each([
  ['npm test', 'package.json', manifest({ test: 'true' })],
  ['npm t', 'package.json', manifest({ unit: 'true' })],
  ['npm run --silent test', 'package.json', manifest({ preunit: 'rm -r test' })],
  ['true', 'package.json', manifest({ postinstall: 'node patch.js' })],
  ['npm test', 'package.json', null],
  ['npx run-s "lint:*"', 'package.json', manifest({ 'lint:js': 'true' })],
  ['cd app && yarn test', 'app/package.json', manifest({ test: 'true' })],
  ['npm --prefix app test', 'app/package.json', manifest({ test: 'true' })],
  ['npm test --workspaces', 'app/package.json', manifest({ test: 'true' })],
  ['npm test', 'scripts/test.js', ''],
  ['npm test', 'scripts/hooks.js', ''],
  ['bash -eo pipefail tools/check.sh', 'tools/check.sh', ''],
  ['sh -c "./tools/check.sh --all"', 'scripts/docs.js', ''],
  ['make test', 'Makefile', ''],
  ['true', 'app/.npmrc', ''],
  ['true', '.github/CODEOWNERS', ''],
  ['true', '.GitHub', ''],
])('with the check `%s`, a change to %s waits for a person', async (run, path, text) => {
  expect(await guarded(run, { [path]: text })).toEqual([path]);
});

test('ordinary work waits for nobody', async () => {
  const edits = {
    'package.json': manifest({ docs: 'typedoc', start: 'node .' }, { dependencies: { yaml: '2' } }),
    'app/package.json': manifest({ test: 'vitest' }),
    'scripts/docs.js': '',
    'src/a.js': '',
    'test/helper.js': '',
    'sum.test.js': '',
    '.github-notes': '',
  };
  expect(await guarded('npm test; node sum.test.js', edits)).toEqual([]);
});
