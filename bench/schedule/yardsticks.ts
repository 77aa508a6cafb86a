import { tasksToStart } from '../../src/core/decide/schedule.ts';
import { inOrder } from '../../src/core/run/patterns.ts';
import { RUNNERS, TIMES } from './play.ts';

const sum = (values) => values.reduce((total, value) => total + value, 0);
const jobOf = (agentMs) => TIMES.runnerStart + agentMs + TIMES.checks;

/**
 * What a plan would take if each of its jobs cost one runner start, its agents' time and one round of checks, and
 * nothing else cost anything. `closingRounds` is how many of those the run held.
 */
export function yardsticks({ tasks, ms }, closingRounds) {
  const ends = jobOf(TIMES.turn) + jobOf(closingRounds * TIMES.turn);
  const cost = ({ id }) => jobOf(ms.get(id));
  const longestPath = Math.max(...depths(tasks, cost).values());
  const work = ends + sum(tasks.map(cost));
  const levels = depths(tasks, () => 1);
  const waves = Object.values(Object.groupBy(tasks, ({ id }) => levels.get(id)));
  return {
    bound: Math.max(ends + longestPath, work / RUNNERS),
    orderAlone: ends + inOurOrder(tasks, cost),
    oneAtATime: work,
    waveByWave: ends + sum(waves.map((wave) => onRunners(wave.map(cost)))),
  };
}

/** The weight of the heaviest path that ends with each task. */
function depths(tasks, weigh) {
  const found = new Map();
  for (const task of inOrder(tasks))
    found.set(task.id, weigh(task) + Math.max(0, ...task.needs.map((id) => found.get(id))));
  return found;
}

/** Each job in turn takes the first runner that is free. */
function onRunners(jobs) {
  const freeAt = Array(RUNNERS).fill(0);
  for (const ms of jobs) freeAt[freeAt.indexOf(Math.min(...freeAt))] += ms;
  return Math.max(...freeAt);
}

/** The product's choice of what to start, if every task landed the moment that its job ended. */
function inOurOrder(planned, cost) {
  const tasks = inOrder(planned).map((task) => ({ ...task, status: 'waiting', endsAt: Infinity }));
  const running = () => tasks.filter(({ status }) => status === 'running');
  for (let now = 0; ; ) {
    for (const task of tasksToStart(tasks, 'fan-out', RUNNERS - running().length))
      Object.assign(task, { status: 'running', endsAt: now + cost(task) });
    const [next] = running().sort((a, b) => a.endsAt - b.endsAt);
    if (!next) return now;
    next.status = 'done';
    now = next.endsAt;
  }
}
