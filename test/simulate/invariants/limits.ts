import { issueOfJob } from '../../../src/core/job/job-id.ts';
import { HOUR } from '../../sim/clock.ts';
import { isLive, verbOf } from '../sights.ts';

const DAY = 24 * HOUR;
/** A job's id ends in that of its run's start. */
const runOf = (job) => `${issueOfJob(job)}-${job.split('-').at(-1)}`;

/**
 * 4. What a run's agents really spend is within the highest budget that a writer has given; a scheduled loop has that
 * for each day that it touches. A task fails its checks no more often than `attempts`, anew for each word of a writer,
 * in the jobs whose results arrived. A controller that has read the comments since a cancel dispatches nothing, and a
 * worker that looks for its job after the cancel was confirmed is given none.
 */
export function watchLimits({ world, settings, start }, witness) {
  const { actions, github, bot } = world;
  const firstDay = Math.floor(world.clock.now / DAY);
  const spent = new Map();
  const failures = new Map();
  /** By issue, while the run that it was typed for lasts. */
  const cancels = new Map();
  const ended = new Set();
  const runs = new Map();
  let budget = settings.budget;
  let grants = 1;
  const workerOf = (id) => actions.workers.findLast((worker) => worker.id === id && worker.given);

  function judgeSpend({ by, usd, at }) {
    const run = runOf(workerOf(by).job);
    spent.set(run, (spent.get(run) ?? 0) + usd);
    const limit = budget * (start === 'scheduled loop' ? Math.floor(at / DAY) - firstDay + 1 : 1);
    if (spent.get(run) > limit + 1e-6) witness.fail(4, `It spent $${spent.get(run).toFixed(2)} of $${limit}.`);
  }

  function judgeAttempt(worker) {
    const { id, task } = worker.given;
    const key = `${runOf(id)} ${task.id}`;
    failures.set(key, [...(failures.get(key) ?? []), worker]);
    const arrived = (one) => one === worker || (one.conclusion === 'success' && !one.hasExpired);
    const count = failures.get(key).filter(arrived).length;
    if (count > settings.attempts * grants) witness.fail(4, `${task.id} failed ${count} attempts.`);
  }

  return (happening) => {
    const { kind, action, actor, thread, at, body } = happening;
    if (kind === 'spend') judgeSpend(happening);
    else if (kind === 'checks' && !happening.passed && workerOf(happening.by).given.kind === 'task')
      judgeAttempt(workerOf(happening.by));
    else if (kind === 'review' && github.canWrite(actor)) grants++;
    else if (kind === 'state' && action === 'deleted') {
      const issue = Number(/\d+/.exec(happening.path));
      cancels.delete(issue);
      runs.delete(issue);
    } else if (kind === 'dispatch') {
      const issue = issueOfJob(happening.job);
      if (isLive(world, issue)) runs.set(issue, runOf(happening.job));
      if (cancels.get(issue) < witness.knownUntil('reader.commentsSince'))
        witness.fail(4, `${happening.job} was dispatched after a cancel.`);
    } else if (kind === 'job' && ended.has(runOf(happening.job.id)))
      witness.fail(4, `${happening.job.id} began after the cancel was confirmed.`);
    else if (kind === 'comment' && action === 'created') {
      const verb = verbOf(world, happening);
      if (verb === 'cancel' && isLive(world, thread) && !cancels.has(thread)) cancels.set(thread, at);
      if (['retry', 'answer', 'assign', 'replan'].includes(verb)) grants++;
      if (verb) budget = Math.max(budget, Number(/--budget (\d+)/.exec(body)?.[1] ?? 0));
      // A worker's reading may be on its way for as long as the slowest request.
      const run = actor === bot && body.includes('**Cancelled**') && runs.get(thread);
      if (run) world.clock.after(60_000, () => ended.add(run), { background: true });
    }
  };
}
