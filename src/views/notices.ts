import { isApproved } from '../core/job/handoff.ts';
import { budgetOf, dollars } from '../core/run/money.ts';
import { recommend } from '../core/run/recommendation.ts';
import {
  findTask,
  isAsking,
  isFinished,
  isGuarded,
  iterationOf,
  type Message,
  plannedTasks,
  type Run,
  type Task,
  taskBranch,
} from '../core/run/run.ts';
import { bullets } from '../core/text/text.ts';
import { attemptList } from './attempts.ts';
import { ownCiNotice, redBaseNotice } from './checks.ts';
import { findingsNotice } from './closing.ts';
import { editedCardNotice, loopEnding } from './loop.ts';
import { assignedNotice, handedOnNotice, questionNotice, reminderNotice, returnedNotice } from './people.ts';
import { cycleWarning, estimate, planForApproval } from './plan.ts';
import { changeReport, reviewReport } from './report.ts';
import { reviewHistory } from './review.ts';
import { heldCi, moreBudget, moreMinutes, openItems, spend } from './status.ts';
import { statusDetail } from './status-detail.ts';
import { subIssueBody } from './task.ts';
import { block, code, counted, fold, line, listed, page, prose } from './text.ts';
import { nameOf } from './titles.ts';

export const HELP = `### Orchestrate commands

Anyone with write access can type these on the issue, a task's sub-issue or a task's pull request. On the last two, \`[task]\` is implied.

| \`/orchestrate ...\` | Effect |
| --- | --- |
| \`<flow> [text]\`, or a sentence | Start a run, as the label \`orchestrate:<flow>\` does. The flows are feature, bugfix, refactor, security, full and those in your config. Options: \`--pattern\`, \`--plan PATH\`, \`--yes\`, \`--budget USD\`, \`--base BRANCH\`, \`--project URL\` |
| \`custom "a,b,c" [text]\` | Start a run with these roles |
| \`<pattern> [text]\` | Start a run as single, pipeline, fan-out, tdd or auto. With no text, it runs the next plan in \`.claude/plans/\` |
| \`loop [text]\` | Work until every source is empty. Options: \`--task-file PATH\`, \`--github-project ID\`, \`--max-iterations N\`, \`--completion-promise TEXT\`, \`--check-tasks BOOL\`, \`--check-github BOOL\` |
| \`status\` | Show the tasks, who holds them, the spend and the next step. Options: \`--verbose\`, \`--agents-only\`, \`--modules-only\`, \`--agent NAME\` |
| \`report\` | Show the report as it stands, and the figures over all runs |
| \`assign <task> <@person or agent>\` | Hand a task over |
| \`register <name> --engine E [--model M]\` | Add an agent for this run |
| \`retry [task] [guidance]\` | Give a stuck task fresh attempts, from its branch, with the guidance in the prompt |
| \`answer <text>\` | Reply to an agent's question |
| \`approve [task]\`, \`replan <feedback>\` | Accept the plan, a change that waits, or the closing rounds' findings; ask for another plan |
| \`waive <check>\` | Let a check fail as it already does on the base, on the record |
| \`skip [task]\` | Drop a task, on the record |
| \`pause\`, \`continue [--budget USD] [--minutes N] [--yes]\` | Hold the run; go on, with a new total budget if given |
| \`cancel\` | Stop the run and keep its branches |
| \`lessons\`, \`forget <n>\` | List what retries have taught about this repository; delete one. These need no run |
| \`help\` | Show this |`;

export const NO_RUN = 'No run is under way here. To start one, add the label `orchestrate:feature` to an issue.';

export const NEEDS_CI =
  "The App's pushes would start this repository's own CI, with its secrets, on code that agents wrote. So it does nothing until `.github/orchestrate.yml` on the default branch says `ci: true`.";

export function restoredNotice(commit: string): string {
  return `**This run's state was damaged or edited by hand, and is back as it stood at ${commit}.** The run goes on. To change a run, use the commands that \`/orchestrate help\` lists.`;
}

export function faultNotice(fault: string): string {
  return page(
    '**Orchestrate cannot go on here.**',
    prose(fault),
    'Mend that, then type `/orchestrate continue` or wait for the next sweep.',
  );
}

const WHY_APPROVAL = {
  config: 'the config says so',
  edited: 'someone without write access edited the issue after the start',
  replanned: 'it is new',
  checks: 'no checks were found, and it proposes the ones below, which decide what passes',
};

/** A person is mentioned only when the run needs them or is finished. */
export function noticeBody(run: Run, message: Message): string {
  return wordsFor(run, message).trimStart();
}

/** The schedule may start a run with nobody to tell, and a terminal needs no mention. */
function starterOf({ start, local }: Run): string {
  return local ? '' : start.by && `@${start.by}`;
}

/** `figures` are those over all of the repository's runs. */
export function reportNotice(run: Run, figures: string | null): string {
  const parts = run.flow.changesCode
    ? [`**${recommend(run)}** as it stands.`, ...changeReport(run)]
    : [statusDetail(run)];
  return page(...parts, figures);
}

function wordsFor(run: Run, message: Message): string {
  const starter = starterOf(run);
  switch (message.kind) {
    case 'help':
      return HELP;
    case 'status':
      return statusDetail(run, message.view);
    case 'report':
      return reportNotice(run, null);
    case 'ownCi':
      return `${starter} ${ownCiNotice(run)}`;
    case 'iterations':
      return page(
        `${starter} **The loop has reached iteration ${iterationOf(run)}, its limit, and work is left.**`,
        `Look at what it has done. \`/orchestrate continue\` allows ${run.loop?.maxIterations} more.`,
        spend(run),
      );
    case 'closedByOutsider':
      return `${starter} **The run goes on, though ${line(message.by ?? 'someone')} closed this issue.** Only someone with write access can end it, with \`/orchestrate cancel\`.`;
    case 'editedCard':
      return editedCardNotice(message.by, run.settings.loop.column);
    case 'redBase':
      return `${starter} ${redBaseNotice(run)}`;
    case 'minutes':
      return page(
        `${starter} **The runner minutes have run out.** Too few are left for another job. The work so far is kept.`,
        `To go on, raise the total: ${moreMinutes(run)}`,
        spend(run),
      );
    case 'findings':
      return `${starter} ${findingsNotice(run)}`;
    case 'board':
      return page(
        `${starter} **The board cannot be reached.** The tasks go on, but the gate stays shut until it can.`,
        prose(run.board?.fault?.text ?? ''),
        'Then type `/orchestrate continue`; add `--project URL` if it is the wrong board.',
      );
    case 'reopened':
      return page(
        '**Reopened, because this is not complete.** Still open:',
        bullets(openItems(run, message.open)),
        'To end the run all the same, close the issue again or type `/orchestrate cancel`.',
      );
    case 'reply':
      return prose(message.text);
    case 'problem':
      return page(
        `${starter} **This run is held until something is mended.**`,
        prose(message.text),
        `${message.text.includes('/orchestrate retry') ? '' : 'Then type `/orchestrate continue`. '}The work so far is kept.`,
      );
    case 'budget':
      return page(
        `${starter} **The budget has run out.** What is left of ${dollars(budgetOf(run))} is too little for the next job. The work so far is kept.`,
        `To go on, raise the total: ${moreBudget(run)}`,
        spend(run),
      );
    case 'ready':
      return page(
        `${starter} **#${run.finalPull?.number} is ready for your review.** Merging it ends this run.`,
        loopEnding(run),
        heldCi(run),
        spend(run),
      );
    case 'ended':
      return run.end?.how === 'reported' ? page(`${starter} **The review is done.**`, reviewReport(run)) : ended(run);
    case 'plan':
      return page(
        `${starter} **Revision ${message.revision} of the plan waits for your approval,** because ${WHY_APPROVAL[run.consent.wanted ?? 'config']}. ` +
          `Type \`/orchestrate approve\`${run.source.kind === 'planner' || run.consent.wanted === 'checks' ? ', or `/orchestrate replan <feedback>` for another' : ''}.`,
        cycleWarning(run),
        planForApproval(run),
      );
    case 'cycles':
      return `${starter} ${cycleWarning(run) ?? 'The run will go on to the end.'}`;
    case 'cycleEnd':
      return page(
        `${starter} **A cycle is over, and the run waits.** ${estimate(run)}`,
        'Type `/orchestrate continue` for the next cycle, or `/orchestrate continue --yes` to run to the end. Add `--budget USD` to raise the total.',
        spend(run),
      );
    case 'revised':
    case 'assigned':
    case 'handedOn':
    case 'returned':
    case 'reminder':
    case 'escalated':
    case 'held': {
      const task = findTask(run, message.task);
      if (!task) return `${line(message.task)} is no longer a task of this run.`;
      if (message.kind === 'assigned') return assignedNotice(run, task);
      if (message.kind === 'handedOn') return handedOnNotice(task, message.from);
      if (message.kind === 'returned') return returnedNotice(run, task);
      if (message.kind === 'reminder') return reminderNotice(task);
      if (message.kind === 'revised')
        return page(`**A new plan changed this task: ${line(task.title)}.**`, subIssueBody(run, task));
      return `${starter} ${message.kind === 'held' ? held(run, task) : escalated(run, task)}`;
    }
  }
}

const CONCLUSIONS: Record<string, string> = {
  cannot_reproduce: 'The agent cannot reproduce this.',
  already_fixed: 'The agent finds this already fixed.',
};

function escalated(run: Run, task: Task): string {
  const { conclusion } = task;
  if (isAsking(task)) return questionNotice(run, task);
  const failure = task.attempts.at(-1)?.failure;
  const unapproved = task.reviews.slice(-1).some((review) => !isApproved(review));
  return page(
    `**${nameOf(task)} needs you.** ${whyStuck(run, task)} ${whatWaits(run, task)}`,
    conclusion ? prose(conclusion.text) : failure && `**Last failure:** ${prose(failure.headline)}`,
    bullets([
      `\`/orchestrate retry <guidance>\` starts fresh attempts${task.commit ? ` from ${code(taskBranch(run, task))}, with any commits that you ${run.local ? 'add' : 'push'} there` : ''}.`,
      '`/orchestrate skip` drops the task.',
    ]),
    unapproved && reviewHistory(task.reviews, 1),
    failure?.detail && fold('The last failure', block(failure.detail)),
    task.attempts.length > 0 && fold('What was tried', attemptList(task.attempts, task.reviews)),
  );
}

function whyStuck({ settings }: Run, { note, conclusion, rejections, failures, attempts }: Task): string {
  if (note) return prose(note);
  const concluded = conclusion && CONCLUSIONS[conclusion.kind];
  if (concluded) return concluded;
  const decision = attempts.at(-1)?.decision;
  if (decision?.isObstacle) return prose(decision.reason);
  if (rejections >= settings.rounds) return `It was not approved in ${counted(rejections, 'round')} of review.`;
  return failures > 0
    ? `It failed ${counted(failures, 'attempt')}.`
    : 'Its job ended without the checks and approvals that it needs.';
}

function whatWaits(run: Run, task: Task): string {
  const others = plannedTasks(run).filter((other) => other !== task && !isFinished(other));
  if (others.length === 0) return '';
  if (run.pattern?.name === 'pipeline') return 'The tasks run in order, so the run stops here.';
  const blocked = others.filter((other) => other.needs.includes(task.id)).map(nameOf);
  return blocked.length > 0 ? `${listed(blocked)} must wait for it; other tasks go on.` : 'Other tasks go on.';
}

function held(run: Run, task: Task): string {
  if (!isGuarded(task)) {
    const why = task.pull?.isFork ? 'It comes from a fork.' : 'It passed its checks.';
    const how = run.local ? 'Type `/orchestrate approve`' : 'Approve the pull request, or type `/orchestrate approve`,';
    return `**${nameOf(task)} waits for your review.** ${task.person && !task.pull?.isFork ? '' : `${why} `}${how} to let it land.`;
  }
  return page(
    `**${nameOf(task)} waits for your approval.** Its checks passed, but that may not mean that it is done. Only you can say whether these are right:`,
    bullets(task.guarded.map(({ path, reason }) => `${code(path)}: ${prose(reason)}`)),
    task.workflowPatch &&
      (run.local
        ? `No agent may commit a workflow file. If you want this part, apply it to ${code(run.branch)} yourself first:`
        : `GitHub lets no workflow commit a workflow file. If you want this part, apply it to ${code(run.branch)} and push it yourself first:`),
    task.workflowPatch && block(task.workflowPatch, 'diff'),
    'Type `/orchestrate approve` to let it land, or `/orchestrate retry <guidance>` to have it done another way.',
  );
}

function ended(run: Run): string {
  const left = run.tasks.filter((task) => !isFinished(task)).map(nameOf);
  const unfinished = left.length > 0 && `Not finished: ${listed(left)}.`;
  const patches = run.tasks.flatMap(({ status, workflowPatch }) =>
    status === 'done' && workflowPatch
      ? ['This workflow change is still yours to apply:', block(workflowPatch, 'diff')]
      : [],
  );
  const conclusion = run.tasks[0]?.conclusion;
  if (run.end?.how === 'empty' && conclusion && CONCLUSIONS[conclusion.kind]) {
    const next = run.local
      ? 'Nothing was changed. Add what is missing and start again.'
      : 'Nothing was changed, and the issue stays open. Close it, or add what is missing and start again.';
    return page(`${starterOf(run)} **${CONCLUSIONS[conclusion.kind]}** ${next}`, prose(conclusion.text), spend(run));
  }
  if (run.end?.how === 'empty')
    return page('**The run has ended with nothing to merge.**', !run.local && loopEnding(run), ...patches, spend(run));
  const lead =
    run.end?.how === 'merged'
      ? `**#${run.finalPull?.number} was merged before the gate was green, so the run has ended.**`
      : `**Cancelled** ${run.end?.by ? `by ${line(run.end.by)}` : 'because the issue was closed'}, at iteration ${iterationOf(run)}.`;
  return page(
    `${lead} Its jobs are stopped, and ${code(run.branch)} and the tasks' branches are kept.`,
    unfinished,
    spend(run),
  );
}
