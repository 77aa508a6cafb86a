import { expect, test } from 'vitest';
import { z } from 'zod';
import { JUDGE, openTeam, REPORTED, stoppedBy } from './desk.ts';

const running = (run, options) => openTeam({ engine: 'command', run }, null, options);
const failedWith = (words) => ({ kind: 'failed', reason: expect.stringMatching(words) });
const PLANNER = { ...JUDGE, name: 'planner' };

test('a command gets the prompt and its variables, needs no key, and only its standard output is read', async () => {
  const run = `cat > prompt; echo "$ORCHESTRATE_ROLE $ORCHESTRATE_TASK $ORCHESTRATE_ATTEMPT" > who; echo 'a note' >&2; echo Done # it's done`;
  const { assign, read, engine, log } = await running(run, { allowanceUsd: 0 });
  expect(await assign({ attempt: 2 })).toEqual(REPORTED);
  expect(read('prompt')).toBe('Do the task.\n\nKeep it small.\n\nMend the greeting.\n\nPrint a summary.\n');
  expect(read('who')).toBe('worker T1 2\n');
  expect(engine.spent().costUsd).toBe(0);
  expect(log).toEqual(['worker T1: reported']);
});

test.each([
  ['seq 9000 >&2; echo Done; exit 3', failedWith(/status 3: .*\n9000$/s)],
  ['no-such-agent', stoppedBy('blocked', /`agents.default.run`.*no-such-agent: command not found/)],
])('`%s` is no report', async (run, ending) => {
  const { assign, log } = await running(run);
  expect(await assign({ quiet: true })).toEqual(ending);
  expect(log).toEqual([]);
});

test('an invalid plan goes back with its problems, three times at most', async () => {
  const { assign } = await running(`grep -q 'two tasks' && echo 2 || echo 1`);
  const plan = (problem) => ({
    schema: z.number(),
    problems: (count) => (count < 2 ? [problem] : []),
    asText: { instructions: 'Print a plan.', read: JSON.parse },
  });
  const planner = { role: PLANNER, task: null };
  expect(await assign({ ...planner, report: plan('Make two tasks.') })).toEqual({ kind: 'reported', report: 2 });
  expect(await assign({ ...planner, report: plan('Too few.') })).toEqual(failedWith(/3 tries: Too few/));
});

test('a judge cannot write, and without a verdict is not asked again', async () => {
  const { assign, read } = await running('touch new; echo x >> ~/tries; echo "Far more than twenty letters"');
  expect(await assign({ role: JUDGE })).toEqual(failedWith(/no valid report/));
  expect(read('../home/tries')).toBe('x\n');
  expect(() => read('new')).toThrow('ENOENT');
});
