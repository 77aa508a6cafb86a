import { giveBoard } from '../../../test/demo/notes.ts';
import { HOUR, MINUTE } from '../../../test/sim/clock.ts';
import { Scripts } from '../../../test/sim/worker/scripts.ts';
import { awaitGate, startedJobs, withRepository } from '../../repository.ts';
import { SETTINGS, scriptPlan, TIMES } from '../../schedule/play.ts';
import { inProcess } from './machine.ts';
import { Time } from './time.ts';

/** A plan from the command to the green gate, with a board, under GitHub's limits. No sweep comes to its aid. */
export async function playLimited(plan, { oneToken = false } = {}) {
  const time = new Time();
  const scripts = new Scripts();
  const errors = [];
  scriptPlan(scripts, plan);
  const play = async ({ github }) => {
    github.settings.Machine = inProcess({ time, times: TIMES, scripts, errors, oneToken });
    const writes = [];
    // GraphQL's hourly limit is refused with a 200, so its points are counted.
    const points = [];
    github.intercept(({ write, body, run, points: cost = 0 }) => {
      if (run) points.push(...Array(cost).fill(time.now));
      const count = body?.query?.match(/\(input:/g)?.length ?? 1;
      if (write && run) writes.push(...Array(count).fill(time.now));
    });
    const board = giveBoard(github);
    const maintainer = github.as('maintainer');
    const issue = await maintainer.openIssue({ title: 'Write some notes', body: 'Please write some notes.' });
    const began = time.now;
    await maintainer.comment(issue, `/orchestrate feature --project ${board.url}`);
    await awaitGate(github, issue);
    if (errors.length > 0) throw new Error(errors.join('\n'));
    const controllers = startedJobs(github).filter(({ name }) => name === 'control');
    const waiters = github.runs.filter(({ event, inputs }) => event === 'workflow_dispatch' && !inputs.job);
    return {
      refused: github.requests.filter(({ status }) => status === 403 || status === 429).length,
      minutes: (time.now - began) / MINUTE,
      requests: github.requests.length,
      writes: writes.length,
      mostInMinute: mostWithin(writes, MINUTE),
      mostInHour: mostWithin(writes, HOUR),
      pointsInHour: mostWithin(points, HOUR),
      starts: startedJobs(github).length,
      controlMinutes: billed(controllers),
      waitingMinutes: billed(waiters.flatMap(({ jobs }) => jobs)),
      workMinutes: billed(startedJobs(github).filter(({ name }) => name === 'work')),
    };
  };
  return withRepository({ settings: SETTINGS }, play).finally(() => time.restore());
}

const billed = (jobs) => jobs.reduce((sum, { ms = 0 }) => sum + Math.ceil(ms / MINUTE), 0);

function mostWithin(times, span) {
  let first = 0;
  return times.reduce((most, at, index) => {
    while (times[first] <= at - span) first++;
    return Math.max(most, index - first + 1);
  }, 0);
}
