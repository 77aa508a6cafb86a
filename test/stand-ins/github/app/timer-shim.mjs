// Preloaded into the App's server: the stand-in ends its long sleeps, and asks what it has in hand.
import { syncBuiltinESMExports } from 'node:module';
import timers from 'node:timers/promises';

const realSleep = timers.setTimeout;
const pending = new Map();
let changes = 0;

timers.setTimeout = (ms, value, options) => {
  if (!(ms >= 1000) || process.env.REAL_SLEEP || options?.signal?.aborted) return realSleep(ms, value, options);
  const id = ++changes;
  const { promise, resolve, reject } = Promise.withResolvers();
  // A timer that does not keep the process alive is not work in hand, and the clock never jumps for it.
  pending.set(id, { id, ms, passive: options?.ref === false, end: () => resolve(value) });
  options?.signal?.addEventListener('abort', () => reject(options.signal.reason));
  return promise.finally(() => {
    pending.delete(id);
    changes++;
  });
};
syncBuiltinESMExports();

process.on('message', async ({ due, url }) => {
  for (const id of due) pending.get(id)?.end();
  await timers.setImmediate();
  const before = changes;
  const health = await fetch(`${url}/health`).then(
    (reply) => reply.json(),
    () => null,
  );
  // The count and the timers must be of one moment.
  process.send({ health: before === changes ? health : null, timers: [...pending.values()] });
});
process.on('disconnect', () => process.exit(1));
