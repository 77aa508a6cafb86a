import { findTask, type Run, standsAlone, type Task } from '../run/run.ts';
import { addJob, mayStartJobs } from './jobs.ts';
import { isLandingLost } from './people.ts';
import { hasFindingsToShow } from './records.ts';
import { hasBacklog } from './schedule.ts';
import { headOf, intend, setStatus, type Turn, tipOf } from './turn.ts';

/** Lands a task whose tree passed on the present head, or else has all that wait tried together. */
export function land(turn: Turn): void {
  const { run } = turn;
  if (run.landing && !landingHasBegun(run) && !isStillWanted(turn, run.landing)) run.landing = null;
  const isHeld = run.pausedBy || run.newBase || isLandingLost(turn);
  if (!isHeld && !run.landing && !run.jobs.some((job) => job.kind === 'verify' || job.kind === 'finish'))
    chooseLanding(turn);
  if (run.landing && (!isHeld || landingHasBegun(run)))
    intend(turn, 'land', { kind: 'land', commit: run.landing.commit });
}

/** From then on it may have taken effect, so it has to be seen through. */
export function landingHasBegun(run: Run): boolean {
  return run.intents.land !== undefined;
}

export function isBeingLanded(run: Run, { id }: Task): boolean {
  return landingHasBegun(run) && (run.landing?.tasks.some(({ task }) => task === id) ?? false);
}

/** Not if a task was skipped, or someone pushed to its branch, since the tree was checked. */
function isStillWanted(turn: Turn, { tasks }: NonNullable<Run['landing']>): boolean {
  return tasks.every(({ task: id, commit }) => {
    const task = findTask(turn.run, id);
    return task?.status === 'passed' && (tipOf(turn, task) ?? commit) === commit;
  });
}

function chooseLanding(turn: Turn): void {
  const { run } = turn;
  const head = headOf(turn);
  if (!run.plan || !head || run.consent.wanted === 'checks') return;
  const canLand = (task: Task): boolean => (task.pull ? !hasFindingsToShow(task) : standsAlone(run, task));
  const waiting = run.tasks.filter((task) => task.status === 'passed' && canLand(task));
  const tip = (task: Task): string | null => tipOf(turn, task) ?? task.commit;
  const fits = waiting.find((task) => task.passedOn === head && tip(task) === task.commit);
  const unchecked = head !== run.baseCommit && head !== run.checked?.commit;
  if (fits?.commit) {
    run.landing = { commit: fits.commit, tasks: [{ task: fits.id, commit: fits.commit }], checks: fits.checks };
  } else if ((isBatchDue(run, waiting) || unchecked) && mayStartJobs(turn) && run.settings.work.checks.length > 0) {
    const candidates = waiting.flatMap((task) => {
      const commit = tip(task);
      return commit ? [{ task: task.id, commit }] : [];
    });
    addJob(turn, 'verify', 0, { kind: 'verify', candidates });
  }
}

/**
 * While the slots are full and have more work, tasks gather for one verify job. The end of a running job brings the
 * next look. In a run that is slowed to one task at a time, a late verify job would make the next task miss the head.
 */
function isBatchDue(run: Run, waiting: Task[]): boolean {
  if (waiting.length === 0) return false;
  const { parallel } = run.settings;
  // One slot has just come free, and is filled after this.
  const isFull = run.jobs.filter((job) => job.kind === 'task').length >= Math.max(1, parallel - 1);
  return waiting.length >= parallel || !isFull || !hasBacklog(run, 1);
}

export function recordLanding(turn: Turn, commit: string, landed: boolean): void {
  const { run } = turn;
  if (run.landing?.commit !== commit) return;
  if (landed) {
    run.landed = commit;
    run.checked = { commit, passed: true, checks: run.landing.checks };
  }
  for (const landing of run.landing.tasks) {
    const task = findTask(run, landing.task);
    if (!task) continue;
    if (landed) {
      task.commit = landing.commit;
      setStatus(turn, task, 'done');
    } else {
      task.passedOn = null;
    }
  }
  run.landing = null;
}
