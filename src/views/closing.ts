import { isApproved, type Review } from '../core/job/handoff.ts';
import { closingFindings, closingJudges, criteriaJudge } from '../core/run/closing-rounds.ts';
import { isGreen, type Run } from '../core/run/run.ts';
import { bullets } from '../core/text/text.ts';
import { findingList, verdictList } from './review.ts';
import { code, line, page, shortHash } from './text.ts';

/** Each of the four, as it stands on the present head. */
export function closingRounds(run: Run): string {
  const { head } = run.gate;
  const merged = run.closing.merged?.head === head ? run.closing.merged : null;
  const judged = run.closing.judged?.head === head ? run.closing.judged : null;
  const noJudge = run.pattern?.name === 'single' ? 'not played under `single`' : 'not played, as the flow has no judge';
  const said = (review: Review | null | undefined): string => {
    if (!review) return 'still to come';
    const accepted =
      judged?.acceptedBy && !isApproved(review) ? `; ${line(judged.acceptedBy)} accepted it as it is` : '';
    return `${verdictList(review.verdicts)}${accepted}`;
  };
  const base = merged?.base ?? (isGreen(run) ? run.baseCommit : null);
  return bullets([
    `Checks, with ${code(run.base)} merged in${base ? ` at ${shortHash(base)}: passed${run.waivers.length > 0 ? ', but for what is waived' : ''}` : ': still to come'}.`,
    `The issue's own criteria: ${criteriaJudge(run) ? said(judged?.criteria) : noJudge}.`,
    `The whole diff: ${closingJudges(run).length > 0 ? said(judged?.review) : noJudge}.`,
    `Every task source, read afresh: ${isGreen(run) ? 'nothing is open' : 'still to come'}.`,
  ]);
}

export function findingsNotice(run: Run): string {
  const blocking = closingFindings(run).filter((finding) => finding.blocking);
  return page(
    '**The closing rounds did not pass, and you decide.**',
    bullets([
      `\`/orchestrate retry <guidance>\` ${blocking.length > 0 ? 'gives the findings to the debugger' : 'asks the judges again'}.`,
      '`/orchestrate approve` accepts the change as it is, on the record.',
      `A fix that you ${run.local ? 'commit on' : 'push to'} ${code(run.branch)} is judged afresh.`,
    ]),
    blocking.length > 0 ? 'These findings stand:' : 'The rounds so far:',
    blocking.length > 0 ? findingList(blocking) : closingRounds(run),
  );
}
