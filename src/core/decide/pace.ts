import type { Run, Task } from '../run/run.ts';
import { isOfPlan } from '../run/tasks.ts';
import { type Turn, tell } from './turn.ts';

/** Shows each revision of the plan that needs approval, and says at the start that a long run will stop to ask. */
export function presentPlan(turn: Turn): void {
  const { run } = turn;
  const { revision, wanted, shownAt } = run.consent;
  const isDue = run.outbox.some(({ message }) => message.kind === 'plan' && message.revision === revision);
  if (!run.plan || shownAt !== null || isDue || run.replanning || run.settings.work.checks.length === 0) return;
  if (wanted) {
    tell(turn, { kind: 'plan', revision });
    return;
  }
  run.consent.shownAt = turn.now;
  if (willPause(run)) tell(turn, { kind: 'cycles' });
}

export function tasksBegun(run: Run): number {
  return run.tasks.filter((task) => isOfPlan(task) && task.jobs > 0).length;
}

export function willPause(run: Run): boolean {
  const toBegin = run.tasks.filter((task) => isOfPlan(task) && task.jobs === 0 && task.status === 'waiting').length;
  return !run.yes && !run.loop && tasksBegun(run) + toBegin > run.cycle.from + run.settings.cycle;
}

/** No job runs, and nothing waits to land. */
export function isAtRest(run: Run): boolean {
  return run.jobs.length === 0 && !run.landing && !run.tasks.some((task) => task.status === 'passed');
}

/** Those of the tasks that this cycle has room for. With none left to run, it reports and waits. */
export function withinCycle(turn: Turn, tasks: Task[]): Task[] {
  const { run } = turn;
  let room = run.yes || run.loop ? Infinity : run.cycle.from + run.settings.cycle - tasksBegun(run);
  const allowed = tasks.filter((task) => task.jobs > 0 || !isOfPlan(task) || room-- > 0);
  const ended = allowed.length < tasks.length && (run.cycle.ended || (allowed.length === 0 && isAtRest(run)));
  if (ended && !run.cycle.ended) tell(turn, { kind: 'cycleEnd' });
  run.cycle.ended = ended;
  return allowed;
}

/** Waiting for people is left out, so that it does not swell the estimate. */
export function keepTime({ run, now }: Turn): void {
  const isBusy = run.jobs.some((job) => job.kind !== 'plan');
  if (!isBusy && run.busySince !== null) run.busyMs += now - run.busySince;
  run.busySince = isBusy ? (run.busySince ?? now) : null;
}
