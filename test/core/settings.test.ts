import { expect, test } from 'vitest';
import { findFlow, readProject } from '../../src/core/config/project.ts';
import { settingsFor } from '../../src/core/config/settings.ts';

const npm = (scripts, more = {}) => JSON.stringify({ scripts, ...more });
function read(text, packageJson = npm({ test: 'node --test' }), topLevel = ['package-lock.json']) {
  const configs = text === undefined ? [] : [{ path: 'orchestrate.yml', text }];
  const project = readProject({ configs, packageJson, topLevel, roleFiles: [] });
  return project.problem ? project : settingsFor(project, findFlow(project, null, null));
}
const commands = ({ settings: { work } }) => [work.setup, ...work.checks.map(({ run }) => run)];

test('with no config, an npm project gets its own scripts and the defaults', () => {
  const reading = read(undefined, `\uFEFF${npm({ test: 'vitest', start: 'x', build: 'tsc', lint: 'eslint' })}`);
  expect(commands(reading)).toEqual(['npm ci', 'npm run lint', 'npm run build', 'npm test']);
  expect(reading.settings).toMatchObject({ budgetUsd: 10, parallel: 4, attempts: 3 });
  expect(commands(read(undefined, undefined, []))).toEqual(['npm install --no-package-lock', 'npm test']);
});

test.each([
  [npm({ test: 'echo "Error: no test specified" && exit 1' }), []],
  [npm({ test: 'vitest' }), ['bun.lock']],
  ['{ not json', []],
  [null, ['requirements.txt', 'Makefile']],
])('checks are not guessed for %s %j', (packageJson, topLevel) => {
  expect(read(undefined, packageJson, topLevel).settings.work.checks).toEqual([]);
});

const CLEAN = 'setup: make deps\nchecks:\n  Unit: { run: make test, timeout: 5 }\nbudget: 2.5\n';

test.each([
  ['CRLF', CLEAN.replaceAll('\n', '\r\n')],
  ['a BOM', `\uFEFF${CLEAN}`],
  ['letter case', CLEAN.replace('budget', 'Budget').replace('checks', 'CHECKS').replace('run', 'Run')],
  ['a title on top', `# Our settings\n\n---\n${CLEAN}`],
])('a config saved with %s reads like a clean one', (_, text) => {
  expect(read(text).settings).toMatchObject({
    budgetUsd: 2.5,
    work: { setup: 'make deps', checks: [{ name: 'Unit', run: 'make test', timeoutMinutes: 5 }] },
  });
});

test.each([
  ['budget: 5\nbudget: 6', 'line 2: this is not valid YAML'],
  ['budget: 5\nBudget: 6', 'line 2: `budget` is given twice'],
  ['checks:\n\ttest: x', 'line 2: this is not valid YAML'],
  ['\nbudget: $10', 'line 2: `budget` is not valid. Write US dollars as a plain number'],
  ['parallel: 0', 'line 1: `parallel` is not valid. Write a whole number from 1 to 20'],
  ['checks:\n  - npm test', 'line 1: `checks` is not valid. Write one `name: command` line'],
  ['checks:\n  ok: x\n  gate: x', 'line 3: `checks.gate` is not valid. Orchestrate uses that name itself'],
  ['checks:\n  test:', 'line 2: `checks.test.run` is not valid. Write a shell command'],
  ['checks:\n  test:\n    run: x\n    timeuot: 3', 'line 4: `timeuot` is not a setting. Did you mean `timeout`?'],
  ['network:\n  - example.com\n  - https://example.com/', 'line 3: `network.1` is not valid. Write `name`'],
  ['flow: quik', 'line 1: that is not a flow. The flows are feature, bugfix'],
  [
    'flows:\n  quick:\n    - worker\n    - code-reveiwer',
    'line 4: `code-reveiwer` is not a role. Did you mean `code-reviewer`? The roles are planner',
  ],
  ['flows:\n  status: [worker]', 'line 2: `flows.status` is not valid. Orchestrate uses that name itself'],
  ['agents:\n  mine:\n    engine: command', 'line 2: `agents.mine.run` is not valid. Say what to run'],
  [
    'agents:\n  mine:\n    run: x',
    'line 3: `agents.mine.run` is not valid. The engine `anthropic` takes model and provider',
  ],
  ['domains:\n  web:\n    paths: web/**\n    agent: nobody', 'line 4: that is not an agent. The agents are default'],
  [
    'agents:\n  web: { engine: codex, model: other }\ndomains:\n  web: { paths: [web], agent: web }',
    'line 2: the model `other` has no known price',
  ],
  ['land: manual', 'line 1: `land` is not valid. Write `auto` or `review`'],
  ['project: 7', 'line 1: `project` is not valid'],
  ['ci: sure', 'line 1: `ci` is not valid. Write true or false'],
  ['loop: TODO.md', 'line 1: `loop` is not valid. Write `loop: true`'],
  ['loop:\n  maxIterations: 0', 'line 2: `loop.maxIterations` is not valid'],
  ['loop:\n  taskFiel: TODO.md', 'line 2: `taskFiel` is not a setting. Did you mean `taskFile`?'],
  ['colour: red', 'line 1: `colour` is not a setting. The keys here are setup, checks'],
  ['just some words', 'line 1: Write the file as `key: value` lines'],
  [null, 'Save it as UTF-8'],
  ['#'.repeat(100_001), 'longer than 100000 characters'],
])('a bad config is refused with its line and the fix (%#)', (text, problem) => {
  expect(read(text).problem).toContain(problem);
});

const BOARD = 'https://github.com/orgs/owner/projects/7';

test.each([
  ['budget: 5', { land: 'auto', project: null, ci: false }],
  [`land: review\nci: true\nproject: ${BOARD}`, { land: 'review', ci: true, project: BOARD }],
  ['project: PVT_kwDOabcd', { project: 'PVT_kwDOabcd' }],
  ['loop:', { loop: { column: 'Ready', maxIterations: 100 } }],
  ['loop: true', { loop: { column: 'Ready', maxIterations: 100 } }],
  ['loop: false', { loop: undefined }],
  ['Loop: { TaskFile: TODO.md, dailyBudget: 5 }', { loop: { taskFile: 'TODO.md', dailyBudget: 5 } }],
])('the config %j is read', (text, expected) => {
  const configs = [{ path: 'orchestrate.yml', text }];
  expect(readProject({ configs, packageJson: null, topLevel: [], roleFiles: [] }).config).toMatchObject(expected);
});

test("a price in the config is used, with the cache's usual ratios", () => {
  const { settings } = read('agents: { default: { model: next } }\nprices: { next: { input: 4, output: 20 } }');
  expect(settings.work.team.prices).toEqual({ next: { input: 4, output: 20, cacheWrite: 5, cacheRead: 0.4 } });
});

test('a check may be named browser, unless `browser:` is set', () => {
  const own = 'checks: { browser: npm run e2e }\n';
  expect(commands(read(own))).toEqual(['npm ci', 'npm run e2e']);
  expect(read(`${own}browser: { url: "http://localhost:3000" }`).problem).toContain('line 1: with `browser:` set');
});
