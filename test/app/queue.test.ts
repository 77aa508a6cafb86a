import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { Queue } from '../../src/app/queue.ts';

const HOUR = 3_600_000;

function setUp(slots) {
  const seen = [];
  const queue = new Queue(slots, (lane, error) => seen.push(`${lane} failed: ${error.message}`));
  const gate = Promise.withResolvers();
  const add = (lane, key, work = () => gate.promise) =>
    queue.add(lane, key, async (pause) => {
      seen.push(`${lane} ${key}`);
      await work(pause);
    });
  return { queue, seen, add, open: gate.resolve };
}

test('a busy repository holds one slot, and what arrives meanwhile is done once', async () => {
  const { queue, seen, add, open } = setUp(2);
  add('a', 'sweep');
  await setImmediate();
  for (const lane of ['a', 'a', 'a', 'b', 'c']) add(lane, 'sweep');
  await setImmediate();
  expect(seen).toEqual(['a sweep', 'b sweep']);
  expect(queue.counts).toEqual({ working: 2, queued: 2, waiting: 0 });

  open();
  await setImmediate();
  expect(seen.toSorted()).toEqual(['a sweep', 'a sweep', 'b sweep', 'c sweep']);
  expect(queue.counts).toEqual({ working: 0, queued: 0, waiting: 0 });
});

test('neither a wait nor a fault holds anyone up, and news ends the wait', async () => {
  const { queue, seen, add } = setUp(1);
  add('a', 'thread', (pause) => pause(HOUR).then(() => seen.push('a looks again')));
  add('b', 'sweep', () => Promise.reject(new Error('no access')));
  add('a', 'cancel', () => {});
  await setImmediate();
  expect(seen.toSorted()).toEqual(['a cancel', 'a thread', 'b failed: no access', 'b sweep']);
  expect(queue.counts).toEqual({ working: 0, queued: 0, waiting: 1 });

  add('a', 'thread');
  await setImmediate();
  expect(seen.slice(4)).toEqual(['a looks again']);
});

test('a stop waits for the work under way, and drops the rest', async () => {
  const { queue, seen, add, open } = setUp(1);
  add('a', 'sleeps', (pause) => pause(HOUR).then(() => seen.push('a woke')));
  add('b', 'works');
  add('c', 'queues');
  await setImmediate();
  const stopped = queue.stop().then(() => seen.push('stopped'));
  await setImmediate();
  expect(seen).toEqual(['a sleeps', 'b works']);

  open();
  await stopped;
  expect(seen).toEqual(['a sleeps', 'b works', 'stopped']);
});
