import * as fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { createMeter } from '../../src/agents/meter.ts';
import { KNOWN_PRICES } from '../../src/core/job/prices.ts';
import { bash, call, costing, cutOff, httpError, stopWith, write } from '../stand-ins/model/index.ts';
import { castAs, DONE, openDesk, priced, REPORTED } from './desk.ts';

vi.mock('node:timers/promises', async (original) => ({ ...(await original()), setTimeout: async () => {} }));

const SHORT = { kind: 'stopped', stop: { reason: 'allowance', neededUsd: expect.any(Number) } };

test('an allowance too small for one request sends none, and the sum that it names is enough', async () => {
  const poor = await openDesk({ allowanceUsd: 0.01 });
  const ending = await poor.play([DONE]);
  expect(ending).toEqual(SHORT);
  expect(poor.model.requests).toEqual([]);

  const enough = await openDesk({ allowanceUsd: ending.stop.neededUsd + 1e-6 });
  expect(await enough.play([DONE])).toEqual(REPORTED);
  expect(enough.model.requests[0].max_tokens).toBe(2000);
});

test('max_tokens shrinks with the allowance, and the work so far is kept when it runs out', async () => {
  const { play, model, meter, read } = await openDesk({ allowanceUsd: 0.3 });
  const dear = (step) => costing(step, { outputTokens: 15_000 });
  expect(await play([dear(write('kept', 'yes')), dear(bash('rm kept')), DONE])).toEqual(SHORT);

  expect(read('kept')).toBe('yes');
  expect(model.requests[1].max_tokens).toBeLessThan(15_000);
  expect(meter.spentUsd()).toBeCloseTo(model.costUsd(), 10);
});

test('with no deadline, each request is announced at its worst before it goes out, and at its cost after', async () => {
  const { play, model, engineWith } = await openDesk({ deadline: Infinity });
  const told = [];
  const meter = createMeter(10, (worstUsd, { costUsd }) =>
    told.push({ worstUsd, costUsd, sent: model.requests.length }),
  );
  expect(await play([bash('true'), DONE], { by: engineWith({ meter }) })).toEqual(REPORTED);

  expect(told.map(({ sent }) => sent)).toEqual([0, 1, 1, 2]);
  expect(told[0].costUsd).toBe(0);
  expect(told[2].worstUsd).toBeGreaterThan(model.costUsd());
  expect(told[3].worstUsd).toBeCloseTo(model.costUsd(), 10);
  expect(told[3].costUsd).toBe(told[3].worstUsd);
});

test('a long prompt is metered at its higher rate', async () => {
  const { play, model, meter } = await openDesk({ model: priced('claude-haiku-5-5') });
  await play([DONE], { prompt: 'word '.repeat(90_000) });
  expect(model.costUsd()).toBeGreaterThan(0.07);
  expect(meter.spentUsd()).toBeCloseTo(model.costUsd(), 10);
});

test('a model that is free needs no allowance', async () => {
  const price = { input: 0, output: 0, cacheWrite: 0, cacheRead: 0 };
  const { play } = await openDesk({ allowanceUsd: 0, model: { name: 'claude-haiku-5-5', price } });
  expect(await play([DONE])).toEqual(REPORTED);
});

test("assignments side by side wait for each other's reservations instead of giving up", async () => {
  const { play, engine, model } = await openDesk({ allowanceUsd: 0.2 });
  const other = { task: 'T2', casting: castAs(priced('claude-opus-5-6')) };
  expect(await Promise.all([play([DONE]), play([DONE], other)])).toEqual([REPORTED, REPORTED]);
  expect(engine.spent().costUsd).toBeCloseTo(model.costUsd(), 10);
});

test('spend never passes the allowance, whatever the models do side by side', async () => {
  const { play, engineWith, model } = await openDesk({ bytesPerToken: 1 });
  const endings = fc.constantFrom(
    (step) => step,
    (step) => step,
    cutOff,
    (step) => stopWith('model_context_window_exceeded', step),
    () => httpError(529),
  );
  const turn = fc.record({ ending: endings, outputTokens: fc.nat(45_000), resultBytes: fc.nat(40_000) });
  const agent = fc.record({
    name: fc.constantFrom(...KNOWN_PRICES.keys()),
    promptBytes: fc.nat(130_000),
    turns: fc.array(turn, { maxLength: 8 }),
  });
  const seen = new Set();
  let tasks = 0;

  async function work({ name, promptBytes, turns }, meter) {
    // The error for an unknown tool repeats its name, which makes a result of any size without a process.
    const steps = turns.map(({ ending, outputTokens, resultBytes }) =>
      ending(costing(call('x'.repeat(resultBytes), {}), { outputTokens })),
    );
    const whom = { by: engineWith({ meter }), casting: castAs(priced(name)), task: `T${++tasks}` };
    const ending = await play([...steps, DONE], { ...whom, prompt: 'é'.repeat(promptBytes / 2) });
    seen.add(ending.stop?.reason ?? ending.kind);
  }

  await fc.assert(
    fc.asyncProperty(fc.nat(400), fc.array(agent, { minLength: 1, maxLength: 3 }), async (cents, agents) => {
      const before = model.costUsd();
      const meter = createMeter(cents / 100);
      const checked = {
        async reserve(amount) {
          const reservation = await meter.reserve(amount);
          const settle = (usd, tokens) => {
            expect(usd).toBeLessThanOrEqual(reservation.usd + 1e-12);
            reservation.settle(usd, tokens);
          };
          return reservation && { ...reservation, settle };
        },
      };
      await Promise.all(agents.map((each) => work(each, checked)));
      expect(model.costUsd() - before).toBeLessThanOrEqual(meter.spentUsd() + 1e-9);
      expect(meter.spentUsd()).toBeLessThanOrEqual(cents / 100);
    }),
    { seed: 1, numRuns: 80 },
  );
  expect(model.violations).toEqual([]);
  expect([...seen]).toEqual(expect.arrayContaining(['allowance', 'reported']));
  expect(model.requests.some(({ body }) => body.compaction)).toBe(true);
});
