import { expect, test } from 'vitest';
import { courseOf } from '../../src/core/run/tasks.ts';

const flow = (name, ...steps) => ({ name, steps, writers: ['worker'], closing: [['documenter']] });

test.each([
  ['feature', ['README.md', 'docs/**'], null],
  ['feature', ['README.md', 'docs/conf.py'], 'tdd'],
  ['feature', ['requirements.txt'], 'tdd'],
  ['feature', [], 'tdd'],
  ['bugfix', ['README.md'], 'bugfix'],
])('under tdd, a %s task for %j has the proof %s', (name, files, testsFirst) => {
  const run = { flow: flow(name, ['worker']), pattern: { name: 'tdd' } };
  expect(courseOf(run, { files }).testsFirst).toBe(testsFirst);
});

test("a closing round's code goes to the flow's last judges, or to the code-reviewer", () => {
  const judgesOf = (...steps) => courseOf({ flow: flow('custom', ...steps) }, { closing: true }).codeJudges;
  expect(judgesOf(['architect'], ['worker'], ['critic', 'test-runner'], ['worker'])).toEqual(['critic', 'test-runner']);
  expect(judgesOf(['worker'])).toEqual(['code-reviewer']);
});
