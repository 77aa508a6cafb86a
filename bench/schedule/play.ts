import { GATE_CONTEXT } from '../../src/views/status.ts';
import { MINUTE, SECOND } from '../../test/sim/clock.ts';
import { plan } from '../../test/sim/worker/scripts.ts';
import { config, openWorld, trace } from '../../test/sim/world.ts';

export const RUNNERS = 4;
/** `turn` is the planner's time, and that of each closing round. */
export const TIMES = { runnerStart: 20 * SECOND, checks: MINUTE, turn: 2 * MINUTE };
/** Of a task's time. The writer has the rest. */
const REVIEW_SHARE = 0.2;
/** No plan may stop to ask for money, minutes or another cycle. */
export const SETTINGS = `parallel: ${RUNNERS}\nbudget: 1000\nminutes: 10000\ncycle: 2000`;

/** The real planning job checks the base first. The scripted worker does not, so its turn takes that much longer. */
export function scriptPlan(scripts, { tasks, ms }, times = TIMES) {
  scripts.add('plan', { plan: plan(...tasks), ms: times.checks + times.turn });
  for (const [id, all] of ms) {
    scripts.add(`write:${id}`, { ms: all * (1 - REVIEW_SHARE) });
    scripts.add(`judge:${id}`, { ms: all * REVIEW_SHARE });
  }
}

/** Carries out a plan in the default flow, with the real controller on a virtual clock, from the label to the green gate. */
export async function play({ name, tasks, ms }, times = TIMES) {
  const world = openWorld({ files: config(SETTINGS), times });
  const { github, clock, actions, scripts, log } = world;
  scriptPlan(scripts, { tasks, ms }, times);
  const maintainer = world.as('maintainer');
  const issue = maintainer.openIssue({ title: 'Write some notes', body: 'Please write some notes.' });
  const isGreen = () => github.status(`orchestrate/${issue}`, GATE_CONTEXT)?.state === 'success';

  const labelledAt = clock.now;
  maintainer.label(issue, 'orchestrate:feature');
  await clock.run(isGreen);
  if (!isGreen() || scripts.unused().length > 0) throw new Error(`${name} was not carried out.\n${trace(world, 20)}`);

  const jobs = (kind) => actions.workers.filter(({ given }) => given?.kind === kind);
  return {
    ms: clock.now - labelledAt,
    starts: actions.started().length,
    verifyJobs: jobs('verify').length,
    checkRounds: log.filter(({ kind }) => kind === 'checks').length,
    closingRounds: log.filter(({ part }) => part === 'criteria' || part === 'review').length,
  };
}
