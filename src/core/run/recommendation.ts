import { type Finding, isApproved, standing } from '../job/handoff.ts';
import { closingFindings } from './closing-rounds.ts';
import { isGreen, type Run } from './run.ts';

export type Recommendation = 'SHIP' | 'NEEDS WORK' | 'BLOCKED';

/** From the facts alone. No model's opinion of its own work enters it. */
export function recommend(run: Run): Recommendation {
  const isStuck =
    run.tasks.some(({ status }) => status === 'escalated' || status === 'held') || run.closing.stuckSince !== null;
  const cannotGoOn =
    run.problems.length > 0 ||
    run.settingsProblem !== null ||
    run.outOfBudget ||
    run.outOfMinutes ||
    Boolean(run.board?.fault);
  if (isStuck || cannotGoOn || openFindings(run).some((finding) => finding.blocking && finding.security))
    return 'BLOCKED';
  if (!run.flow.changesCode) return run.report && isApproved(run.report.review) ? 'SHIP' : 'NEEDS WORK';
  const isWhole = run.tasks.every(({ status, dropped }) => status === 'done' || dropped);
  return isGreen(run) && isWhole && !run.closing.judged?.acceptedBy ? 'SHIP' : 'NEEDS WORK';
}

/** What the judges left standing. A closing round's findings are about landed work, so they outlast a skip. */
export function openFindings(run: Run): Finding[] {
  const { tasks, report } = run;
  const judged = tasks.filter(({ status, closing }) => status !== 'skipped' || closing);
  return [
    ...(report?.review.findings ?? []),
    ...judged.flatMap((task) => standing(task.reviews).findings),
    ...closingFindings(run),
  ];
}
