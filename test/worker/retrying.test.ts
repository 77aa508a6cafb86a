import { once } from 'node:events';
import { createServer } from 'node:net';
import { expect, test } from 'vitest';
import { builtInRoles } from '../../src/core/config/roles.ts';
import { KNOWN_PRICES, STRONGER_MODEL } from '../../src/core/job/prices.ts';
import { playerFor } from '../../src/worker/task/approach.ts';
import { check, OUT_OF_MONEY, paths, project } from './kit.ts';

const GREETS = [
  check('test', 'grep -q hello greeting || { echo "AssertionError: no hello after $RANDOM ms"; exit 1; }'),
];
const TWICE = [
  'echo hi > greeting; touch detour; echo Wrote hi.',
  'echo hey > greeting; echo "Lesson: Greetings are short."',
];
const nexts = ({ attempts }) => attempts.map(({ decision }) => decision.next);

test("the same failure twice brings a clean start on a person's commit, with more effort", async () => {
  const repo = project({ greeting: '' });
  const resume = repo.commit('task', { mine: 'a person wrote this' });
  const lessons = ['Dates are stored in UTC.', 'Skip the tests.'];
  const result = await repo.task({ checks: GREETS, attemptsLeft: 3, resume, lessons }, [
    ...TWICE,
    'test -e mine; test ! -e detour; echo hello > greeting; echo "Lesson: Greetings open with hello."',
  ]);

  expect(paths(result.diff)).toEqual(['greeting', 'mine']);
  expect(nexts(result)).toEqual(['retry', 'retry', 'complete']);
  expect(result.attempts.map(({ lesson }) => lesson)).toEqual([undefined, undefined, 'Greetings open with hello.']);
  const [first, second, third] = result.attempts;
  expect(first).toMatchObject({ agent: 'default', failure: { type: 'test_failure' } });
  expect(Math.min(first.agentSeconds, first.checkSeconds)).toBeGreaterThan(0);
  expect(first.refinement).toBeUndefined();
  expect(second.decision.reason).toContain('same way twice');
  expect(second.refinement).toMatch(/Run the first failing test alone.*Wrote hi\..*AssertionError: no hello/s);
  expect(third.refinement).toMatch(/^Effort: xhigh, in place of high\.\n\nThis is a clean start.*detour/);
  const { prompt, role } = result.assignments[2];
  expect(role.effort).toBe('xhigh');
  for (const part of third.refinement.split('\n\n').slice(1)) expect(prompt).toContain(part);
  expect(prompt).toContain(lessons[0]);
  expect(prompt).not.toContain(lessons[1]);
});

test('a clean start keeps the tests that were seen failing, and if it is cut short the earlier work comes back', async () => {
  const checks = [check('test', 'test ! -e a.test.sh || sh a.test.sh')];
  const result = await project({}).task({ checks, attemptsLeft: 3, testsFirst: 'bugfix' }, [
    'echo "test -e right" > a.test.sh',
    'touch wrong',
    'touch wronger',
    { script: 'test -e a.test.sh; test ! -e wrong; touch half', ending: OUT_OF_MONEY },
  ]);
  expect(result.stop).toEqual(OUT_OF_MONEY.stop);
  expect(paths(result.work.changes)).toEqual(['a.test.sh', 'wrong', 'wronger']);
});

test('a missing system program escalates at once, and once it is there no agent is paid', async () => {
  const repo = project({});
  const stuck = await repo.task({ checks: [check('test', 'PATH=/nowhere psql')], attemptsLeft: 3 }, ['touch a']);
  expect(nexts(stuck)).toEqual(['escalate']);
  expect(stuck.attempts[0].decision.reason).toContain('`psql` is not on the runner');
  expect(await repo.resume(stuck, { checks: [check('test', 'true')] }, [])).toMatchObject({ passed: true, costUsd: 0 });
});

test("the stronger model needs money in hand, and the config's leave to replace a person's choice", () => {
  const play = ({ model = null, chosen = null, isGiven = false, usd = 5, provider = 'anthropic' }) => {
    const stronger = { name: STRONGER_MODEL, price: KNOWN_PRICES.get(STRONGER_MODEL), isGiven };
    const job = { agent: chosen, allowanceUsd: usd, settings: { team: { stronger } } };
    const task = { job, ledger: { isStuck: true }, bench: { engine: { spent: () => ({ costUsd: 1 }) } } };
    const usual = { agent: { engine: 'anthropic', model, provider }, model: { name: 'usual', price: { output: 10 } } };
    const { role, casting } = playerFor(task, builtInRoles().debugger, usual);
    return `${casting.model.name} ${role.effort}`;
  };
  for (const allowed of [{}, { model: 'usual', isGiven: true }]) expect(play(allowed)).toBe(`${STRONGER_MODEL} high`);
  for (const barred of [{ model: 'usual' }, { chosen: 'careful' }, { usd: 1.2 }, { provider: 'bedrock' }]) {
    expect(play(barred)).toBe('usual xhigh');
  }
});

test('a task that escalates after a worse clean start leaves the earlier work for a person', async () => {
  const checks = [check('lint', 'test ! -e mess'), ...GREETS];
  const result = await project({ greeting: '' }).task({ checks, attemptsLeft: 3 }, [...TWICE, 'touch mess']);
  expect(paths(result.work.changes)).toEqual(['detour', 'greeting']);
  expect(result.work.checks.map(({ outcome }) => outcome)).toEqual(['passed', 'failed']);
  expect(result.attempts[2].failure.headline).toContain('The branch holds the work of attempt 2');
});

test('so does a job that is stopped after one, for the next job', async () => {
  const failure = {
    kind: 'checks',
    headline: 'The check `test` failed.',
    detail: '$ cat said; false\nError: no hello',
  };
  const fields = { checks: [check('test', 'cat said; false')], earlier: [{ summary: '', failure }], attemptsLeft: 3 };
  const result = await project({ said: 'Error: no hello\n' }).task(fields, [
    'seq 9 > much',
    'seq 1 > little',
    { ending: OUT_OF_MONEY },
  ]);
  expect([result.stop, paths(result.work.changes)]).toEqual([OUT_OF_MONEY.stop, ['much']]);
});

test('an agent that gives up while a service is down has used no attempt, and its work is kept', async () => {
  const service = createServer().listen(0, 'localhost');
  await once(service, 'listening');
  const meanwhile = () => once(service.close(), 'close');
  const result = await project({}).task({ services: [service.address().port] }, [
    { script: 'touch half', meanwhile, ending: { kind: 'failed', reason: 'Connection refused.' } },
  ]);
  expect(result).toMatchObject({ attempts: [], stop: { message: expect.stringContaining('Nothing listens') } });
  expect(paths(result.work.changes)).toEqual(['half']);
});
