import type { CheckVerdict } from '../core/job/checks.ts';
import { dollars } from '../core/run/money.ts';
import { hasOwnName, isGuarded, type Run, type Task } from '../core/run/run.ts';
import { bullets } from '../core/text/text.ts';
import { attemptFolds } from './attempts.ts';
import { pageNote } from './browser.ts';
import { pullPage } from './pull-template.ts';
import { handoffList, reviewHistory } from './review.ts';
import { code, fold, line, listed, page, prose } from './text.ts';

export const TASK_LABEL = 'orchestrate/task';

export function subIssueBody(run: Run, task: Task): string {
  return page(
    `${hasOwnName(task) ? `Task ${line(task.id)}` : 'A task'} of #${run.issue.number}. It closes when its work lands on ${code(run.branch)}.`,
    prose(task.description),
    '**Acceptance criteria**',
    bullets(task.acceptance.map((criterion) => prose(criterion.replace(/\s+/g, ' ')))),
    task.files.length > 0 && `**Files:** ${task.files.map(code).join(', ')}`,
  );
}

export function taskPullIsDraft(task: Task): boolean {
  return task.status !== 'passed' && task.status !== 'done' && (task.status !== 'held' || isGuarded(task));
}

export function taskPullBody(run: Run, task: Task): string {
  const leads: Record<Task['status'], string> = {
    waiting: '**Not finished.** The work so far is kept here for the next job.',
    running: '**Not finished.** An agent is working on it.',
    held: isGuarded(task)
      ? '**Waits for approval.** It passed its checks. Read the guarded change, then type `/orchestrate approve`.'
      : '**Waits for your review.** It passed its checks, and lands once someone with write access approves it.',
    passed: `**Passed its checks.** Orchestrate lands it on ${code(run.branch)}; there is nothing to merge here.`,
    done: `**Landed** on ${code(run.branch)}.`,
    escalated: '**Needs a person.** Type `/orchestrate retry <guidance>`. Commits that you push here are kept.',
    skipped: '**Skipped.**',
  };
  const issue = task.issue ? ` (#${task.issue.number})` : '';
  return pullPage(
    run,
    run.end && task.status !== 'done'
      ? '**The run has ended,** and nothing will land this. It is yours to finish or close.'
      : leads[task.status],
    [
      `${hasOwnName(task) ? `Task ${line(task.id)}` : 'A task'}${issue} of #${run.issue.number}`,
      task.costUsd > 0 && dollars(task.costUsd),
      `Checks: ${checkVerdicts(task.checks)}`,
    ]
      .filter(Boolean)
      .join(' · '),
    task.understood && `**Understood:** ${prose(task.understood)}`,
    prose(task.attempts.at(-1)?.summary ?? ''),
    proofLine(task),
    pageNote(run, task),
    task.sensitive && `**Both reviewers were called in:** ${prose(task.sensitive)}`,
    attemptFolds(task),
    task.reviews.length > 0 && fold('Reviews', reviewHistory(task.reviews)),
    task.handoffs.length > 0 && fold('Handoffs', handoffList(task.handoffs)),
  );
}

export function proofLine({ proof }: Task): string | null {
  if (!proof) return null;
  const caveat = proof.redBefore ? ' That check was failing before them too, so this proves less.' : '';
  if (proof.inline) {
    return `With only the first changes to ${listed(proof.files.map(code), 4)} made, the harness saw ${code(proof.check)} fail. No test file is among them, so this proof is weaker: see that they hold a test.${caveat}`;
  }
  return `With only the new tests (${listed(proof.files.map(code), 4)}) added, the harness saw ${code(proof.check)} fail.${caveat}`;
}

export function checkVerdicts(checks: readonly CheckVerdict[]): string {
  if (checks.length === 0) return 'not checked';
  return checks
    .map(({ name, outcome, flaky }) => `${line(name)} ${outcome.replace('_', ' ')}${flaky ? ' (flaky)' : ''}`)
    .join(', ');
}

export function latePushNote(run: Run, task: Task): string {
  return `This task landed as ${task.commit}. What was pushed here after that is not on ${code(run.branch)}: merge this pull request to add it.`;
}

export function closingNote(run: Run, task: Task): string {
  return task.status === 'done' && task.commit
    ? `Landed on ${code(run.branch)} as ${task.commit}. GitHub did not mark this pull request merged, so it is closed.`
    : `Closed: this task was ${line(task.note ?? 'skipped')}.`;
}
