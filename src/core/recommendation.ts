import { type Finding, isApproved } from './handoff.ts';
import { isGreen, type Run } from './run.ts';

export type Recommendation = 'SHIP' | 'NEEDS WORK' | 'BLOCKED';

/** From the facts alone. No model's opinion of its own work enters it. */
export function recommend(run: Run): Recommendation {
  const isStuck = run.tasks.some(({ status }) => status === 'escalated' || status === 'held');
  const cannotGoOn = run.problems.length > 0 || run.settingsProblem !== null || run.outOfBudget;
  if (isStuck || cannotGoOn || openFindings(run).some((finding) => finding.blocking && isSecurity(finding)))
    return 'BLOCKED';
  if (!run.flow.changesCode) return run.report && isApproved(run.report.review) ? 'SHIP' : 'NEEDS WORK';
  return isGreen(run) && run.tasks.every(({ status, dropped }) => status === 'done' || dropped) ? 'SHIP' : 'NEEDS WORK';
}

/** What the last round of each review left standing, on work that is still wanted. */
export function openFindings({ tasks, report }: Run): Finding[] {
  const reviews = [
    report?.review,
    ...tasks.filter(({ status }) => status !== 'skipped').map((task) => task.reviews.at(-1)),
  ];
  return reviews.flatMap((review) => review?.findings ?? []);
}

export function isSecurity({ security, by }: Finding): boolean {
  return security || by.includes('security-reviewer');
}
