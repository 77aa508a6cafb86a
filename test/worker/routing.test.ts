import { expect, test } from 'vitest';
import { whySensitive } from '../../src/worker/sensitive.ts';
import { APPROVES, check, OUT_OF_MONEY, PLANNED, paths, project } from './kit.ts';

const domain = (name, sensitive = false) => ({
  name,
  paths: [`${name}/**`],
  agent: name,
  notes: `Mind the ${name}.`,
  sensitive,
});
const command = { engine: 'command', run: 'true' };
const team = { domains: [domain('api'), domain('web', true)], agents: { api: command, web: command } };
const FILES = { 'api/a.js': '', 'web/b.js': '' };
const agents = ({ assignments }) => assignments.map(({ casting }) => casting.name);

test("a task in one domain is written and mended by that domain's agent", async () => {
  const job = {
    ...team,
    task: { ...PLANNED, files: ['**/a.js'] },
    checks: [check('test', 'ls api/c')],
    attemptsLeft: 2,
  };
  const result = await project(FILES).task(job, ['echo x > api/a.js', 'touch api/c']);
  expect(agents(result)).toEqual(['api', 'api']);
  expect(result.assignments[1].prompt).toContain('Mind the api.');
  expect(result).toMatchObject({ passed: true, sensitive: null });
});

test('a task across domains is done in their order, over a stop, and a sensitive one gets both reviewers', async () => {
  const repo = project(FILES);
  const job = { ...team, task: { ...PLANNED, files: ['notes', 'web/b.js', 'api/a.js'] } };
  const first = await repo.task(job, ['echo x > api/a.js; echo The route is /hi.', { ending: OUT_OF_MONEY }]);
  const second = await repo.resume(first, {}, ['echo x > web/b.js', 'touch notes', APPROVES, APPROVES]);
  expect([...agents(first), ...agents(second)]).toEqual(['api', 'web', 'web', 'default', 'default', 'default']);
  const [web, , reviewer] = second.assignments;
  expect(web.prompt).toMatch(/Your files:\n- web\/b.js\n\n.*Mind the web.*The route is/s);
  expect(web.prompt).not.toContain('Mind the api');
  expect(reviewer.prompt).toMatch(/Mind the api.*Mind the web/s);
  expect(second.roles.slice(2)).toEqual(['code-reviewer', 'security-reviewer']);
  expect(second).toMatchObject({ passed: true, sensitive: 'web/b.js is in the sensitive domain web.' });
});

test.each([
  ['src/auth/index.ts', '', 'authentication'],
  ['src/OAuthClient.java', '', 'authentication'],
  ['src/user.py', 'hash_password(given)', 'authentication'],
  ['app/payments.rb', '', 'payments'],
  ['src/form.ts', 'const dateOfBirth = read()', 'personal data'],
  ['src/client.go', 'os.Getenv("API_KEY")', 'secrets'],
  ['.env.production', '', 'secrets'],
  ['src/authors.ts', 'const author = authority.name', null],
  ['src/tokenizer.ts', 'const token = session.tokens[key]', null],
  ['src/secretary/catalog-info.ts', 'stripe(rows)', null],
  ['package-lock.json', '"bcrypt": "5"', null],
  ['docs/auth.md', 'Choose a password.', null],
])('%s with the line "%s" is about %s', (path, line, subject) => {
  const reason = whySensitive([{ path, oldPath: path, changedText: [line] }], []);
  expect(reason).toEqual(subject && expect.stringContaining(subject));
});

test("the formatter's changes stay only in the task's files, and only the fixer hears that it failed", async () => {
  const repo = project({ old: 'ugly\n' });
  const format = 'sed -i s/ugly/neat/ *; touch litter; echo Cannot parse.; false';
  const job = {
    format,
    setup: 'true',
    steps: [['worker'], ['test-writer']],
    checks: [check('test', 'ls c')],
    attemptsLeft: 2,
  };
  const result = await repo.task(job, [
    'echo ugly > a',
    'grep neat a; grep ugly old; test ! -e litter',
    'echo ugly > c',
  ]);
  expect(paths(result.work.changes)).toEqual(['a', 'c']);
  expect(repo.read(result.work, 'c')).toBe('neat\n');
  expect(result.assignments.map(({ prompt }) => prompt.includes('Cannot parse.'))).toEqual([false, false, true]);
  expect([result.runsOf('format'), result.runsOf('setup')]).toEqual([3, 4]);
});
