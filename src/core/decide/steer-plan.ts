import { type Run, taskOfThread } from '../run/run.ts';
import { adoptProposal } from './checks.ts';
import { clearProblems } from './clear-problems.ts';
import type { Order } from './observed.ts';
import type { Turn } from './turn.ts';

/** A bare `approve` on the issue is for the plan whenever one is awaited. */
export function isForPlan(run: Run, order: Order, text: string): boolean {
  const [first = ''] = text.toLowerCase().split(/[\s,.:]/, 1);
  const namesTask =
    taskOfThread(run, order.thread) || /^#\d/.test(first) || run.tasks.some(({ id }) => id.toLowerCase() === first);
  return !namesTask && (!run.plan || run.replanning || run.consent.wanted !== null);
}

export function approvePlan({ run }: Turn, order: Order): string | null {
  const { shownAt } = run.consent;
  if (!run.plan || run.replanning || run.settings.work.checks.length === 0)
    return 'The plan is still being made. Approve it once it is shown.';
  if (shownAt === null || order.at < shownAt)
    return 'This revision of the plan was shown after you wrote that. Read it, then approve.';
  Object.assign(run.consent, { wanted: null, by: order.by });
  return null;
}

export function replan(turn: Turn, feedback: string): string | null {
  const { run } = turn;
  const isForChecks = run.consent.wanted === 'checks';
  if (run.source.kind !== 'planner' && !isForChecks) {
    return 'No planner made this plan, and a plan that you gave is never rewritten. Type `/orchestrate skip <task>` to drop a task, or `/orchestrate cancel`, change the plan and start again.';
  }
  if (!feedback) return 'Say what to change: `/orchestrate replan <feedback>`.';
  if (run.jobs.some((job) => job.kind === 'plan'))
    return 'The planner is at work. Type that again once its plan is shown.';
  run.guidance.push(feedback);
  if (isForChecks) adoptProposal(run, null);
  run.replanning = run.plan !== null && run.source.kind === 'planner';
  return clearProblems(turn);
}
