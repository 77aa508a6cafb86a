import { refJudge } from '../../sim/invariants.ts';
import { STALE_MS } from '../faults.ts';
import { watchConsent } from './consent.ts';
import { watchGate } from './gate.ts';
import { watchLimits } from './limits.ts';
import { watchOnce } from './once.ts';
import { watchPeoplesWork } from './peoples-work.ts';

/** Invariants 1 to 6, checked at each happening. `fail(invariant, words)` hears of a break. */
export function watchInvariants(scenario, fail) {
  const { world } = scenario;
  const readings = new Map();
  const witness = {
    fail,
    /** The process whose call is taking effect. */
    caller: null,
    /** Whatever happened before this time was in the caller's last answer to that read, even in a stale one. */
    knownUntil: (name) => (readings.get(`${witness.caller} ${name}`) ?? -Infinity) - STALE_MS,
  };
  const judgeRef = refJudge(world);
  const watchers = [watchGate, watchOnce, watchLimits, watchConsent, watchPeoplesWork].map((watch) =>
    watch(scenario, witness),
  );
  world.watchers.unshift((happening) => {
    const { kind, by, name, at, write, fault } = happening;
    if (kind === 'call') {
      witness.caller = by;
      if (!write && !fault) readings.set(`${by} ${name}`, at);
    }
    for (const { invariant, words } of judgeRef(happening)) fail(invariant, words);
    for (const watcher of watchers) watcher(happening);
  });
}
