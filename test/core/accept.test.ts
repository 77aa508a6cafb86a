import { expect, test } from 'vitest';
import { resultFault } from '../../src/core/decide/accept.ts';
import { passesAll } from '../../src/core/job/checks.ts';
import { changeSchema } from '../../src/core/job/result.ts';

const [head, other] = ['a', 'b'].map((digit) => digit.repeat(40));
const checks = [{ name: 'test', run: 'npm test' }];
const job = { id: 'j', kind: 'task', allowanceUsd: 1, resume: null, attemptsLeft: 1, checks };
const work = { head, parents: [head], changes: [], checks: [{ ...checks[0], outcome: 'passed' }] };
const result = { job: 'j', kind: 'task', costUsd: 0.5, attempts: [{ failure: null }], work };

test.each([
  [{}, null],
  [{ job: 'k' }, 'it belongs to another job'],
  [{ costUsd: 1.01 }, 'it reports more spend than its allowance'],
  [{ attempts: [{ failure: {} }, { failure: {} }] }, 'it reports more attempts than it had'],
  [{ work: { ...work, parents: [other] } }, 'its parents are not the commits that the job was given'],
  [{ work: { ...work, parents: [head, other] } }, 'its parents are not the commits that the job was given'],
])('a result with %j: %s', (change, fault) => {
  expect(resultFault(job, { ...result, ...change })).toBe(fault);
});

test('a result that is built on a foreign commit is refused', () => {
  expect(resultFault(job, result, true)).toContain('the integration branch does not hold');
});

test("the closing rounds' merge must be of the job's head and base, and must have passed", () => {
  const faultOf = (change) =>
    resultFault(
      { ...job, kind: 'finish', head, base: other },
      { ...result, kind: 'finish', work: { ...work, ...change } },
    );
  expect(faultOf({ parents: [other, head] })).toBeNull();
  expect(faultOf({ parents: [other] })).toContain('its parents');
  expect(faultOf({ checks: [] })).toContain('did not pass');
});

test('a pass needs every configured check, by name and command, and at least one', () => {
  expect(passesAll(checks, work)).toBe(true);
  expect(passesAll([], { ...work, checks: [] })).toBe(false);
  expect(passesAll([...checks, { name: 'lint', run: 'x' }], work)).toBe(false);
  expect(passesAll([{ name: 'test', run: 'another' }], work)).toBe(false);
});

test.each(['../x', '/x', 'a//b', '.git/config', 'a/.GIT/hooks/x', 'a\\..\\b', '.git./x', 'GIT~1/x'])(
  'the path %s is refused',
  (path) => {
    expect(changeSchema.safeParse({ kind: 'deleted', path }).success).toBe(false);
  },
);
