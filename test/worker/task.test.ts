import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { COST_PER_TURN, check, failures, OUT_OF_MONEY, outcomes, paths, project } from './kit.ts';

const GREETS = [check('test', 'grep -q hello greeting || { printf "\\033[31mError: no hello\\033[0m\\n"; exit 1; }')];

test('a failed check goes to the fixer with what was tried, and the next attempt passes', async () => {
  const repo = project({ greeting: '', 'AGENTS.md': 'Use tabs.' });
  const earlier = [{ summary: 'Tried a banner.', failure: { kind: 'agent', headline: 'It gave up.', detail: '' } }];
  const { handoffs } = await repo.task({}, ['touch a; echo Names are in names.txt.']);
  const needed = [{ task: 'T0', title: 'Add names', handoffs }];
  const result = await repo.task({ checks: GREETS, attemptsLeft: 3, earlier, needed, guidance: ['Lower case.'] }, [
    'echo hi > greeting; echo Wrote hi.',
    'grep -q hi greeting; echo hello > greeting',
  ]);

  expect(result.roles).toEqual(['worker', 'debugger']);
  expect(result.diff).toEqual([{ path: 'greeting', added: 1, removed: 0 }]);
  expect(result).toMatchObject({
    passed: true,
    stop: null,
    costUsd: 2 * COST_PER_TURN,
    guarded: [],
    workflowPatch: null,
  });
  expect(failures(result)).toEqual(['checks', null]);
  expect(result.work).toMatchObject({ head: repo.base, parents: [repo.base], changes: [{ text: 'hello\n' }] });
  expect(outcomes(result.work)).toEqual(['test passed']);
  expect(result.assignments.map(({ attempt }) => attempt)).toEqual([2, 3]);
  const { context, prompt } = result.assignments[1];
  expect(context).toMatch(/Use tabs\..*Be brief\./s);
  for (const part of [
    'It greets.',
    'Lower case.',
    'names.txt',
    'Tried a banner.',
    'Wrote hi.',
    '\nError: no hello\n',
  ]) {
    expect(prompt).toContain(part);
  }
});

test('failed work is returned with the result of every check', async () => {
  const checks = [check('pipe', 'false | cat'), check('slow', 'sleep 600', 0.002), check('lint', 'true')];
  const result = await project({}).task({ checks }, ['touch a']);
  expect(outcomes(result.work)).toEqual(['pipe failed', 'slow timed_out', 'lint passed']);
  expect(result.attempts[0].failure.headline).toBe('The check `pipe` failed. The check `slow` timed out.');
});

test('no change is a failure, and so is an agent that gives up on passing work', async () => {
  const gaveUp = { script: 'touch a', ending: { kind: 'failed', reason: 'It went round in circles.' } };
  const result = await project({}).task({ attemptsLeft: 2 }, ['true', gaveUp]);
  expect(failures(result)).toEqual(['no_change', 'agent']);
  expect(result.work).toMatchObject({ changes: [{ path: 'a' }], checks: [] });
});

test("a pass cannot rest on an ignored file or on the agent's home", async () => {
  const checks = [check('ignored', 'test -e local'), check('home', 'test -e ~/.npmrc || test -e ~/.npm/_cacache/own')];
  const result = await project({ '.gitignore': 'local' }).task({ setup: 'mkdir -p ~/.npm/_cacache', checks }, [
    'touch a local ~/.npmrc ~/.npm/_cacache/own',
  ]);
  expect(outcomes(result.work)).toEqual(['ignored failed', 'home failed']);
});

test("packages that the head's setup downloaded are not downloaded again, and nothing else in its home is passed on", async () => {
  const kept = [
    '.npm/_cacache',
    '.yarn/berry/cache',
    '.cache/pip',
    'go/pkg/mod/cache/download',
    '.cargo/registry/cache',
  ];
  // Go leaves its modules read-only.
  const setup = `for one in ${kept.join(' ')} .local/lib; do
    test -e ~/$one/package || { mkdir -p ~/$one/package; chmod 555 ~/$one; echo $one >> cold; }; done`;
  const result = await project({}).task({ setup, checks: [check('warm', 'test "$(cat cold)" = .local/lib')] }, [
    'test $(wc -l < cold) = 6 && touch a',
  ]);
  expect(outcomes(result.work)).toEqual(['warm passed']);
});

test('a check that rewrites the source does not help the next, while a build does', async () => {
  const checks = [
    check('build', 'touch built'),
    check('uses-build', 'test -e built'),
    check('fix', 'echo hello > greeting'),
    ...GREETS,
  ];
  const result = await project({ '.gitignore': 'built' }).task({ checks }, ['echo hi > greeting']);
  expect(outcomes(result.work)).toEqual(['build passed', 'uses-build passed', 'fix passed', 'test failed']);
  expect(result.work.checks[2].output).toContain('This check changed files (greeting)');
});

test('nothing is spent without checks, on a broken setup, or after the deadline', async () => {
  const repo = project({});
  const unchecked = await repo.task({ checks: [] });
  expect(unchecked).toMatchObject({ costUsd: 0, stop: { reason: 'blocked' } });
  const broken = await repo.task({ setup: 'fetch-the-packages' });
  expect(broken).toMatchObject({ costUsd: 0, attempts: [], work: null, stop: { reason: 'blocked' } });
  expect(broken.stop.message).toMatch(/`fetch-the-packages`.*orchestrate\.yml.*`setup:`.*`network:`.*not found/s);
  expect(await repo.task({}, [], { deadline: 0 })).toMatchObject({ costUsd: 0, stop: { reason: 'time' } });
});

test('a setup that resumed work broke is for the agent to mend', async () => {
  const repo = project({});
  const resume = repo.commit('task', { broken: '', a: '' });
  const result = await repo.task({ resume, setup: 'test ! -e broken', attemptsLeft: 2 }, ['true', 'rm broken']);
  expect(result.assignments[0].prompt).toContain('Setup failed. The work so far may have broken it');
  expect(failures(result)).toEqual(['setup', null]);
});

test('a stop keeps the work unchecked and does not count the attempt', async () => {
  const result = await project({}).task({ checks: GREETS, attemptsLeft: 3 }, [
    'touch a',
    { script: 'touch b', ending: OUT_OF_MONEY },
  ]);
  expect(result).toMatchObject({ stop: OUT_OF_MONEY.stop, work: { checks: [] } });
  expect(failures(result)).toEqual(['checks']);
  expect(paths(result.work.changes)).toEqual(['a', 'b']);
});

test('work and spend survive an engine that throws and a fetch that fails', async () => {
  const repo = project({});
  const kept = { costUsd: COST_PER_TURN, attempts: [], work: { changes: [{ path: 'a' }], checks: [] } };
  expect(await repo.task({}, ['touch a; false'])).toMatchObject({ ...kept, stop: { reason: 'service' } });

  const meanwhile = () => repo.git('branch', '-m', 'renamed');
  const stop = { reason: 'service', message: expect.stringContaining('git fetch failed') };
  expect(await repo.task({}, [{ script: 'touch a', meanwhile }])).toMatchObject({ ...kept, stop });
});

test('the token goes to the remote as a header, and into no result', async () => {
  const headers = [];
  const server = createServer((request, response) => {
    headers.push(request.headers.authorization);
    response.writeHead(500, { 'content-type': 'text/plain' }).end(`refused ${request.headers.authorization}`);
  }).listen(0, '127.0.0.1');
  onTestFinished(() => server.close());
  await once(server, 'listening');

  const remote = { url: `http://127.0.0.1:${server.address().port}/owner/repo.git`, token: 'the-token' };
  const { stop } = await project({}).task({}, [], { remote });
  expect(headers).toEqual([`Basic ${btoa('x-access-token:the-token')}`]);
  expect(stop).toEqual({ reason: 'service', message: expect.stringContaining('refused Basic ***') });
});

test('secrets are redacted, a file that holds one is left out, and long text is cut', async () => {
  const checks = [check('test', 'seq 100000; echo key-"123"')];
  const result = await project({}).task(
    { checks, attemptsLeft: 2 },
    ['touch a; echo key-123 | tee leak; seq 5000', 'rm leak'],
    { secrets: ['key-123', ''] },
  );
  expect(result.attempts[0].failure).toMatchObject({ headline: 'The change holds a secret.' });
  expect(result.attempts[0].summary).toMatch(/^\*\*\*\n1\n.*5000$/s);
  expect(result.work.checks[0].output).toMatch(/100000\n\*\*\*$/);
});

test('a file past the size limit fails the attempt, and the rest is saved', async () => {
  const result = await project({}).task({}, ['touch a; truncate -s 21M dump']);
  expect(result.attempts[0].failure).toMatchObject({ kind: 'agent', detail: expect.stringContaining('dump') });
  expect(paths(result.work.changes)).toEqual(['a']);
});

test('too many files fail the attempt, which names their folder', async () => {
  const result = await project({}).task({ attemptsLeft: 2 }, [
    'mkdir out; cd out; seq 10001 | xargs touch',
    'echo out > .gitignore',
  ]);
  expect(result.assignments[1].prompt).toContain('out/ 10001');
  expect(failures(result)).toEqual(['agent', null]);
});

test('a change that needs Git LFS stops with the reason', async () => {
  const result = await project({ '.gitattributes': '*.psd filter=lfs -text' }).task({}, ['touch a; echo x > logo.psd']);
  expect(result.stop).toEqual({ reason: 'blocked', message: expect.stringMatching(/logo\.psd.*Git LFS/) });
  expect(paths(result.work.changes)).toEqual(['a']);
});

test("the agent's workflow changes become a patch, and a person's stay", async () => {
  const repo = project({ '.github/workflows/ci.yml': 'on: push\n' });
  const edit = 'echo "name: CI" >> .github/workflows/ci.yml';
  const alone = await repo.task({}, [edit]);
  expect(alone).toMatchObject({ work: null, attempts: [{ failure: null }] });
  expect(alone.workflowPatch).toContain('+name: CI');
  expect(paths(alone.guarded)).toEqual(['.github/workflows/ci.yml']);

  const resume = repo.commit('task', { '.github/workflows/own.yml': 'on: push\n' });
  const resumed = await repo.task({ resume }, [`${edit}; touch a .npmrc`]);
  expect(paths(resumed.work.changes)).toEqual(['.npmrc', 'a']);
  expect(resumed.workflowPatch).not.toContain('own.yml');
  expect(paths(resumed.guarded).sort()).toEqual(['.github/workflows/ci.yml', '.github/workflows/own.yml', '.npmrc']);
});

test('a pass that comes from editing the test script is guarded', async () => {
  const repo = project({ 'tools/check.sh': 'false' });
  const result = await repo.task({ checks: [check('test', 'sh tools/check.sh')] }, ['echo true > tools/check.sh']);
  expect(result.guarded).toEqual([{ path: 'tools/check.sh', reason: 'It is run by the check test.' }]);
});
