import { jobId } from '../job-for.ts';
import { allowanceFor } from '../money.ts';
import type { JobRecord } from '../run.ts';
import { tasksToStart } from '../schedule.ts';
import { isAtRest, withinCycle } from './pace.ts';
import { headOf, intend, setStatus, type Turn, tell, tipOf, wake } from './turn.ts';

/** Time in GitHub's queue and on the runner. The workflow's own timeout ends a job long before. */
const JOB_DEADLINE_MS = 8 * 3_600_000;
/** A longer wait is not worth a sleeping runner. */
const SHORT_WAIT_MS = 200_000;

type Particulars<Record> = Record extends JobRecord
  ? Omit<Record, 'id' | 'allowanceUsd' | 'checks' | 'deadline' | 'workflowRun'>
  : never;

/** The status comment comes first: money is not spent by a run that could not say so. */
export function mayStartJobs(turn: Turn): boolean {
  const { run, now } = turn;
  if (turn.seen.startsNothing) return false;
  const hasBranch = (run.branchMade && !run.newBase) || !run.flow.changesCode;
  if (
    !hasBranch ||
    (!run.statusComment && !run.local) ||
    run.settingsProblem ||
    run.problems.length > 0 ||
    run.pausedBy
  )
    return false;
  if (!run.outage || now >= run.outage.until) return true;
  if (run.outage.until - now <= SHORT_WAIT_MS) wake(turn, run.outage.until);
  return false;
}

export function addJob(turn: Turn, subject: string, allowanceUsd: number, particulars: Particulars<JobRecord>): void {
  const { run, now } = turn;
  run.serial++;
  const deadline = now + JOB_DEADLINE_MS;
  run.jobs.push({
    id: jobId(run, subject),
    allowanceUsd,
    checks: run.settings.work.checks,
    deadline,
    workflowRun: null,
    ...particulars,
  });
}

export function startJobs(turn: Turn): void {
  const { run } = turn;
  if (!mayStartJobs(turn)) return;
  const short = run.plan && !run.replanning ? startTasks(turn) : startFirstJob(turn);
  const outOfBudget = short && run.jobs.every((job) => job.kind === 'verify');
  if (outOfBudget && !run.outOfBudget) tell(turn, { kind: 'budget' });
  run.outOfBudget = outOfBudget;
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
  const tasks = withinCycle(
    turn,
    tasksToStart(run.tasks, run.pattern.name, parallel - run.jobs.filter((job) => job.kind === 'task').length),
  );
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
    addJob(turn, task.id, allowance, {
      kind: 'task',
      task: task.id,
      resume: tipOf(turn, task),
      attemptsLeft,
      roundsLeft,
    });
    task.jobs++;
    setStatus(turn, task, 'running');
  }
  return short;
}
