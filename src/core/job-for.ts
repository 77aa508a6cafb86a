import type { Job } from './job.ts';
import { plannedTaskSchema } from './plan.ts';
import { findTask, type JobRecord, type Run } from './run.ts';

/** The id names the issue, for the worker, and the work, for whoever reads the list of workflow runs. */
export function jobId(run: Run, subject: string): string {
  return `${run.issue.number}-${subject}-${run.serial}-${run.start.id.slice(-8).replace(/\W/g, '')}`;
}

export function issueOfJob(id: string): number | null {
  const issue = /^(\d{1,9})-[\w-]+$/.exec(id)?.[1];
  return issue ? Number(issue) : null;
}

/** Everything that a worker gets to know. */
export function jobFor(run: Run, record: JobRecord): Job {
  const { id, allowanceUsd, settings } = record;
  const common = { id, allowanceUsd, settings, branch: run.branch, baseCommit: run.baseCommit };
  if (record.kind === 'verify') return { ...common, kind: 'verify', candidates: record.candidates };
  if (record.kind === 'plan') {
    const { number, title, body } = run.issue;
    return { ...common, kind: 'plan', issue: { number, title, body }, guidance: run.guidance };
  }
  const task = findTask(run, record.task);
  if (!task || !run.plan) throw new Error(`The job ${id} names a task that the run does not have.`);
  return {
    ...common,
    kind: 'task',
    contract: run.plan.contract,
    task: plannedTaskSchema.parse(task),
    handoffs: run.tasks
      .filter((other) => task.needs.includes(other.id))
      .map(({ id, title, status, attempts }) => ({
        task: id,
        title,
        summary:
          status === 'skipped'
            ? 'A person skipped this task. None of its work is on the branch.'
            : attempts.map((attempt) => attempt.summary).join('\n\n'),
      })),
    resume: record.resume,
    earlier: task.attempts,
    attemptsLeft: record.attemptsLeft,
    guidance: task.guidance,
  };
}
