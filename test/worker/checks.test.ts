import { expect, test } from 'vitest';
import { passOn } from '../../src/core/job/passes.ts';
import { openSandbox } from '../../src/sandbox/open.ts';
import { APPROVES, BRANCH, check, failures, outcomes, project } from './kit.ts';

/** Reports each file that says BUG as a failed test, in TAP. */
const SUITE = `n=0; status=0
for file in *.txt; do
  n=$((n + 1))
  if grep -q BUG $file; then echo "not ok $n - $file"; status=1; else echo "ok $n - $file"; fi
done
echo "1..$n"; exit $status`;
const suite = (more) => ({ ...check('test', 'sh suite.sh'), ...more });

/** The real sandbox, in which the first run of the suite has bad luck. */
async function unlucky({ root }) {
  const real = await openSandbox({ scratch: `${root}/unlucky`, hosts: [] });
  let runs = 0;
  const run = (command) =>
    real.run(
      command.script.endsWith('sh suite.sh') && runs++ === 0 ? { ...command, script: 'echo reset; false' } : command,
    );
  return { sandbox: { run, inside: (place) => real.inside(place), secrets: [] } };
}

test('a flaky check is run again and costs no attempt, in a task and in a verify job', async () => {
  const repo = project({ 'suite.sh': SUITE, 'a.txt': 'a' });
  const result = await repo.task({ checks: [suite()] }, ['echo b > b.txt'], await unlucky(repo));
  expect(failures(result)).toEqual([null]);
  expect(result.work.checks).toMatchObject([{ outcome: 'passed', flaky: true, tests: { passed: 2 } }]);
  expect(result.work.checks[0].output).toContain('reset');

  const verified = await repo.verify(
    [repo.commit('one', { 'b.txt': 'b' })],
    { checks: [suite()] },
    await unlucky(repo),
  );
  expect(verified).toMatchObject({ accepted: ['T1'], work: { checks: [{ flaky: true }] } });
});

test('what a failed run leaves behind makes no pass, and a sure failure is not run again', async () => {
  const checks = [
    check('test', 'test -f seen || { touch seen; false; }'),
    check('lint', 'echo "a.c:1:1: error: no"; false'),
  ];
  const result = await project({ '.gitignore': 'seen' }).task({ checks, attemptsLeft: 2 }, [
    'echo > a.c',
    'echo > b.c',
  ]);
  expect(outcomes(result.work)).toEqual(['test failed', 'lint failed']);
  expect([result.runsOf('test'), result.runsOf('lint')]).toEqual([3, 2]);
});

test('a red base is reported before any model is paid, and a waiver allows only what failed there', async () => {
  const repo = project({ 'suite.sh': SUITE, 'old.txt': 'BUG' });
  const red = await repo.plan({ checks: [suite()], checksBaseFirst: true }, []);
  expect(red).toMatchObject({ stop: { reason: 'red_base' }, costUsd: 0 });
  expect(red.baseline).toMatchObject({ commit: repo.base, checks: [{ outcome: 'failed', failures: ['old.txt'] }] });

  const checks = [suite({ waived: ['old.txt'] })];
  const result = await repo.task({ checks, attemptsLeft: 2 }, ['echo BUG > new.txt', 'echo fine > new.txt']);
  expect(result.attempts[0].failure.detail).toContain('new.txt');
  expect(result.attempts[0].failure.detail).not.toContain('old.txt');
  expect([result.passed, outcomes(result.work)]).toEqual([true, ['test waived']]);
});

test.each([[['old.txt']], [[]]])('a new test is seen failing under the waiver %j', async (waived) => {
  const repo = project({ 'suite.sh': `grep -qs fixed code || sh cases.sh`, 'cases.sh': SUITE, 'old.txt': 'BUG' });
  const fields = { checks: [suite({ waived }), check('lint', 'true')], testsFirst: 'bugfix' };
  const result = await repo.task(fields, ['echo BUG > new.test.txt', 'echo fixed > code']);
  expect(result).toMatchObject({ passed: true, proof: { check: 'test', redBefore: waived.length === 0 } });
});

test("a merge that is red because of the base is not the run's fault", async () => {
  const repo = project({ 'suite.sh': SUITE, 'a.txt': 'a' });
  const base = repo.commit('main', { 'theirs.txt': 'BUG' });
  repo.commit(BRANCH, { 'ours.txt': 'fine' });
  const result = await repo.finish({ checks: [suite()], base }, []);
  expect(result).toMatchObject({ stop: { reason: 'red_base' }, baseline: { commit: base } });
});

test('a failure that only a JUnit report holds reaches the debugger and its line', async () => {
  const xml =
    '<testsuite><testcase name="adds" file="a.txt" line="2"><failure message="2 is not 3"/></testcase></testsuite>';
  const checks = [check('test', `mkdir out; echo '${xml}' > out/tests.xml; false`)];
  const { attempts, work } = await project({}).task({ checks }, ['echo > a.txt']);
  expect(attempts[0].failure.detail).toContain('FAILED adds\n2 is not 3');
  expect(work.checks[0]).toMatchObject({ failures: ['adds'], annotations: [{ path: 'a.txt', line: 2 }] });
});

test('setup may fail before a new project exists', async () => {
  const fields = { setup: 'sh setup.sh', isNewProject: true };
  expect((await project({}).task(fields, ['echo true > setup.sh'])).passed).toBe(true);
});

test('a check is skipped only while its paths are as they were when it was last known good', async () => {
  const repo = project({ 'web/a': '', 'api/a': '' });
  const checks = ['web', 'api'].map((name) => ({ ...check(name, 'true'), paths: [name] }));
  const after = async (files, fields) =>
    outcomes((await repo.verify([repo.commit(`try-${++tries}`, files)], { checks, ...fields })).work);
  let tries = 0;
  expect(await after({ 'api/b': '' })).toEqual(['web skipped', 'api passed']);
  expect(await after({ 'api/yarn.lock': '' })).toEqual(['web passed', 'api passed']);
  expect(await after({ 'README.md': '' })).toEqual(['web passed', 'api passed']);

  const tree = repo.git('rev-parse', `${repo.commit(BRANCH, { 'web/pushed': '' })}^{tree}`);
  expect(await after({ 'api/b': '' })).toEqual(['web passed', 'api passed']);
  expect(await after({ 'api/b': '' }, { passes: [{ tree, checks: ['web'] }] })).toEqual(['web skipped', 'api passed']);
});

test('a pass from another job stands, unless a later check needs what it makes', async () => {
  const repo = project({ '.gitignore': 'made' });
  const checks = [check('lint', 'false'), check('prepare', 'touch made'), check('test', 'ls made')];
  const passes = [{ tree: repo.git('rev-parse', 'HEAD^{tree}'), checks: ['lint', 'prepare'] }];
  const { work } = await repo.verify([], { checks, passes });
  expect(outcomes(work)).toEqual(['lint passed', 'prepare passed', 'test passed']);
  expect([work.checks[0].reused, work.checks[2].flaky]).toEqual([true, undefined]);
});

test('the full form runs after the judges, and what only it finds is one failed attempt', async () => {
  const repo = project({ 'suite.sh': SUITE, 'a.txt': 'a' });
  const checks = [check('lint', 'true'), suite({ quick: '! grep TYPO a.txt' })];
  const fields = { checks, steps: [['worker'], ['code-reviewer']], attemptsLeft: 2 };
  const once = await repo.task(fields, ['echo TYPO > a.txt', 'echo b > a.txt', APPROVES]);
  expect([once.passed, outcomes(once.work)]).toEqual([true, ['lint passed', 'test passed']]);
  expect([once.runsOf('test'), once.runsOf('lint')]).toEqual([1, 2]);
  expect(once.assignments[2].prompt).toContain('test (quick)');

  const missed = await repo.task(fields, ['echo BUG > a.txt', APPROVES, 'echo b > a.txt', APPROVES]);
  expect([missed.passed, failures(missed)]).toEqual([true, ['checks', null]]);
});

test("a new project's work does not pass until a test has run", async () => {
  const checks = [check('test', 'if [ -e cases ]; then cat cases; else echo 1..0; fi')];
  const result = await project({}).task({ checks, isNewProject: true, attemptsLeft: 2 }, [
    'touch code',
    'printf "ok 1 - adds\\n1..1\\n" > cases',
  ]);
  expect(result.attempts.map(({ failure }) => failure?.headline)).toEqual([
    'The check `test` ran no tests.',
    undefined,
  ]);
});

test('a change after which a check runs no tests waits for a person', async () => {
  const repo = project({ said: 'ok 1 - adds\n1..1\n' });
  const result = await repo.task({ checks: [check('test', 'cat said')], checksBaseFirst: true }, [': > said']);
  expect(result).toMatchObject({ passed: true, guarded: [{ path: 'orchestrate/test' }] });

  const passes = [passOn('base', result.baseline.checks, [])];
  const kept = (output, passed, known) => {
    const tests = { passed, failed: 0, skipped: 0 };
    return passOn('next', [{ name: 'test', outcome: 'passed', output, tests }], known).checks;
  };
  expect(kept('1..0', 0, [])).toEqual([]);
  expect(kept('ok 1 - /workspace/a.test.js', 1, passes)).toEqual([]);
  expect(kept('ok 1 - /workspace/a.test.js', 1, [])).toEqual(['test']);
});

const saying = (count) => `${'ok - adds\n'.repeat(count)}1..${count}\n`;

test('a check that runs fewer tests waits for a person, also on a moved head and in a later job', async () => {
  const repo = project({ said: saying(3) });
  const meanwhile = () => repo.commit(BRANCH, { other: '' });
  const fields = { checks: [check('test', 'cat said')], checksBaseFirst: true };
  const first = await repo.task(fields, [{ script: `printf '${saying(2)}' > said`, meanwhile }]);
  const guarded = [{ path: 'orchestrate/test', reason: 'This check runs 3 tests without the change, and 2 with it.' }];
  expect([first.passed, first.guarded, first.runsOf('test')]).toEqual([true, guarded, 2]);

  const passes = [first.baseline, first.work].map(({ tree, checks }) => passOn(tree, checks, []));
  const later = await repo.resume(first, { passes, checksBaseFirst: false }, []);
  expect([later.guarded, later.runsOf('test')]).toEqual([guarded, 0]);
  expect(passOn(later.work.tree, later.work.checks, passes).counts).toEqual({ test: 2 });
});
