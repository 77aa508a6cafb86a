import { expect, test } from 'vitest';
import { readProject } from '../../src/core/config/project.ts';

function infer(files, config = '') {
  const configs = [{ path: 'orchestrate.yml', text: config }];
  const parts = Object.keys(files).map((path) => path.split('/'));
  const names = { topLevel: parts.map(([top]) => top), inTests: parts.flatMap(([, name]) => name ?? []) };
  const sources = { packageJson: files['package.json'] ?? null, manifests: files, ...names };
  return readProject({ configs, roleFiles: [], ...sources }).inferred;
}
const node = (more = {}) => ({ 'package.json': JSON.stringify({ scripts: { test: 'vitest' }, ...more }) });
const VENV = '. ~/.venv/bin/activate';

test.each([
  [{ ...node(), 'pnpm-lock.yaml': '' }, 'pnpm@10', '--frozen-lockfile'],
  [node({ packageManager: 'pnpm@9.15.0+sha512.abc' }), 'pnpm@9.15.0', '--no-lockfile'],
  [{ ...node({ packageManager: 'pnpm@9.0.0; id' }), 'pnpm-lock.yaml': '' }, 'pnpm@10', '--frozen-lockfile'],
  [{ ...node(), 'yarn.lock': '' }, 'yarn@1', '--frozen-lockfile'],
  [{ ...node(), 'yarn.lock': '', '.yarnrc.yml': '' }, '@yarnpkg/cli-dist@4', '--immutable'],
  [{ ...node({ packageManager: 'yarn@3.8.7' }), 'yarn.lock': '' }, '@yarnpkg/cli-dist@3.8.7', '--immutable'],
])('%j is installed and tested by %s', (files, manager, option) => {
  const npx = `npx --yes ${manager}`;
  expect(infer(files)).toEqual({ setup: `${npx} install ${option}`, checks: { test: `${npx} test` } });
});

test("a pnpm workspace with no test script of its own runs its packages'", () => {
  const files = { 'package.json': '{}', 'pnpm-lock.yaml': '', 'pnpm-workspace.yaml': 'packages: [packages/*]' };
  expect(infer(files).checks.test).toMatch(/--if-present run build && .* --recursive run '\/\^test\$\/'$/);
  expect(infer({ ...files, 'pnpm-workspace.yaml': 'onlyBuiltDependencies: []' }).checks).toEqual({});
});

test('Python gets the tools that it configures, from the installer that it uses', () => {
  const pyproject = '[project.optional-dependencies]\ntest = []\ngpu = []\n[tool.ruff]\n[tool.mypy]\nfiles = "src"';
  const files = { 'pyproject.toml': pyproject, tests: '' };
  expect(infer({ ...files, 'requirements.txt': '' })).toEqual({
    setup: `python3 -m venv ~/.venv && ${VENV} && pip install -r requirements.txt -e '.[test]' ruff mypy pytest`,
    checks: { lint: `${VENV} && ruff check .`, typecheck: `${VENV} && mypy`, test: `${VENV} && python -m pytest` },
  });
  expect(infer({ ...files, 'uv.lock': '' }).setup).toContain('uv sync --locked --all-packages --extra test &&');
  expect(infer({ ...files, 'poetry.lock': '' }).setup).toContain('poetry install --no-interaction --extras test &&');
  expect(Object.keys(infer({ 'setup.py': '', 'setup.cfg': '[tool:pytest]' }).checks)).toEqual(['test']);
});

test('every language is checked, a Makefile only where none is found, and npm alone', () => {
  const Makefile = '.PHONY: test\ntest := 1\nlint check: all\n\t./run $@\n';
  const both = { 'go.mod': '', 'Cargo.toml': '', 'Cargo.lock': '', Makefile };
  expect(infer(both)).toEqual({
    setup: 'go mod download && cargo fetch --locked',
    checks: { 'go-vet': 'go vet ./...', 'go-test': 'go test ./...', 'rust-test': 'cargo test --workspace --locked' },
  });
  expect(infer({ Makefile })).toEqual({ setup: null, checks: { lint: 'make lint', check: 'make check' } });
  expect(infer({ ...both, ...node() }).checks).toEqual({ test: 'npm test' });
});

test("checks from the config get no setup that they did not ask for, except npm's", () => {
  expect(infer({ 'pyproject.toml': '', tests: '' }, 'checks: { test: tox }').setup).toBeNull();
  expect(infer(node(), 'checks: { test: npm test }').setup).toBe('npm install --no-package-lock');
});

const named = (names) => Object.fromEntries(names.split(' ').map((name) => [name, '']));

test.each([
  'calc.py test_calc.py',
  'calc_test.py',
  'calc tests/test_calc.py',
  'calc test/conftest.py test/unit',
  'calc.py tests/unit',
])('Python with no manifest is tested too: %s', (names) => {
  expect(infer(named(names))).toEqual({
    setup: `python3 -m venv ~/.venv && ${VENV} && pip install pytest`,
    checks: { test: `${VENV} && python -m pytest` },
  });
});

test('but not if it has no tests, or something else may own them', () => {
  for (const names of ['calc.py', 'tests/unit', 'release.py tests/run.sh', 'pom.xml tests/test_release.py'])
    expect(infer(named(names)).checks).toEqual({});
  expect(infer({ 'test_calc.py': '', Makefile: 'test:\n\t./run\n' }).checks).toEqual({ test: 'make test' });
  expect(Object.keys(infer(named('test_release.py go.mod')).checks)).toEqual(['vet', 'test']);
});
