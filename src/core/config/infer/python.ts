import { parse } from 'smol-toml';
import * as z from 'zod';
import type { Inferred, TopLevel } from './sources.ts';

const table = z.record(z.string(), z.unknown());
const pyprojectSchema = z.object({
  project: z.object({ 'optional-dependencies': table.default({}) }).optional(),
  'build-system': table.optional(),
  'dependency-groups': table.default({}),
  tool: z.record(z.string(), table).default({}),
});
type Pyproject = z.infer<typeof pyprojectSchema>;

const REQUIREMENTS = ['', '-dev', '_dev', '-test', '_test']
  .map((kind) => `requirements${kind}.txt`)
  .concat('dev-requirements.txt', 'test-requirements.txt');
/** The usual names of the extras and groups that hold what checks need. */
const FOR_CHECKS = ['dev', 'test', 'tests', 'testing', 'lint', 'typing'];

// In the home folder, so that no linter reads an environment and no commit holds one.
const ACTIVATE = '. ~/.venv/bin/activate';
const NEW_VENV = `python3 -m venv ~/.venv && ${ACTIVATE}`;
const fetchTool = (name: string): string => `python3 -m venv ~/.${name} && ~/.${name}/bin/pip install -q ${name}`;

const MARKERS = ['pyproject.toml', 'setup.py', 'pytest.ini', ...REQUIREMENTS];
const TEST_FILE = /^(test_.*|.*_test)\.py$/;
const SUITE_FILE = /^(conftest|__init__)\.py$/;
/** Beside one of these, Python's tests would pass for those of a project in another language. */
const OTHER_PROJECT =
  /^(package\.json|deno\.jsonc?|go\.mod|Cargo\.toml|Gemfile|composer\.json|pom\.xml|build\.(gradle(\.kts)?|sbt|zig)|mix\.exs|pubspec\.yaml|Package\.swift|CMakeLists\.txt|meson\.build|configure(\.ac)?)$|\.(sln|csproj|cabal)$/;

export const inferPython = (top: TopLevel): Inferred | null => (top.has(...MARKERS) ? commandsFor(top, false) : null);

/** Python tests that no manifest announces. They count only where nothing else gives a check. */
export function inferBarePython(top: TopLevel): Inferred | null {
  const { names, inTests } = top;
  const isPython = (name: string): boolean => name.endsWith('.py');
  const mayLieDeeper =
    names.some(isPython) && top.has('tests', 'test') && !inTests.some((name) => /\w\.(?!md$)/.test(name));
  const hasTests =
    [...names, ...inTests].some((name) => TEST_FILE.test(name)) ||
    inTests.some((name) => SUITE_FILE.test(name)) ||
    mayLieDeeper;
  return hasTests && !names.some((name) => OTHER_PROJECT.test(name)) ? commandsFor(top, true) : null;
}

function commandsFor(top: TopLevel, isTested: boolean): Inferred | null {
  const pyproject = readPyproject(top.text('pyproject.toml'));
  const { tool } = pyproject;
  const ini = `${top.text('setup.cfg')}\n${top.text('tox.ini')}`;
  const hasMypy = tool.mypy || top.has('mypy.ini', '.mypy.ini') || /^\[mypy\]/m.test(ini);
  const hasTests =
    isTested ||
    tool.pytest ||
    top.has('pytest.ini', 'conftest.py', 'tests', 'test') ||
    /^\[(tool:)?pytest\]/m.test(ini);
  const used = [
    (tool.ruff || top.has('ruff.toml', '.ruff.toml')) && { name: 'lint', needs: 'ruff', run: 'ruff check .' },
    hasMypy && { name: 'typecheck', needs: 'mypy', run: tool.mypy?.files || tool.mypy?.packages ? 'mypy' : 'mypy .' },
    hasTests && { name: 'test', needs: 'pytest', run: 'python -m pytest' },
  ].filter((check) => !!check);
  if (used.length === 0) return null;
  return {
    setup: install(top, pyproject, used.map(({ needs }) => needs).join(' ')).join(' && '),
    checks: Object.fromEntries(used.map(({ name, run }) => [name, `${ACTIVATE} && ${run}`])),
  };
}

/** The tools come last or unpinned, so that a version which the project names stands. */
function install(top: TopLevel, pyproject: Pyproject, tools: string): string[] {
  const { project, tool, 'dependency-groups': allGroups } = pyproject;
  const extras = FOR_CHECKS.filter((name) => project?.['optional-dependencies'][name]);
  const groups = FOR_CHECKS.filter((name) => allGroups[name]);
  const each = (option: string, values: string[]): string => values.map((value) => ` ${option} ${value}`).join('');
  if (top.has('uv.lock')) {
    const sync = `sync --locked --all-packages${each('--extra', extras)}${each('--group', groups)}`;
    const uv = '~/.uv/bin/uv';
    return [fetchTool('uv'), `UV_PROJECT_ENVIRONMENT=~/.venv ${uv} ${sync}`, `${uv} pip install -p ~/.venv ${tools}`];
  }
  if (top.has('poetry.lock') || tool.poetry) {
    const poetry = `~/.poetry/bin/poetry install --no-interaction${each('--extras', extras)}`;
    return [fetchTool('poetry'), NEW_VENV, poetry, `pip install ${tools}`];
  }
  const isPackage = top.has('setup.py') || project || pyproject['build-system'];
  const itself = isPackage ? [extras.length > 0 ? `'.[${extras.join(',')}]'` : '.'] : [];
  const files = REQUIREMENTS.filter((name) => top.has(name));
  return [
    NEW_VENV,
    ...(groups.length > 0 ? ["pip install -q 'pip>=25.1'"] : []),
    `pip install${each('-r', files)}${each('-e', itself)}${each('--group', groups)} ${tools}`,
  ];
}

function readPyproject(text: string): Pyproject {
  try {
    return pyprojectSchema.parse(parse(text.trim()));
  } catch {
    return pyprojectSchema.parse({});
  }
}
