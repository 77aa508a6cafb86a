// Preloaded into every action: a long sleep passes on the stand-in's clock instead of the real one.
import { get } from 'node:http';
import { syncBuiltinESMExports } from 'node:module';
import timers from 'node:timers/promises';

const clock = new URL(import.meta.url).searchParams.get('clock');
const realSleep = timers.setTimeout;

timers.setTimeout = (delay, value, options) => {
  // A timer that can be called off is a time limit on real work, as execa's are. Skipping ahead would end that work.
  const isLimit = options?.signal || options?.ref === false;
  if (!(delay >= 1000) || isLimit || process.env.REAL_SLEEP) return realSleep(delay, value, options);
  return new Promise((resolve, reject) => {
    get(`${clock}?ms=${delay}`, { agent: false }, (reply) => reply.resume().on('end', () => resolve(value))).on(
      'error',
      reject,
    );
  });
};
syncBuiltinESMExports();
