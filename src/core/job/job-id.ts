import type { Run } from '../run/run.ts';

/** The id names the issue, for the worker, and the work, for whoever reads the list of workflow runs. */
export function jobId(run: Run, subject: string): string {
  return `${run.issue.number}-${subject}-${run.serial}-${run.start.id.slice(-8).replace(/\W/g, '')}`;
}

export function issueOfJob(id: string): number | null {
  const issue = /^(\d{1,9})-[\w-]+$/.exec(id)?.[1];
  return issue ? Number(issue) : null;
}
