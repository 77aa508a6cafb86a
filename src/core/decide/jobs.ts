import { jobId } from '../job/job-id.ts';
import { minutesFor } from '../run/minutes.ts';
import { JOB_WRITES } from '../run/quota.ts';
import type { JobRecord } from '../run/run.ts';
import { shouldCheckBase } from './checks.ts';
import { takeWrites } from './quota.ts';
import { type Turn, wake } from './turn.ts';

/** Time in GitHub's queue and on the runner. The workflow's own timeout ends a job long before. */
const JOB_DEADLINE_MS = 8 * 3_600_000;
/** A longer wait is not worth a sleeping runner. */
const SHORT_WAIT_MS = 200_000;

type Particulars<Record> = Record extends JobRecord
  ? Omit<Record, 'id' | 'allowanceUsd' | 'checks' | 'minutes' | 'checksBaseFirst' | 'deadline' | 'workflowRun'>
  : never;

export function dispatchTimeOf({ deadline }: JobRecord): number {
  return deadline - JOB_DEADLINE_MS;
}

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

/** False if the run's minutes or GitHub's limits do not allow it, as one of `starting` jobs. */
export function addJob(
  turn: Turn,
  subject: string,
  allowanceUsd: number,
  particulars: Particulars<JobRecord>,
  starting = 1,
): boolean {
  const { run, now } = turn;
  const minutes = minutesFor(run, starting);
  turn.lacksMinutes ||= minutes === null;
  if (minutes === null || !takeWrites(turn, JOB_WRITES)) return false;
  // From here on it is reserved as a job.
  if (turn.writesTaken) turn.writesTaken -= JOB_WRITES;
  run.serial++;
  const deadline = now + JOB_DEADLINE_MS;
  run.jobs.push({
    id: jobId(run, subject),
    allowanceUsd,
    checks: run.settings.work.checks,
    minutes,
    checksBaseFirst: (particulars.kind === 'plan' || particulars.kind === 'task') && shouldCheckBase(run),
    deadline,
    workflowRun: null,
    ...particulars,
  });
  return true;
}
