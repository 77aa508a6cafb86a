import { GATE_CONTEXT } from '../../../src/views/status.ts';
import { HOUR } from '../../sim/clock.ts';
import { CONFIG } from '../../sim/world.ts';
import { nextStepOf, oblige } from '../oblige.ts';
import { branchOf, liveIssues } from '../sights.ts';

const SWEEP_MS = 3 * HOUR;
/** Room for a job that no runner takes up, and then for a loop's next day. */
const PATIENCE_MS = 48 * HOUR;
const HAPPENINGS_PER_TASK = 2000;
const ASKING = ['orchestrate/needs-you', 'orchestrate/ready'];

/**
 * 7. With no faults and only sweeps, within 48 hours a sweep writes nothing, no job is left, and each run has ended or
 * shows what it needs. A maintainer who does that, again and again, gets every run to a green gate or an end.
 * Returns how it came out.
 */
export async function settle(scenario, fail) {
  const { world, chance, size } = scenario;
  const { github, clock, actions, log } = world;
  const last = log.length + HAPPENINGS_PER_TASK * (size + 2);
  // A dispatch that was doubled is on no record, and may stay in the queue. One that is has a deadline of 8 hours.
  const queueEnd = clock.now + 9 * HOUR;
  const isAwaited = ({ isAlive, startedAt }) => isAlive && (startedAt !== null || clock.now < queueEnd);
  const isAsking = (issue) => github.issue(issue).labels.some((label) => ASKING.includes(label));
  const isGreen = (issue) => github.status(branchOf(world, issue), GATE_CONTEXT)?.state === 'success';
  const saying = () => liveIssues(world).map((issue) => `#${issue} says: ${nextStepOf(world, issue)}`);

  async function rest() {
    await clock.run(() => log.length > last);
    if (log.length > last) throw fail(7, 'It never comes to rest.');
  }

  async function sweepUntilQuiet() {
    await rest();
    const began = clock.now;
    for (let until = began + PATIENCE_MS; clock.now < until; ) {
      // A loop goes on by itself with each day's money, so it is given a fortnight.
      if (saying().join().includes("Today's budget is used up")) until = began + 7 * PATIENCE_MS;
      await clock.pass(SWEEP_MS);
      await rest();
      const from = log.length;
      world.schedule();
      await rest();
      const since = log.slice(from);
      const error = since.find(({ level }) => level === 'error');
      if (error) throw fail(7, `A sweep failed: ${error.line}`);
      const isQuiet = since.every(({ kind }) => ['call', 'log', 'process'].includes(kind));
      if (isQuiet && !actions.workers.some(isAwaited) && liveIssues(world).every(isAsking)) return;
    }
    throw fail(7, `After 48 hours it is neither quiet and asking, nor over. ${saying()}`);
  }

  for (let round = 0; round < 20 + 4 * size; round++) {
    await sweepUntilQuiet();
    const forgotten = github.issues().find(({ state, labels, number }) => {
      const isAnswered = github.comments(number).some(({ author }) => author === world.bot);
      // A sweep knows the config's own flows only while it can read the config.
      if (github.file('main', CONFIG).includes('nonsense')) return false;
      return state === 'open' && labels.some((label) => label.startsWith('orchestrate:')) && !isAnswered;
    });
    if (forgotten) throw fail(7, `The label on #${forgotten.number} was never answered.`);
    const waiting = liveIssues(world);
    if (waiting.length === 0) return 'ended';
    if (waiting.every(isGreen) && waiting.every((issue) => nextStepOf(world, issue).startsWith('Review and merge'))) {
      if (chance.odds(0.5) || !waiting.some((issue) => oblige(scenario, issue))) return 'green';
    } else if (!waiting.some((issue) => oblige(scenario, issue)))
      throw fail(7, `It asks for nothing that a person can do. ${saying()}`);
  }
  throw fail(7, `Doing as it asks leads nowhere. ${saying()}`);
}
