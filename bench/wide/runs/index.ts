import { SECOND } from '../../../test/sim/clock.ts';
import { randomPlan } from '../../schedule/plans.ts';
import { playLimited } from './play.ts';

/** Quick tasks press on the limits hardest. In the App, the board's writes count against the same limits. */
export async function runs(size) {
  const quick = (plan) => ({ ...plan, ms: new Map(plan.tasks.map(({ id }) => [id, 30 * SECOND])) });
  return {
    usual: await playLimited(randomPlan(size, 101)),
    quick: await playLimited(quick(randomPlan(size, 102))),
  };
}
