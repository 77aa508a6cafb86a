import { HOUR, MINUTE } from '../sim/clock.ts';
import { trace } from '../sim/world.ts';
import { act } from './acts.ts';
import { playAgents } from './agents.ts';
import { Chance } from './chance.ts';
import { injectFaults } from './faults.ts';
import { watchInvariants } from './invariants/index.ts';
import { settle } from './invariants/settling.ts';
import { begin, drawScenario } from './scenario.ts';

/** The controller takes any error for a passing fault, a slip in its own code too. */
const SLIP = /Cannot read prop|is not (a function|iterable|defined)|is damaged|Invalid (time|input)/;

/** One seed, from start to end. `broken` is the first break of an invariant, if there was one. */
export async function play(seed, traceLines) {
  const chance = new Chance(seed);
  const scenario = drawScenario(chance);
  const { world } = scenario;
  let broken = null;
  function fail(invariant, words) {
    const { host, start, yaml } = scenario;
    const setting = [host, start, ...yaml.split('\n')].join(', ');
    broken ??= { seed, invariant, words, setting, trace: trace(world, traceLines) };
    return broken;
  }
  watchInvariants(scenario, fail);
  world.watchers.push(({ kind, line }) => kind === 'log' && SLIP.test(line) && fail(7, `A controller met: ${line}`));

  try {
    const calmers = [playAgents(scenario), injectFaults(scenario)];
    await storm(scenario);
    for (const calm of calmers) calm();
    world.board.isReachable = true;
    world.happen({ kind: 'calm' });
    if (!broken) chance.count('outcome', await settle(scenario, fail));
  } catch (error) {
    if (error !== broken) fail(7, `The world stopped: ${error.stack}`);
  }
  return { broken, tally: chance.tally, happenings: world.log.length };
}

/** People act after a drawn number of happenings, so that they come between any two requests, or once all is still. */
async function storm(scenario) {
  const { world, chance, size } = scenario;
  const { clock, log } = world;
  async function runFor(happenings) {
    const until = log.length + happenings;
    await clock.run(() => log.length >= until);
    if (log.length >= until || chance.odds(0.5)) return;
    await clock.pass(chance.pick([MINUTE, 20 * MINUTE, HOUR]));
    world.schedule();
    await clock.run(() => log.length >= until);
  }

  begin(scenario);
  for (let acts = chance.pick([0, 1, 2, 3, 4, 6]); acts > 0; acts--) {
    await runFor(chance.between(0, chance.pick([10, 100, 150 * size])));
    act(scenario);
  }
  await runFor(chance.between(50, 500 * size));
}
