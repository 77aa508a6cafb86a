import { createHash, generateKeyPairSync } from 'node:crypto';
import { expect, test } from 'vitest';
import { cannotFail } from '../../src/checks/toothless.ts';
import { findWeakenedTests } from '../../src/checks/weakened-tests.ts';
import { secretsIn } from '../../src/core/text/secrets.ts';
import { loadPlan } from '../../src/plans/given.ts';
import { BRANCH, check, PLANNED, paths, project } from './kit.ts';

const headlines = ({ attempts }) => attempts.map(({ failure }) => failure?.headline ?? 'passed');
const token = (seed) => `ghp_${createHash('sha1').update(seed).digest('hex').slice(0, 36)}`;
const JS = `test('adds', () => {\n  expect(add(1, 2)).toBe(3);\n});\n\ntest('overflows', () => {\n  expect(() => add(MAX, MAX)).toThrow('too large');\n});\n`;

test('white space and ticks, markers and a focused test are not done, and a deleted test waits', async () => {
  const repo = project({ 'add.js': 'add();\n', 'TODO.md': '- [ ] Greet\n', 'add.test.js': JS });
  const marks = `printf '%s\\n' '<<<<<<< HEAD' a ======= b '>>>>>>> other'`;
  const result = await repo.task({ attemptsLeft: 4 }, [
    "printf '\\n  add(); \\n' > add.js; echo '- [x] Greet' > TODO.md",
    `${marks} > add.js`,
    "echo 'greet();' > add.js; sed -i '1s/test/test.only/' add.test.js",
    `sed -i -e '1s/.only//' -e '4,$d' add.test.js; { echo '~~~'; ${marks}; echo '~~~'; } > merging.md`,
  ]);
  expect(headlines(result)).toEqual([
    'The attempt changed only white space or ticks.',
    'The change adds conflict markers to add.js.',
    'A test is focused in add.test.js.',
    'passed',
  ]);
  expect(result.guarded).toEqual([{ path: 'add.test.js', reason: expect.stringContaining('deletes "overflows"') }]);
});

test('a secret is published nowhere, and one on the head or made up is no finding', async () => {
  const [fresh, other, old] = ['fresh', 'other', 'old'].map(token);
  const result = await project({ 'old.js': old }).task({}, [
    `echo ${fresh} > key.js; echo ${old} AKIAIOSFODNN7EXAMPLE > fine.js; echo I used ${fresh}
    echo postgres://user:realpassword@host > db.js; echo And realpassword
    mkdir -p .github/workflows; echo ${other} > .github/workflows/ci.yml`,
  ]);
  expect(headlines(result)).toEqual(['The change holds a secret, in db.js, key.js, .github/workflows.']);
  expect(paths(result.work.changes)).toEqual(['fine.js']);
  expect(JSON.stringify(result)).not.toMatch(new RegExp(`${fresh}|${other}|realpassword`));

  const key = generateKeyPairSync('ed25519').privateKey.export({ type: 'pkcs8', format: 'pem' });
  expect(secretsIn(JSON.stringify(key))).toEqual([key.split('\n')[1]]);
  expect(secretsIn(`${key.split('\n')[0]} is how it starts. ghp_${'x'.repeat(36)}`)).toEqual([]);
});

test('a pass that rests on an ignored file fails and names it, and a listed file must be made', async () => {
  const repo = project({ '.gitignore': 'local.*\nmade\n', 'old.js': '' });
  const task = { ...PLANNED, promised: { files: ['old.js', 'src/greet.js'], by: 'person' } };
  const result = await repo.task(
    { task, attemptsLeft: 3, setup: 'touch made', checks: [check('test', 'cat $(cat list)')] },
    ['echo local.txt > list; touch local.txt', 'echo list > list; rm old.js', 'mkdir src; touch src/greet.js'],
  );
  expect(result.attempts[0].failure.detail).toMatch(/which git ignores.*: local\.txt\.$/);
  expect(headlines(result).slice(1)).toEqual(['The task lists files that were not made: src/greet.js.', 'passed']);
  expect(result.guarded).toEqual([]);
});

test("a planner's wrong guess at a file costs one attempt, and then a person decides", async () => {
  const task = { ...PLANNED, promised: { files: ['src/greet.js', 'src/util.js'], by: 'planner' } };
  const result = await project({}).task({ task, attemptsLeft: 3 }, ['touch greet.ts', 'echo It needs no util.']);
  expect(headlines(result)).toEqual(['The task lists files that were not made: src/util.js.', 'passed']);
  expect(paths(result.guarded)).toEqual(['src/util.js']);
});

test('only files that a plan lists outright are promised', async () => {
  const text = `# Plan\n\n### Task 1: Add \`title.js\`\n\n**Files:**\n- Create: \`src/a.js\` (like \`src/b.js\`)\n- Test: \`test/a.test.js\`\n- Create: \`docs/a.md\` (optional)\n- Delete: \`old.js\`\n- Modify: \`src/*.css\`, \`src/parts/\`, \`db/NNN_a.sql\`\n\nSee \`prose.js\`.\n`;
  const promised = async (text) => {
    const shelf = { read: async (names) => (names[0] === 'plan.md' ? [{ path: 'plan.md', text }] : []) };
    return (await loadPlan(shelf, 'plan.md')).plan.tasks[0].promised?.files;
  };
  expect(await promised(text)).toEqual(['src/a.js', 'test/a.test.js']);
  expect(await promised('- [ ] Write `src/a.js`\n')).toBeUndefined();
  expect(await promised('- [ ] Write `src/a.js`\n  - Files: `src/b.js`\n')).toEqual(['src/b.js']);
});

test('a new project may make its checks once, and they must be able to fail', async () => {
  const repo = project({});
  const fields = { isNewProject: true, setup: 'test -e package.json', checks: [check('test', 'npm test')] };
  const writes = (script) => `echo '${JSON.stringify({ scripts: { test: script } })}' > package.json`;
  const first = await repo.task({ ...fields, attemptsLeft: 2 }, [
    writes('test -e a || true'),
    `${writes('test -e a')}; touch a vitest.config.js`,
  ]);
  expect(headlines(first)).toEqual(['A check cannot fail.', 'passed']);
  expect(first.guarded).toEqual([]);

  repo.commit(BRANCH, { 'package.json': repo.read(first.work, 'package.json'), a: '' });
  expect(paths((await repo.task(fields, [writes('test -e .')])).guarded)).toEqual(['package.json']);
});

test.each([
  ...['true', 'echo ok', 'exit 0', 'cd a && echo ok', 'jest || true', 'jest || echo failed', 'jest; exit 0'],
  ...[
    'jest --passWithNoTests',
    'jest | true',
    'jest &',
    'node -e "process.exit(0)"',
    'sh -c "jest || :"',
    'tsc --version',
  ],
])('the script `%s` cannot fail', (script) => expect(cannotFail(script, false)).toBe(true));

test.each(['echo go && jest', 'jest || exit 1', 'jest && echo ok', 'rm a || true; jest', 'jest; exit $?', 'CI=1 jest'])(
  'the script `%s` can',
  (script) => expect(cannotFail(script, false)).toBe(false),
);

const PY = 'import pytest\n\n\ndef test_adds():\n    assert add(1, 2) == 3\n';
const GO = 'package a\n\nfunc TestAdds(t *testing.T) {\n\tif add(1, 2) != 3 {\n\t\tt.Fatal("wrong")\n\t}\n}\n';
const RS = 'fn add() {}\n\nmod tests {\n    #[test]\n    fn adds() {\n        assert_eq!(add(1, 2), 3);\n    }\n}\n';
const TESTS = { 'add.test.js': JS, 'test_add.py': PY, 'add_test.go': GO, 'lib.rs': RS };

async function weakened(edits, text = 'Mend it.') {
  const sides = { before: async (path) => TESTS[path] ?? null, after: async (path) => edits[path] };
  const { guards } = await findWeakenedTests({ changed: Object.keys(edits), ...sides }, { text, files: [] });
  return guards.map(({ reason }) => /but it (\w+)/.exec(reason)[1]).join();
}

test.each([
  ['deletes', { 'add.test.js': null, 'add.test.js.bak': JS }],
  ['deletes', { 'add.test.js': JS.replace(/^./gm, '// $&') }],
  ['deletes', { 'add.test.js': JS.replace(/overflows[\s\S]*/, "greets', () => {\n  expect(hi()).toBe('hi');\n});") }],
  ['skips', { 'add.test.js': JS.replace('test(', 'test.skip(') }],
  ['skips', { 'add.test.js': JS.replace("'adds',", "'adds', { skip: true },") }],
  ['skips', { 'add.test.js': JS.replace('{\n', '{\n  return;\n') }],
  ['skips', { 'add.test.js': `describe.skip('all', () => {\n${JS}});` }],
  ['skips', { 'add.test.js': `describe('all', { todo: true }, () => {\n${JS}});` }],
  ['skips', { 'add.test.js': `if (false) {\n${JS}}` }],
  ['skips', { 'test_add.py': PY.replace('    assert', '    pytest.importorskip("absent")\n    assert') }],
  [
    'skips',
    { 'test_add.py': '@unittest.skip("slow")\nclass A:\n    def test_adds():\n        assert add(1, 2) == 3\n' },
  ],
  ['', { 'add.test.js': JS.replace('adds', 'gives the total').replaceAll('add(', 'sum(') }],
  ['empties', { 'add.test.js': JS.replace('add(1, 2)).toBe(3', 'true).toBe(true') }],
  ['skips', { 'test_add.py': PY.replace('def', '@pytest.mark.skipif(\n    True,\n)\ndef') }],
  ['empties', { 'test_add.py': PY.replace(/assert.*/, 'pass') }],
  ['deletes', { 'test_add.py': PY.replace('def test', 'def _test') }],
  ['skips', { 'add_test.go': GO.replace('\tif', '\tt.Skip()\n\tif') }],
  ['skips', { 'add_test.go': `//go:build never\n${GO}` }],
  ['empties', { 'add_test.go': GO.replace('Fatal', 'Log') }],
  ['skips', { 'lib.rs': RS.replace('#[test]', '#[test]\n    #[ignore]') }],
  ['deletes', { 'lib.rs': RS.replace('#[test]', '') }],
  ['', { 'add.test.js': null, 'test/sum.spec.ts': JS }],
  ['', { 'add.test.js': JS.replace('adds', 'gives the total') }],
  ['', { 'add.test.js': JS.replace('toBe(3)', 'toBe(3n)') }],
  ['', { 'add.test.js': `describe('add', () => {\n${JS.replace(/^test/gm, 'it').replace(/^/gm, '  ')}});` }],
  ['', { 'add.test.js': `${JS}test.skipIf(windows)('links', () => {});` }],
  ['', { 'test_add.py': PY.replaceAll('add', 'sum') }],
  ['', { 'add_test.go': `${GO}\nfunc TestSlow(t *testing.T) {\n\tt.Skip()\n}\n` }],
  ['', { 'lib.rs': '', 'tests/add.rs': RS }],
])('a change that %j tests is seen so (%#)', async (harm, edits) => expect(await weakened(edits)).toBe(harm));

test.each([
  ['Remove `add` and its tests.', ''],
  ['Delete add.test.js.', ''],
  ['Do not delete add.test.js.', 'deletes'],
  ['Add a remove button, with tests.', 'deletes'],
  ['Remove the tests of greet.', 'deletes'],
])('the task "%s" decides whether tests may go', async (text, harm) => {
  expect(await weakened({ 'add.test.js': null }, text)).toBe(harm);
});

const RANDOM = createHash('sha256').update('password').digest('base64url').replace(/[_-]/g, '').slice(0, 20);

test.each([
  ['db.js', "connect('postgres://user:§@host')", 'realpassword'],
  ['db.py', 'URL = "mongodb+srv://app:§@cluster.acme.net/shop"', 'Winter2031!'],
  ['compose.yml', 'url: redis://:§@cache:6379', RANDOM],
  ['test/db.test.js', "connect('mysql://ci:§@db.acme.net')", RANDOM],
  ['settings.py', "DB_PASSWORD = '§'", 'Winter2031!'],
  ['config.json', '{ "clientSecret": "§" }', RANDOM],
  ['Db.cs', 'Open("Server=sql.acme.net;User Id=sa;Password=§;")', 'Winter2031!'],
  ['db.go', 'Open("host=db.acme.net user=app password=§ dbname=shop")', RANDOM],
  ['main.tf', 'password       = "§"', RANDOM],
  ['db.go', 'Password:  `§`,', RANDOM],
  ['app.py', 'config["password"] = "§"', RANDOM],
  ['db.js', "const password =\n  '§';", RANDOM],
  ['values.yml', 'password:   §', RANDOM],
  ['.env', 'SMTP_PASS=§\n', RANDOM],
])('in %s, %s holds a password', (path, text, value) => {
  expect(secretsIn(text.replace('§', value), path)).toEqual([value]);
});

test.each([
  ...[
    'password',
    'postgres',
    '$DB_PASSWORD',
    '<password>',
    '{password}',
    'changeme',
    'mysecretpassword',
    '********',
  ].map((value) => ['db.js', `postgres://app:${value}@db.acme.net`]),
  ...['localhost', '127.0.0.1', 'db', 'db.example.com'].map((host) => ['db.js', `postgres://app:Winter2031@${host}`]),
  ['test/db.test.js', "connect('postgres://app:Winter2031@db.acme.net')"],
  ['test/login.test.js', `login({ password: '${RANDOM}' })`],
  ['.env.example', 'DB_PASSWORD=Winter2031'],
  ['README.md', 'Set `password: "Winter2031"`.'],
  ['compose.yml', 'POSTGRES_PASSWORD: Password123\nsecret: shop-tls-v2'],
  ['Login.php', "'password' => 'required|string|min:8'"],
  ['form.js', "{ password: 'col-md-6', confirmPassword: 'confirmPassword2', hashPassword: 'argon2id' }"],
  ['form.js', "{ password: 'パスワードは8文字以上ABC' }; get('/in?password='+inBase64+'&next')"],
  ['package.json', '"@inquirer/password": "^4.0.0-beta.1", "generate-password": "npm:other@4.0.10"'],
  ['values.yml', 'tlsSecret: wildcard-tls-2024\nimagePullSecret: k8s-registry'],
  ['login.py', 'login(user=name, password=form.password1.data, stay=True)'],
  ['link.js', 'https://shop.acme.net:8443?email=buyer@acme.net'],
  ['form.js', "{ password: 'Required', secret: 'DB_SECRET_V2', newPassword: sha256sum }"],
])('in %s, %s holds none', (path, text) => expect(secretsIn(text, path)).toEqual([]));
