import { readdirSync } from 'node:fs';
import { afterEach, expect, test, vi } from 'vitest';
import { bash, cutOff, httpError, midStreamError, stopWith, together } from '../stand-ins/model/index.ts';
import { DONE, KEY, openDesk, priced, REPORTED, stoppedBy } from './desk.ts';

const waits = vi.hoisted(() => []);
vi.mock('node:timers/promises', async (original) => {
  const timers = await original();
  // Short waits are the sandbox's, for a process to end.
  return { ...timers, setTimeout: async (ms) => (ms < 100 ? timers.setTimeout(ms) : waits.push(ms)) };
});
afterEach(() => {
  waits.length = 0;
  vi.restoreAllMocks();
});

const OUT_OF_TIME = { kind: 'stopped', stop: { reason: 'time' } };
const setClock = (ms) => vi.spyOn(Date, 'now').mockReturnValue(ms);

test.each([
  [/spend limit/, 400, { message: 'You have reached your specified API usage limits.' }],
  [/spend limit/, 429, { code: 'enforced_spend_limit_reached' }],
  [/spend limit/, 429, { code: 'contract_spend_limit_reached' }],
  [/spend limit/, 402, { code: 'linked_organization_spend_limit_reached' }],
  [/Add credit/, 400, { message: 'Your credit balance is too low to access the Anthropic API.' }],
  [/Add credit/, 402, {}],
  [/no permission.*ANTHROPIC_API_KEY/, 403, {}],
  [/data retention.*agents\.default\.model/, 400, { message: 'This model requires 30-day data retention.' }],
  [/on hold/, 400, { code: 'organization_on_hold' }],
  [/refused by the Anthropic API.*Something new/, 400, { message: 'Something new' }],
])('%s (%i) goes to a person at once, at no cost', async (words, status, details) => {
  const { play, model, meter } = await openDesk();
  expect(await play([httpError(status, details), DONE])).toEqual(stoppedBy('blocked', words));
  expect(model.requests).toHaveLength(1);
  expect(meter.spentUsd()).toBe(0);
});

test.each([
  [/not accepted.*ANTHROPIC_API_KEY/, { apiKey: 'sk-revoked' }],
  [/missing or malformed.*ANTHROPIC_API_KEY/, { apiKey: '' }],
  [/missing or malformed/, { apiKey: 'sk-two\nlines' }],
  [
    /claude-typo does not exist.*`agents.default.model` in .github\/orchestrate.yml/,
    { model: { ...priced('claude-opus-5-6'), name: 'claude-typo' } },
  ],
])('a bad setting is named with its fix: %s', async (words, options) => {
  const { play } = await openDesk(options);
  expect(await play([DONE])).toEqual(stoppedBy('blocked', words));
  expect(waits).toEqual([]);
});

test('an error that echoes the key does not pass it on', async () => {
  const { play, log } = await openDesk();
  const ending = await play([httpError(500, { message: `Bad\n${KEY}` }), httpError(401, { message: `Bad ${KEY}` })]);
  expect(JSON.stringify([ending, log])).not.toContain(KEY);
  expect(log[0]).toBe('worker T1: trying again in 1 s: 500 Bad ***');
});

test('an overloaded service is tried again, when it says or after a back-off', async () => {
  const { play, model, meter } = await openDesk();
  const steps = [httpError(529), httpError(429, { headers: { 'retry-after': '42' } }), DONE];
  expect(await play(steps)).toEqual(REPORTED);
  expect(waits).toEqual([expect.any(Number), 42_000]);
  expect(meter.spentUsd()).toBeCloseTo(model.costUsd(), 10);
});

test.each([
  ['an error in mid-stream', midStreamError],
  ['an early end', cutOff],
])('after %s no call runs, and the whole of max_tokens is charged', async (_, breaking) => {
  const { play, model, meter, dir } = await openDesk();
  expect(await play([breaking(bash('touch ran')), DONE])).toEqual(REPORTED);
  expect(readdirSync(dir)).toEqual([]);
  const [{ max_tokens, usage }] = model.requests;
  expect(meter.spentUsd()).toBeCloseTo(model.costUsd() + ((max_tokens - usage.output_tokens) * 10) / 1e6, 10);
});

test('a refusal in mid-stream is paid for once, and not tried again', async () => {
  const { play, model, meter } = await openDesk();
  const refusal = midStreamError(bash('true'), { type: 'invalid_request_error', message: 'Output blocked' });
  expect(await play([refusal, DONE])).toEqual(stoppedBy('blocked', /refused.*Output blocked/));
  expect(model.requests).toHaveLength(1);
  expect(meter.spentUsd()).toBeGreaterThan(model.costUsd());
});

test.each(['schema_enforcement_failed', 'server_timeout'])('a reply that ends with %s is dropped', async (reason) => {
  const { play, model, meter, dir } = await openDesk();
  expect(await play([stopWith(reason, bash('touch ran')), DONE])).toEqual(REPORTED);
  expect(readdirSync(dir)).toEqual([]);
  expect(meter.spentUsd()).toBeCloseTo(model.costUsd(), 10);
});

test('five failures in a row stop the job', async () => {
  const { play, model } = await openDesk();
  const steps = [httpError(500), cutOff(), httpError(529), cutOff(), midStreamError(), DONE];
  expect(await play(steps)).toEqual(stoppedBy('service', /5 times in a row: Overloaded/));
  expect(model.requests).toHaveLength(5);
  expect(waits).toEqual(waits.toSorted((a, b) => a - b));
});

test('a service that was never reached costs nothing', async () => {
  const cause = Object.assign(new Error('refused'), { code: 'ECONNREFUSED' });
  vi.spyOn(globalThis, 'fetch').mockRejectedValue(new TypeError('fetch failed', { cause }));
  const { play, meter } = await openDesk();
  expect(await play([DONE])).toEqual(stoppedBy('service', /ECONNREFUSED/));
  expect(meter.spentUsd()).toBe(0);
});

test('a retry-after beyond the deadline is not waited for', async () => {
  const { play } = await openDesk();
  const ending = await play([httpError(429, { headers: { 'retry-after': '7200' } }), DONE]);
  expect(ending).toEqual(stoppedBy('service', /cannot wait 7200 s/));
  expect(waits).toEqual([]);
});

test('a command gets only the time that is left, and near the deadline nothing more starts', async () => {
  const deadline = Date.now() + 90_000;
  setClock(deadline - 90_000);
  const { play, engineWith, sandbox, model, dir } = await openDesk({ deadline });
  const run = vi.fn((command) => sandbox.run(command).finally(() => setClock(deadline - 1000)));
  const by = engineWith({ sandbox: { run, inside: (place) => sandbox.inside(place) } });

  expect(await play([together(bash('touch first'), bash('touch second')), DONE], { by })).toEqual(OUT_OF_TIME);
  expect(run.mock.calls).toMatchObject([[{ timeoutSeconds: 90 }]]);
  expect(readdirSync(dir)).toEqual(['first']);
  expect(await play([DONE])).toEqual(OUT_OF_TIME);
  expect(model.requests).toHaveLength(1);
});

test('a request that is still open at the deadline is dropped, and charged its worst case', async () => {
  const deadline = Date.now() + 90_000;
  setClock(deadline - 90_000);
  const timer = new AbortController();
  const timeout = vi.spyOn(AbortSignal, 'timeout').mockReturnValue(timer.signal);
  const { play, meter } = await openDesk({ deadline });
  const neverAnswers = () => {
    setClock(deadline);
    timer.abort();
    return new Promise(() => {});
  };

  expect(await play([neverAnswers])).toEqual(OUT_OF_TIME);
  expect(timeout).toHaveBeenCalledWith(90_000);
  expect(meter.spentUsd()).toBeGreaterThan(0.32);
});
