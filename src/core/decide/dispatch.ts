import { jobId } from '../job-for.ts';
import { allowanceFor } from '../money.ts';
import type { JobRecord, Run } from '../run.ts';
import { tasksToStart } from '../schedule.ts';
import { headIsRed, intend, setStatus, type Turn, tell, tipOf } from './turn.ts';

/** Time in GitHub's queue and on the runner. The workflow's own timeout ends a job long before. */
const JOB_DEADLINE_MS = 8 * 3_600_000;

type Particulars<Record> = Record extends JobRecord
  ? Omit<Record, 'id' | 'allowanceUsd' | 'settings' | 'deadline' | 'workflowRun'>
  : never;

/** The status comment comes first: money is not spent by a run that could not say so. */
export function mayStartJobs(run: Run): boolean {
  return run.branchMade && run.statusComment !== null && !run.settingsProblem && !run.problems.length && !run.pausedBy;
}

export function addJob(turn: Turn, subject: string, allowanceUsd: number, particulars: Particulars<JobRecord>): void {
  const { run, now } = turn;
  if (!run.settings) return;
  run.serial++;
  const deadline = now + JOB_DEADLINE_MS;
  run.jobs.push({
    id: jobId(run, subject),
    allowanceUsd,
    settings: run.settings.work,
    deadline,
    workflowRun: null,
    ...particulars,
  });
}

export function startJobs(turn: Turn): void {
  const { run } = turn;
  if (!mayStartJobs(run)) return;
  const short = run.plan ? startTasks(turn) : startPlanner(turn);
  const outOfBudget = short && run.jobs.every((job) => job.kind === 'verify');
  if (outOfBudget && !run.outOfBudget) tell(turn, { kind: 'budget' });
  run.outOfBudget = outOfBudget;
  for (const job of run.jobs) {
    if (job.workflowRun === null) intend(turn, `dispatch:${job.id}`, { kind: 'dispatch', job: job.id });
  }
}

/** Each of these returns whether something had to wait for money. */
function startPlanner(turn: Turn): boolean {
  const { run } = turn;
  if (!run.settings || run.jobs.length > 0) return false;
  // Counted as one of two jobs, to leave most of the budget for the tasks.
  const allowance = allowanceFor(run, run.settings.work.model.price, run.carry, 2);
  if (allowance !== null) addJob(turn, 'plan', allowance, { kind: 'plan' });
  return allowance === null;
}

function startTasks(turn: Turn): boolean {
  const { run } = turn;
  if (!run.settings || headIsRed(turn)) return false;
  const { parallel, attempts, work } = run.settings;
  const tasks = tasksToStart(run.tasks, parallel - run.jobs.filter((job) => job.kind === 'task').length);
  let short = false;
  for (const [index, task] of tasks.entries()) {
    const attemptsLeft = attempts - task.failures;
    // The config may have lowered the limit since the task last ran.
    if (attemptsLeft < 1) {
      setStatus(turn, task, 'escalated');
      continue;
    }
    const allowance = allowanceFor(run, work.model.price, task.carry, tasks.length - index);
    if (allowance === null) {
      short = true;
      continue;
    }
    addJob(turn, task.id, allowance, { kind: 'task', task: task.id, resume: tipOf(turn, task), attemptsLeft });
    setStatus(turn, task, 'running');
  }
  return short;
}
