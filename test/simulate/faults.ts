import { RateLimited } from '../../src/controller/ports.ts';
import { watched } from '../../src/github/observe.ts';
import { MINUTE, SECOND } from '../sim/clock.ts';
import { ServerFault } from '../sim/seam.ts';

/** The most by which a stale read is behind. */
export const STALE_MS = 10 * SECOND;

/** The highest rate of each, for one call, event or runner. */
const RATES = {
  'event lost': 0.5,
  'event doubled': 0.5,
  'event late': 0.5,
  'controllers racing': 0.02,
  'crash before a write': 0.03,
  'crash after a write': 0.03,
  '502 before it took effect': 0.05,
  '502 after it took effect': 0.08,
  'slow request': 0.05,
  'stale read': 0.3,
  'rate limit': 0.01,
  'token expired': 0.005,
  'runner dies': 0.3,
  'runner never starts': 0.2,
  'runner re-run': 0.4,
  'artifact expired': 0.2,
};

/** Reads that can lag, each with what makes two of them the same question. */
const QUESTIONS = {
  'reader.observe': ([{ run }]) => JSON.stringify([run.start.id, watched(run)]),
  'reader.survey': String,
  'reader.commentsSince': String,
  'reader.issueFacts': String,
  'reader.readIssues': String,
  'boards.undone': () => '',
};

/** Each seed turns on a few kinds of fault, at rates of its own, until the returned function is called. */
export function injectFaults({ world, chance }) {
  const { clock, actions, seam, settings } = world;
  const share = chance.pick([0.1, 0.3, 0.3, 0.7]);
  let rates = Object.fromEntries(
    Object.entries(RATES).map(([name, most]) => [name, chance.odds(share) ? most * chance.fraction() : 0]),
  );
  function strikes(name, by = null) {
    if (!chance.odds(rates[name])) return false;
    world.happen({ kind: 'fault', name: chance.count('fault', name), by: by?.id });
    return true;
  }

  settings.startDelay = (process) => {
    if (process.name === 'work')
      return strikes('runner never starts', process) ? chance.pick([Infinity, 'drop']) : null;
    if (strikes('event lost', process)) return 'drop';
    return strikes('event late') ? chance.between(SECOND, 10 * MINUTE) : null;
  };

  world.watchers.push(({ kind, action, by, name }) => {
    if (kind !== 'process') return;
    const process = (name === 'work' ? actions.workers : actions.controllers).findLast(({ id }) => id === by);
    const later = (most, then) => clock.after(chance.between(0, most), then);
    if (name === 'control') {
      if (action === 'started' && process.cause !== 'echo' && strikes('event doubled'))
        later(chance.pick([0, MINUTE]), () => actions.wake('echo', process.hint));
    } else if (action === 'started') {
      if (strikes('runner dies', process)) later(3 * MINUTE, () => process.end('crashed'));
    } else {
      if (process.artifact && strikes('artifact expired', process)) {
        process.hasExpired = true;
        later(30 * SECOND, () => Object.assign(process, { artifact: null }));
      }
      // A second attempt does no work, but its controller runs.
      const { job, workflowRun } = process;
      if (strikes('runner re-run')) later(10 * MINUTE, () => actions.wake('echo', { kind: 'job', job, workflowRun }));
    }
  });

  const answers = new Map();
  function lagging({ name, args, by }) {
    const key = name + QUESTIONS[name](args);
    return (answer) => {
      const old = answers.get(key);
      if (!old || clock.now - old.at > STALE_MS || !strikes('stale read', by)) {
        answers.set(key, { answer, at: clock.now });
        return answer;
      }
      // The adapter asks again by REST for a run's file that is not the one it knows, but not for what surrounds it.
      const isKnown = name !== 'reader.observe' || old.answer.stored?.version === args[0].version;
      if (isKnown) return old.answer;
      const isSame = answer.stored && QUESTIONS[name]([answer.stored]) === QUESTIONS[name](args);
      return isSame && old.answer.stored && key === name + QUESTIONS[name]([old.answer.stored])
        ? { ...answer, snapshot: old.answer.snapshot }
        : answer;
    };
  }

  let limitedUntil = 0;
  const stop = seam.intercept((call) => {
    const { name, write, by } = call;
    if (by.cause !== 'race' && write && strikes('controllers racing')) actions.wake('race', { kind: 'sweep' }, false);
    if (clock.now >= limitedUntil && strikes('rate limit', by))
      limitedUntil = clock.now + chance.pick([1, 1, 5, 40]) * MINUTE;
    if (clock.now < limitedUntil) return { error: new RateLimited(limitedUntil) };
    by.hasDeadToken ||= strikes('token expired', by);
    if (by.hasDeadToken) return { error: new Error('Bad credentials') };
    if (write && strikes('crash before a write', by)) return { crash: true };
    if (write && strikes('crash after a write', by)) return { crash: true, after: true };
    if (write && strikes('502 after it took effect', by)) return { error: new ServerFault(), after: true };
    if (strikes('502 before it took effect', by)) return { error: new ServerFault() };
    if (strikes('slow request', by)) return { [chance.pick(['delay', 'lag'])]: chance.pick([2, 10, 30]) * SECOND };
    return rates['stale read'] > 0 && name in QUESTIONS && { through: lagging(call) };
  });

  return () => {
    rates = {};
    stop();
  };
}
