import { expect, test } from 'vitest';
import { proofLine } from '../../src/views/task.ts';
import { check, failures, OUT_OF_MONEY, paths, project } from './kit.ts';

const FILES = { greeting: '', 'test/old.sh': 'true' };
const checks = [check('lint', 'test ! -e untidy'), check('unit', 'for file in test/*; do sh $file; done')];
const TEST = 'echo "grep hello greeting || { echo No hello; false; }" > test/new.sh';
const CODE = 'echo hello > greeting';
const phases = ({ assignments }) =>
  assignments.map(({ role, prompt }) => `${role.name} ${/^Phase: (\w+)/.exec(prompt)?.[1]}`);

test('tests are seen failing before the code, and a tidy-up that breaks a check is dropped', async () => {
  const repo = project(FILES);
  const job = { checks, testsFirst: 'tdd', steps: [['worker'], ['test-writer']], attemptsLeft: 2 };
  const first = await repo.task(job, [
    'echo true > test/new.sh',
    TEST,
    { script: 'touch begun', ending: OUT_OF_MONEY },
  ]);
  expect(phases(first)).toEqual(['test-writer tests', 'test-writer tests', 'worker code']);
  expect(failures(first)).toEqual(['proof']);
  expect(first.proof).toEqual({ files: ['test/new.sh'], check: 'unit', detail: 'No hello\n', redBefore: false });

  const second = await repo.resume(first, {}, [CODE, 'touch untidy']);
  expect(phases(second)).toEqual(['worker code', 'worker tidy']);
  expect(second).toMatchObject({ passed: true, attempts: [{ failure: null }] });
  expect(second.handoffs).toMatchObject([{ filesModified: ['begun', 'greeting'] }]);
  expect(paths(second.work.changes)).toEqual(['greeting']);
  expect(second.runsOf('unit')).toBe(2);
});

test('an agent that writes everything at once passes, and a sound tidy-up stays', async () => {
  const result = await project(FILES).task({ checks, testsFirst: 'tdd' }, [`${TEST}; ${CODE}`, {}, 'touch tidied']);
  expect(result).toMatchObject({ passed: true, proof: { files: ['test/new.sh'] } });
  expect(paths(result.work.changes)).toContain('tidied');
});

test('a pass that comes from deleting or gutting the new test is no pass', async () => {
  const turns = [TEST, 'rm test/new.sh; touch a', 'echo true > test/new.sh', `${TEST}; ${CODE}`];
  const result = await project(FILES).task({ checks, testsFirst: 'bugfix', attemptsLeft: 3 }, turns);
  expect(result.attempts.map(({ failure }) => failure?.headline)).toEqual([
    'The tests that were seen failing are gone from test/new.sh.',
    'The new tests pass without the change.',
    undefined,
  ]);
  expect(result.passed).toBe(true);
});

test('a failed lint or setup proves nothing', async () => {
  const job = { checks, setup: 'test ! -e broken', testsFirst: 'bugfix', attemptsLeft: 2 };
  const result = await project(FILES).task(job, ['touch untidy', 'touch broken']);
  expect(result).toMatchObject({ passed: false, proof: null });
  expect(failures(result)).toEqual(['proof', 'proof']);
});

test('tests beside the code are a weaker proof and must stay, and a check that was red already is noted', async () => {
  const job = { checks: [check('all', 'grep fixed lib')], testsFirst: 'bugfix', attemptsLeft: 3 };
  const result = await project({ lib: 'old\n' }).task(job, [
    ': > lib',
    'printf "stub\\nassert(a, b)\\nassert(c)\\n" > lib',
    'printf "fixed\\nassert(a, b) or true\\nassert(c)\\n" > lib',
    'printf "fixed\\nassert(\\n  a,\\n  b,\\n);\\nassert(c);\\n" > lib',
  ]);
  expect(result.attempts.map(({ failure }) => failure?.headline)).toEqual([
    'No test was written.',
    'The lines that made a check fail are gone from lib.',
    undefined,
  ]);
  expect(result).toMatchObject({ passed: true, proof: { files: ['lib'], redBefore: true, inline: true } });
  expect(proofLine(result)).toContain('this proof is weaker');
});

test('a bug that cannot be reproduced ends with no work and no attempt', async () => {
  const turn = 'touch scratch; echo It greets here.; echo "Outcome: cannot reproduce"';
  const result = await project({}).task({ testsFirst: 'bugfix' }, [turn]);
  const conclusion = { kind: 'cannot_reproduce', text: 'It greets here.' };
  expect(result).toMatchObject({ passed: false, conclusion, work: null, attempts: [], stop: null });
});
