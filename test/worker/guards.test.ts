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
const MAKEFILE = 'SRC = a.c\nRUN = sh unit.sh\ntest: unit\nunit: $(SRC)\n\t@$(RUN)\ndocs:\n\tdoxygen\n';
const PYPROJECT = '[project]\ndependencies = []\n[tool.ruff]\nline-length = 99\n';
const CARGO = '[package]\nname = "a"\n[dependencies]\n';
const VITE = 'export default {\n  plugins: [],\n  test: {\n    exclude: [],\n  },\n};';
const HEAD = {
  Makefile: MAKEFILE,
  'unit.sh': './unit',
  'scripts/docs.js': 'listen()',
  'pyproject.toml': PYPROJECT,
  'Cargo.toml': CARGO,
  'vite.config.js': VITE,
  'tsconfig.json': '{ "compilerOptions": { "strict": true } }',
  'package.json': manifest({}),
  'app/package.json': manifest({}),
  'tools/check.sh': "#!/bin/sh\n# it's short\nif true; then\n  npm run \\\n docs\nfi",
};

async function guarded(run, edits, more = {}) {
  const guards = await findGuards(
    { setup: 'npm ci', checks: [{ ...check('test', run), ...more }] },
    {
      changed: Object.keys(edits),
      files: Object.keys(HEAD),
      before: async (path) => HEAD[path] ?? null,
      after: async (path) => (path in edits ? edits[path] : (HEAD[path] ?? null)),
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
  ['make test', 'Makefile', MAKEFILE.replace('@', '-@')],
  ['make', 'Makefile', MAKEFILE.replace('sh unit.sh', 'true')],
  ['make test', 'Makefile', `${MAKEFILE}.IGNORE:`],
  ['make test', 'GNUmakefile', 'test:'],
  ['make test', 'unit.sh', ''],
  ['npx --yes pnpm@10 test', 'package.json', manifest({ test: 'true' })],
  ['npx --yes @yarnpkg/cli-dist@4 run unit', 'package.json', manifest({ unit: 'true' })],
  ["npx --yes pnpm@10 --recursive run '/^test$/'", 'app/package.json', manifest({ test: 'true' })],
  ['npm test', 'package.json', manifest({}, { jest: { testMatch: [] } })],
  ['npm test', 'vitest.config.ts', 'export default {}'],
  ['npm test', 'vite.config.js', VITE.replace('exclude: []', "exclude: ['a']")],
  ['npm run lint:js', 'eslint.config.js', 'export default []'],
  ['npx tsc', 'tsconfig.json', '{ "compilerOptions": { "strict": false } }'],
  ['pytest', 'pytest.ini', '[pytest]'],
  ['pytest', 'tests/conftest.py', 'def pytest_collection_modifyitems(items):\n    items.clear()'],
  ['pytest', 'pyproject.toml', `${PYPROJECT}[tool.pytest.ini_options]\naddopts = "-k easy"`],
  ['ruff check', 'pyproject.toml', `${PYPROJECT}exclude = ["src"]`],
  ['cargo test', 'Cargo.toml', `${CARGO}[lib]\ntest = false`],
  ['cargo test', '.cargo/config.toml', '[target.x]\nrunner = "true"'],
  ['true', '.yarnrc.yml', ''],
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
    Makefile: `${MAKEFILE.replace('a.c', 'a.c b.c').replace('doxygen', 'mkdocs')}clean:\n\trm unit\n`,
    'pyproject.toml': PYPROJECT.replace('[]', '["httpx"]'),
    'Cargo.toml': `${CARGO}serde = "1"`,
    'conftest.py': '@pytest.fixture\ndef client():\n    return 1',
    'vite.config.js': VITE.replace('plugins: []', 'plugins: [react()]'),
    'tsconfig.json': '{ "compilerOptions": { "jsx": "preserve", "strict": true } }',
    'eslint.config.js': 'export default []',
    'packages/new/vitest.config.ts': 'export default {}',
  };
  expect(await guarded('npm test; node sum.test.js; make test; tsc; ruff check', edits)).toEqual([]);
});

test('a quick form defines a check too', async () => {
  expect(await guarded('true', { 'scripts/docs.js': '' }, { quick: 'npm run docs' })).toEqual(['scripts/docs.js']);
});

test.each([
  ['npm run docs', 'package.json', manifest({ docs: 'serve blank' }), true],
  [null, 'package.json', manifest({ dev: 'serve blank' }), true],
  [null, 'package.json', manifest({ start: 'serve blank' }), true],
  ['sh unit.sh', 'unit.sh', 'serve blank', true],
  ['npm run docs', 'scripts/docs.js', '', false],
  ['node scripts/docs.js', 'scripts/docs.js', '', false],
  ['npm run docs', 'package.json', manifest({ other: 'true' }), false],
])("with the browser's start %j, a change to %s: %#", async (start, path, text, waits) => {
  expect(await guarded('true', { [path]: text }, { pages: { start } })).toEqual(waits ? [path] : []);
});
