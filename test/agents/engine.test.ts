import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { graphProblems, planSchema } from '../../src/core/job/plan.ts';
import {
  bash,
  call,
  costing,
  httpError,
  replace,
  report,
  say,
  stopWith,
  together,
  view,
  whenCompacting,
  write,
} from '../stand-ins/model/index.ts';
import { DONE, openDesk, REPORTED, WORKER } from './desk.ts';

const times = (count, step) => Array.from({ length: count }, (_, index) => step(index));
const failedWith = (words) => ({ kind: 'failed', reason: expect.stringContaining(words) });
/** A call that is new each time, and needs no process. */
const idle = (index) => call('bash', { restart: true, index });

test('the agent reads, edits, runs a command and reports, and the meter agrees with the service', async () => {
  const { play, model, meter, engine, log, results } = await openDesk({ files: { 'greet.sh': 'echo Helo\n' } });

  const steps = [view('/workspace/greet.sh'), replace('greet.sh', 'Helo', 'Hello'), bash('sh greet.sh'), DONE];
  expect(await play(steps)).toEqual(REPORTED);

  expect(results()).toEqual(['     1\techo Helo\n', 'Saved.', 'Hello\n']);
  expect(model.conversations[0].prompt).toBe('Role: worker\nTask: T1\nAttempt: 1\n\nMend the greeting.');
  expect(model.conversations[0].system).toMatch(/^Do the task\..*fresh process.*Keep it small\.$/s);
  expect(model.requests[0].body.output_config).toEqual({ effort: 'high' });
  expect(model.requests[0].bytes).toBeLessThan(1800);
  expect(meter.spentUsd()).toBeCloseTo(model.costUsd(), 10);
  expect(engine.spent().costUsd).toBe(meter.spentUsd());
  expect(log.slice(2)).toEqual([
    'worker T1: bash {"command":"sh greet.sh"}',
    'worker T1: report {"summary":"Done"}',
    'worker T1: reported',
  ]);
});

test('thirty turns read nine tenths of their input from the cache, and the next task shares the prefix', async () => {
  const { play, model, engine } = await openDesk();
  await play([...times(29, (turn) => bash(`seq ${turn}000 ${turn}400`)), DONE]);
  const { input, cacheWrite, cacheRead } = engine.spent().tokens;
  expect(cacheRead / (input + cacheWrite + cacheRead)).toBeGreaterThan(0.9);

  await play([together(...times(25, idle)), DONE], { task: 'T2', attempt: 2, prompt: 'Something else.' });
  const [first, second] = model.conversations[1].requests.map(({ usage }) => usage);
  expect(first.cache_creation_input_tokens).toBeLessThan(50);
  expect(second.cache_read_input_tokens).toBe(first.cache_read_input_tokens + first.cache_creation_input_tokens);
});

test('a plan that breaks a bound, then one with a cycle, goes back to the planner', async () => {
  const { play, model, results } = await openDesk();
  const plan = (changes) => ({
    summary: 'Greet',
    contract: 'None',
    tasks: [{ id: 'T1', title: 'Greet', description: '', files: [], acceptance: ['It greets'], needs: [], ...changes }],
  });

  const ending = await play([{ title: 'x'.repeat(121) }, { needs: ['T1'] }, {}].map(plan).map(report), {
    role: { ...WORKER, name: 'planner' },
    task: null,
    report: { schema: planSchema, problems: ({ tasks }) => graphProblems(tasks) },
  });

  expect(ending).toEqual({ kind: 'reported', report: plan({}) });
  expect(results()).toEqual([expect.stringContaining('tasks[0].title'), expect.stringContaining('form a cycle')]);
  expect(model.conversations[0].prompt).toMatch(/^Role: planner\nAttempt: 1\n/);
});

test('the third bad report ends the work, with its problems', async () => {
  const { play } = await openDesk();
  const strict = { schema: z.object({ summary: z.string() }), problems: () => ['Say more.'] };
  expect(await play([DONE, DONE, DONE], { report: strict })).toEqual(failedWith('3 tries: Say more.'));
});

test('an agent that stops without a report is nudged twice', async () => {
  const { play } = await openDesk();
  expect(await play([say('All done.'), say(''), DONE])).toEqual(REPORTED);
  expect(await play([say('Done'), stopWith('stop_sequence'), say('Shall I?')])).toEqual(failedWith('said: Shall I?'));
});

test('going round in circles earns a warning, then ends the work', async () => {
  const { play, results } = await openDesk();
  const circle = [bash('date +"failed after 0.%N s"'), bash('ls')];
  expect(await play(times(6, () => circle).flat())).toEqual(failedWith('same bash call 5 times'));
  expect(results().findIndex((result) => result.includes('Try another way'))).toBe(5);
});

test('the same failing test after each new edit is not a circle', async () => {
  const { play } = await openDesk();
  expect(await play([...times(6, (n) => together(write('a', `${n}`), bash('false'))), DONE])).toEqual(REPORTED);
});

test('turns are capped, with notice', async () => {
  const { play, model } = await openDesk();
  expect(await play(times(201, idle))).toEqual(failedWith('200 turns'));
  expect(JSON.stringify(model.requests[190].body.messages.at(-1))).toContain('10 turns left');
});

test('a call cut by max_tokens never runs, and the model gets more room', async () => {
  const { play, model, meter, read, log } = await openDesk();
  const text = 'line\n'.repeat(30_000);
  expect(await play([write('big.txt', text), DONE])).toEqual(REPORTED);
  expect(model.requests.map((request) => request.max_tokens)).toEqual([32_000, 64_000, 32_000]);
  expect(log.filter((line) => line.includes('big.txt'))).toHaveLength(1);
  expect(read('big.txt')).toBe(text);
  expect(meter.spentUsd()).toBeCloseTo(model.costUsd(), 10);
});

test('replies that never fit end the work', async () => {
  const { play } = await openDesk();
  expect(await play(times(3, () => costing(DONE, { outputTokens: 70_000 })))).toEqual(failedWith('64000 tokens'));
});

test('a refusal ends the work with its category, and its calls do not run', async () => {
  const { play, dir } = await openDesk();
  expect(await play([stopWith('refusal', bash('touch ran'))])).toEqual(failedWith('category: cyber'));
  expect(existsSync(join(dir, 'ran'))).toBe(false);
});

test('a paused turn is sent back as it is', async () => {
  const { play, model } = await openDesk();
  expect(await play([stopWith('pause_turn'), DONE])).toEqual(REPORTED);
  expect(model.requests[1].body.messages.at(-1).role).toBe('assistant');
});

const longWork = times(4, (index) => costing(idle(index), { outputTokens: 31_000 }));

test('long work goes on from a summary and the assignment, and the summary is paid for', async () => {
  const { play, model, meter } = await openDesk();
  expect(await play([...longWork, whenCompacting(say('Half done.')), idle(9), DONE])).toEqual(REPORTED);

  const [summary, assignment] = model.requests.at(-1).body.messages;
  expect(summary.content).toMatchObject([{ type: 'compaction', content: 'Half done.' }]);
  expect(assignment.content[0].text).toContain('Mend the greeting.');
  expect(model.requests.filter(({ body }) => body.compaction)).toHaveLength(1);
  expect(meter.spentUsd()).toBeCloseTo(model.costUsd(), 10);
});

test.each([httpError(400), stopWith('refusal')])('work goes on when no summary can be had', async (step) => {
  const { play, model } = await openDesk();
  expect(await play([...longWork, whenCompacting(step), idle(9), DONE])).toEqual(REPORTED);
  expect(model.requests.filter(({ body }) => body.compaction)).toHaveLength(1);
});

test.each([
  stopWith('model_context_window_exceeded', bash('touch ran')),
  httpError(400, { message: 'prompt is too long: 1000001 tokens > 1000000 maximum' }),
])('a full context window is compacted, unless there is nothing to summarize', async (overflow) => {
  const { play, model, dir } = await openDesk();
  expect(await play([idle(0), overflow, DONE])).toEqual(REPORTED);
  expect(model.requests.at(-1).body.messages[0].content[0].type).toBe('compaction');
  expect(await play([idle(0), overflow, overflow])).toEqual(failedWith('context window'));
  expect(await play([overflow])).toEqual(failedWith('context window'));
  expect(existsSync(join(dir, 'ran'))).toBe(false);
});
