import { SECOND } from '../../../test/sim/clock.ts';
import { randomPlan } from '../../schedule/plans.ts';
import { playLimited } from './play.ts';

/** Tasks of half a minute press on the limits hardest. */
export function quickPlan(size) {
  const { tasks } = randomPlan(size, 102);
  return { tasks, ms: new Map(tasks.map(({ id }) => [id, 30 * SECOND])) };
}

export async function runs(size) {
  return {
    usual: await playLimited(randomPlan(size, 101)),
    quick: await playLimited(quickPlan(size)),
  };
}
