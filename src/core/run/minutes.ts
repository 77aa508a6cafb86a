import type { Run } from './run.ts';

/** The workflow file gives a job 120 minutes. The rest is for handing in the work. */
export const JOB_MINUTES = 110;
/** With less than this, a job would hardly get through its setup. */
const USEFUL_MINUTES = 5;

/** GitHub bills each job in whole minutes. One more stands for the controller that follows it. */
export function billedMinutes(seconds: number): number {
  return Math.max(1, Math.ceil(seconds / 60)) + 1;
}

/** A scheduled loop has its minutes anew each day. A person's own machine is not billed. */
export function minutesLimitOf({ local, loop, minutes, settings }: Run): number {
  if (local) return Infinity;
  return minutes ?? settings.minutes + (loop?.scheduled ? loop.day.fromMinutes : 0);
}

function minutesCommitted({ spend, jobs }: Run): number {
  return jobs.reduce((sum, job) => sum + billedMinutes(job.minutes * 60), spend.minutes);
}

/** What the next of `starting` jobs may use, or null if it has to wait. */
export function minutesFor(run: Run, starting: number): number | null {
  const free = minutesLimitOf(run) - minutesCommitted(run) - 1;
  const share = Math.min(JOB_MINUTES, Math.floor(free / starting));
  const least = run.jobs.length > 0 ? USEFUL_MINUTES * 4 : USEFUL_MINUTES;
  return free < least ? null : Math.max(share, least);
}
