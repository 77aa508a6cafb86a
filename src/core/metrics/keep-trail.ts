import type { Observed } from '../decide/observed.ts';
import { isGivenBack, isGreen, type Run, type Task } from '../run/run.ts';
import { REWORKS, type Rework } from './trail.ts';

const MARKS_KEPT = 24;

/** A long life loses its middle, so that the run's file stays small. */
export function markStatus(task: Task, now: number): void {
  const { marks, status } = task;
  task.wasEscalated ||= status === 'escalated';
  if (marks.at(-1)?.status !== status) task.marks = [...marks.slice(0, MARKS_KEPT - 1), { at: now, status }];
}

export function noteGreen(run: Run, now: number): void {
  if (run.trail && run.gate.head && isGreen(run)) run.trail.green ??= { at: now, head: run.gate.head };
}

/** Comes before a merge ends the run, since one look may find both the rework and the merge. */
export function noteRework(run: Run, seen: Observed): void {
  const { trail } = run;
  if (!trail?.green) return;
  const pull = run.finalPull ? seen.pulls.get(run.finalPull.number) : undefined;
  const head = seen.branches.get(run.branch)?.commit ?? pull?.head ?? trail.green.head;
  const isOpenAgain = (task: Task): boolean =>
    task.tidied && !isGivenBack(task) && !!task.issue && !!seen.issue?.openSubIssues.includes(task.issue.number);
  const found: Record<Rework, boolean> = {
    review: !!pull?.reviews.some(({ id, verdict }) => verdict === 'changes' && !run.handled.includes(id)),
    push: ![trail.green.head, run.landed, run.landing?.commit].includes(head),
    reopened: pull?.state === 'closed' || run.tasks.some(isOpenAgain),
  };
  trail.green.head = head;
  trail.rework = REWORKS.filter((kind) => found[kind] || trail.rework.includes(kind));
}
