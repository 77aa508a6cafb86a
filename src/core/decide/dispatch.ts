import { allowanceFor, isLimitedByDay } from '../run/money.ts';
import { isPlanDue } from '../run/run.ts';
import { startClosing } from './closing.ts';
import { addJob, mayStartJobs } from './jobs.ts';
import { hintsFor } from './lessons.ts';
import { withinIterations } from './loop.ts';
import { isAtRest, withinCycle } from './pace.ts';
import { spreadStarts } from './quota.ts';
import { hasBacklog, tasksToStart } from './schedule.ts';
import { headOf, intend, setStatus, type Turn, tell, tipOf } from './turn.ts';

export function startJobs(turn: Turn): void {
  const { run } = turn;
  if (!mayStartJobs(turn)) return;
  const canWork = !isPlanDue(run) && run.settings.work.checks.length > 0;
  const short = canWork ? startTasks(turn) || startClosing(turn) : startFirstJob(turn);
  const outOfMinutes = Boolean(turn.lacksMinutes) && run.jobs.length === 0;
  if (outOfMinutes && !run.outOfMinutes) tell(turn, { kind: 'minutes' });
  run.outOfMinutes = outOfMinutes;
  const outOfBudget = short && run.jobs.every((job) => job.kind === 'verify');
  if (outOfBudget && !run.outOfBudget && !isLimitedByDay(run)) tell(turn, { kind: 'budget' });
  run.outOfBudget = outOfBudget;
  // The pause after an outage is over, and no job is left to try.
  if (run.jobs.length === 0 && !turn.slowedUntil) run.outage = null;
  for (const job of run.jobs) {
    if (job.workflowRun === null) intend(turn, `dispatch:${job.id}`, { kind: 'dispatch', job: job.id });
  }
}

/** Each of these returns whether something had to wait for money. */
function startFirstJob(turn: Turn): boolean {
  const { run } = turn;
  if (!isAtRest(run)) return false;
  const kind = run.flow.changesCode ? 'plan' : 'review';
  // The planner is counted as one of two jobs, to leave most of the budget for the tasks.
  const allowance = allowanceFor(run, run.carry, kind === 'plan' ? 2 : 1);
  if (allowance !== null) addJob(turn, kind, allowance, { kind });
  return allowance === null;
}

function startTasks(turn: Turn): boolean {
  const { run } = turn;
  if (!run.pattern || run.consent.wanted) return false;
  const { parallel, attempts, rounds } = run.settings;
  const free = parallel - run.jobs.filter((job) => job.kind === 'task').length;
  const slots = spreadStarts(turn, free);
  const tasks = withinIterations(turn, withinCycle(turn, tasksToStart(run.tasks, run.pattern.name, slots)));
  // A batch needs full slots. Each takes about one more task while these run, and a backlog has to be left after that.
  const landsInBatch = parallel > 1 && free > 0 && tasks.length === free && hasBacklog(run, 2, free);
  let short = false;
  for (const [index, task] of tasks.entries()) {
    if (task.closing && headOf(turn) === run.baseCommit) {
      setStatus(turn, task, 'skipped', 'nothing landed');
      continue;
    }
    const attemptsLeft = attempts - task.failures;
    const roundsLeft = rounds - task.rejections;
    // The config may have lowered the limit since the task last ran.
    if (attemptsLeft < 1 || roundsLeft < 1) {
      setStatus(turn, task, 'escalated');
      continue;
    }
    const allowance = allowanceFor(run, task.carry, tasks.length - index);
    if (allowance === null) {
      short = true;
      continue;
    }
    const resume = tipOf(turn, task) ?? task.mergesBase;
    const lessons = hintsFor(turn, task);
    const particulars = { task: task.id, resume, attemptsLeft, roundsLeft, lessons, landsInBatch };
    if (!addJob(turn, task.id, allowance, { kind: 'task', ...particulars }, tasks.length - index)) continue;
    task.jobs++;
    setStatus(turn, task, 'running');
  }
  return short;
}
