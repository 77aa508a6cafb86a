import { isApproved, type Review } from '../../core/job/handoff.ts';
import { isDocumentation } from '../../core/repository/documentation.ts';
import { isWorkflowPath } from '../../core/repository/guarded-paths.ts';
import { paragraphs } from '../../core/text/text.ts';
import { domainsTouched } from '../domains.ts';
import { mergeReviews, NO_CHANGE } from '../findings.ts';
import { type FileDiff, readDiff } from '../git/diff.ts';
import { type Hearing, hear } from '../panel.ts';
import { showChange } from '../prompts/change.ts';
import { handoffsSection, neededSection } from '../prompts/handoffs.ts';
import {
  ADVICE_BRIEF,
  closingCodeNote,
  PLACE_IT,
  REVIEW_AGAIN,
  REVIEW_BRIEF,
  resultsSection,
  understoodSection,
} from '../prompts/judging.ts';
import { domainsSection, guidanceSection, publicSection, taskSection } from '../prompts/parts.ts';
import { findingsSection } from '../prompts/writing.ts';
import { whySensitive } from '../sensitive.ts';
import type { Judging } from './course.ts';
import { examine, settle } from './settle.ts';
import type { Task } from './task.ts';

const REVIEWERS = ['code-reviewer', 'security-reviewer'];

/** Judges before the first writer leave only their handoffs. */
export async function advise(task: Task, { roles }: Judging): Promise<boolean> {
  const domains = task.legs.flatMap(({ domain }) => domain ?? []);
  const judges = roles.filter((role) => !task.ledger.handoffs.some(({ from }) => from === role));
  await ask(task, ADVICE_BRIEF, [domainsSection(domains)], { judges, scope: NO_CHANGE });
  return true;
}

/** The checks, then one round of review by those judges who have not approved the work as it stands. */
export async function judge(task: Task, stage: Judging): Promise<boolean> {
  const { bench, job, desk, ledger, course } = task;
  if (!(await settle(task))) return false;
  const isLast = ledger.progress.done === course.length - 1;
  const own = await readDiff(bench.repository.git, desk.draft.footing.origin, desk.draft.tree);
  if (codeIn(own).length > 0) ledger.recall(job.codeJudges);
  const lastGroup = [...new Set([...stage.roles, ...(ledger.progress.recalled ?? [])])];
  const group = isLast ? withReviewers(task, lastGroup, own) : stage.roles;

  const standing = approvalsIn(ledger.standingReview, group);
  if (standing.verdicts.length === group.length) return true;
  const soFar = (): Review => mergeReviews([standing, ledger.progress.heard ?? []].flat());
  const judges = group.filter((name) => !soFar().verdicts.some(({ role }) => role === name));
  if (judges.length > 0) await review(task, judges, own);
  const round = soFar();
  ledger.recordReview(round);
  if (!isApproved(round)) return false;
  // Reviews take minutes. A clean merge needs only the checks, and spares the run a verify job.
  return isLast && !job.landsInBatch && (await desk.catchUp({ onlyIfClean: true })) ? examine(task) : true;
}

function codeIn(change: FileDiff[]): string[] {
  return [...new Set(change.flatMap(({ path, oldPath }) => [path, oldPath]))].filter((path) => !isDocumentation(path));
}

function withReviewers({ job, result, ledger: { progress } }: Task, roles: string[], change: FileDiff[]): string[] {
  const missing = REVIEWERS.filter((name) => !roles.includes(name));
  const reason = missing.length > 0 && (progress.sensitive ?? whySensitive(change, job.settings.team.domains));
  if (!reason) return roles;
  result.sensitive = reason;
  progress.sensitive = reason;
  return [...roles, ...missing];
}

/** The part of a review that the group need not repeat. */
function approvalsIn(review: Review | undefined, group: string[]): Review {
  const verdicts = review?.verdicts.filter(({ role, verdict }) => verdict === 'approve' && group.includes(role)) ?? [];
  const findings = review?.findings.filter(({ by }) => verdicts.some(({ role }) => by.includes(role))) ?? [];
  // What it withheld is on record already, and a judge that is asked again would add the same findings to the count.
  return { verdicts, findings, withheld: 0 };
}

async function review(task: Task, judges: string[], own: FileDiff[]): Promise<void> {
  const { bench, job, result, checker, desk, ledger } = task;
  const { footing, tree } = desk.draft;
  const judged = job.closing ? await desk.wholeChange() : own;
  // The pull request of a merge shows other lines than those that its writer changed.
  const shown = job.mergesBase ? [] : own.filter(({ path }) => !isWorkflowPath(path));
  const { text, visible } = await showChange(bench, judged);
  const paths = judged.flatMap(({ path, oldPath }) => [path, oldPath]);
  const earlier = ledger.standingReview ? [] : (ledger.lastReview?.findings ?? []);
  const sections = [
    understoodSection(ledger.understood),
    domainsSection(domainsTouched(job.settings.team.domains, paths)),
    findingsSection('Findings of the last review', earlier),
    resultsSection(result.work?.checks ?? [], ledger.proof),
    text,
  ];
  const { withheld = 0, verdicts = [] } = ledger.lastReview ?? {};
  const code = job.closing ? codeIn(own) : [];
  const brief = paragraphs(
    REVIEW_BRIEF,
    earlier.length > 0 && REVIEW_AGAIN,
    withheld > 0 && verdicts.some(({ verdict }) => verdict === 'none') && PLACE_IT,
    code.length > 0 && closingCodeNote(code),
  );
  const hearing = {
    judges,
    scope: { judged, shown, acceptance: job.task.acceptance },
    visible,
    install: async () => (await checker.prepare({ head: footing.head, tree })).copy,
  };
  await ask(task, brief, sections, hearing, (said) => {
    ledger.progress.heard = mergeReviews([ledger.progress.heard ?? [], said].flat());
  });
}

async function ask(
  { bench, job, result, desk, ledger, context }: Task,
  brief: string,
  sections: string[],
  hearing: Pick<Hearing, 'judges' | 'scope' | 'visible' | 'install'>,
  keep?: (review: Review) => void,
): Promise<void> {
  const { judges } = hearing;
  ledger.handTo(judges);
  const others = ledger.handoffs.filter(({ from }) => !judges.includes(from));
  const question = {
    ...hearing,
    checkout: { head: desk.draft.footing.head, tree: desk.draft.tree },
    task: job.task.id,
    attempt: ledger.attempt,
    context,
    prompt: paragraphs(
      brief,
      taskSection(job),
      guidanceSection(job.guidance),
      neededSection(job),
      handoffsSection(job, others),
      ...sections,
      publicSection(job, 'judge'),
    ),
  };
  await hear(bench, job, question, ({ review, handoff }) => {
    if (handoff) result.handoffs.push(handoff);
    keep?.(review);
  });
}
