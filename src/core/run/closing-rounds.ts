import { type Finding, isApproved, type Review, standing } from '../job/handoff.ts';
import { isLone, type Run } from './run.ts';

/** The flow's last judges also sit in the closing rounds. A flow that has none, or the pattern `single`, gets none. */
export function closingJudges({ flow, pattern }: Run): string[] {
  if (pattern?.name === 'single') return [];
  return flow.steps.findLast((step) => !step.some((role) => flow.writers.includes(role))) ?? [];
}

export function criteriaJudge(run: Run): string | null {
  const judges = closingJudges(run);
  return judges.includes('code-reviewer') || run.loop?.promise ? 'code-reviewer' : (judges[0] ?? null);
}

/** Where the head is a lone task's own commit, its last judges have reviewed the whole change already. */
export function reviewOfLoneTask(run: Run, head: string): Review | null {
  const task = isLone(run) ? run.tasks.find(({ closing }) => !closing) : undefined;
  const judges = closingJudges(run);
  if (task?.commit !== head || task.person || judges !== run.flow.steps.at(-1)) return null;
  const { verdicts } = standing(task.reviews);
  return judges.every((judge) => verdicts.some(({ role }) => role === judge))
    ? { verdicts, findings: [], withheld: 0 }
    : null;
}

export type Judgement = 'due' | 'passed' | 'failed';

export function judgementOn(run: Run, head: string): Judgement {
  if (!criteriaJudge(run)) return 'passed';
  const { judged } = run.closing;
  if (judged?.head !== head) return 'due';
  const rounds = [judged.criteria, ...(closingJudges(run).length > 0 ? [judged.review] : [])];
  if (rounds.includes(null)) return 'due';
  return judged.acceptedBy || rounds.every((round) => round && isApproved(round)) ? 'passed' : 'failed';
}

export function closingFindings({ closing: { judged } }: Run): Finding[] {
  return [...(judged?.criteria?.findings ?? []), ...(judged?.review?.findings ?? [])];
}
