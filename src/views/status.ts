import { minutesLimitOf } from '../core/run/minutes.ts';
import { budgetOf, dailyBudgetOf, dollars, isLimitedByDay, reservedUsd, totalBudgetOf } from '../core/run/money.ts';
import {
  findTask,
  isFinished,
  isGreen,
  isGuarded,
  type JobRecord,
  plannedTasks,
  type Run,
  type Task,
  taskThread,
} from '../core/run/run.ts';
import { courseOf } from '../core/run/tasks.ts';
import { bullets, shorten } from '../core/text/text.ts';
import { waiverList } from './checks.ts';
import { iterationLine } from './loop.ts';
import { chores, commandList, planDetails } from './plan.ts';
import { code, counted, fold, line, listed, page } from './text.ts';
import { nameOf, plainName, titled } from './titles.ts';

export const STATUS_LABELS = {
  working: 'orchestrate/working',
  'needs you': 'orchestrate/needs-you',
  'ready to merge': 'orchestrate/ready',
} as const;

export type Phase = keyof typeof STATUS_LABELS | 'merged' | 'cancelled' | 'ended' | 'reported' | 'complete';

export function phaseOf(run: Run): Phase {
  if (run.end) return run.end.how === 'empty' ? 'ended' : run.end.how;
  if (requests(run).length > 0) return 'needs you';
  return isGreen(run) ? 'ready to merge' : 'working';
}

export function statusLabel(run: Run): string | null {
  return Object.entries(STATUS_LABELS).find(([phase]) => phase === phaseOf(run))?.[1] ?? null;
}

const NO_BOARD =
  'This run has no board. For one, put `project: <URL>` in `.github/orchestrate.yml`, and, unless you use the App, give the `control` job a `project-token`.';

/** The comment that is edited in place. */
export function statusComment(run: Run): string {
  return page(
    statusSummary(run),
    run.flow.changesCode && run.board?.opened && `**Board:** ${run.board.opened.url}`,
    run.plan && fold('Plan', planDetails(run)),
    run.flow.changesCode && fold('Checks and set-up', page(commandList(run), !run.board && NO_BOARD)),
  );
}

/** What holds the gate, as plain text, with each task under the name that people know it by. */
function withNames(run: Run, items: readonly string[]): string[] {
  return items.map((item) =>
    item.replace(/^\S+/, (word) => {
      const task = findTask(run, word);
      return task ? plainName(task) : word;
    }),
  );
}

/** Only what is in quotes is someone else's text. */
export function openItems(run: Run, items: readonly string[] = run.gate.open): string[] {
  return withNames(run, items).map((item) => item.replace(/"[\s\S]*"/, line));
}

export function statusSummary(run: Run): string {
  const [job] = run.end ? [] : run.jobs.slice(-1);
  return page(
    `### Orchestrate: ${phaseOf(run)} · ${progress(run)}`,
    `**Next:** ${nextStep(run)}`,
    checklist(run),
    chores(run),
    waiverList(run),
    [flowLine(run), run.loop && iterationLine(run), job && dispatchLine(run, job)].filter(Boolean).join('\n'),
    spend(run),
  );
}

function progress(run: Run): string {
  if (!run.flow.changesCode) return 'a review that changes no code';
  const tasks = plannedTasks(run).filter((task) => !task.dropped);
  const finished = tasks.filter(isFinished).length;
  if (!run.plan) return run.end ? 'no plan' : 'no plan yet';
  if (tasks.length === 0) return 'no tasks';
  if (finished === tasks.length) return `${counted(finished, 'task')} finished`;
  return run.end ? `${finished} of ${counted(tasks.length, 'task')} finished` : `Task ${finished + 1}/${tasks.length}`;
}

export function flowLine({ flow, pattern, source }: Run): string {
  const steps = [...(flow.lead && source.kind === 'planner' ? [[flow.lead]] : []), ...flow.steps, ...flow.closing];
  const roles =
    flow.changesCode && pattern?.name === 'single' ? 'worker alone' : steps.map((step) => step.join(' ‖ ')).join(' → ');
  const why = flow.changesCode && pattern ? ` **Pattern:** ${pattern.name}, because ${pattern.reason}.` : '';
  return `**Flow:** ${line(flow.name)} (${line(roles)}).${why}`;
}

export function dispatchLine(run: Run, job: JobRecord): string {
  const task = job.kind === 'task' ? findTask(run, job.task) : undefined;
  const gates = {
    plan: 'a valid plan',
    review: "the judges' verdicts",
    verify: 'the checks, on all waiting work together',
    task: 'the checks',
    finish: 'the closing rounds',
  };
  const needsProof = task && courseOf(run, task).testsFirst && !task.proof;
  const gate = needsProof ? 'a failing test' : gates[job.kind];
  return `Dispatched: ${run.pattern?.name ?? 'auto'}. Next gate: ${gate}.`;
}

const CHECKLIST_LINES = 120;

/** A long plan shows what is under way and what comes next. */
export function checklist(run: Run): string {
  const rank = (task: Task): number => (isFinished(task) ? 2 : task.status === 'waiting' ? 1 : 0);
  const shown = new Set(run.tasks.toSorted((a, b) => rank(a) - rank(b)).slice(0, CHECKLIST_LINES));
  const hidden = run.tasks.filter((task) => !shown.has(task));
  const more =
    hidden.length > 0 &&
    `And ${counted(hidden.length, 'more task')}, ${hidden.filter(isFinished).length} of them finished.`;
  return page(
    checklistLines(
      run,
      run.tasks.filter((task) => shown.has(task)),
    ),
    more,
  );
}

function checklistLines(run: Run, tasks: Task[]): string {
  return bullets(
    tasks.map((task) => {
      const issue = task.issue ? ` (#${task.issue.number})` : '';
      return `[${isFinished(task) ? 'x' : ' '}] ${titled(task)}${issue} · ${standing(run, task)}`;
    }),
  );
}

function standing(run: Run, task: Task): string {
  const pull = task.pull ? ` in #${task.pull.number}` : '';
  const tries = task.attempts.length > 1 ? ` after ${task.attempts.length} attempts` : '';
  switch (task.status) {
    case 'waiting': {
      if (run.end) return `not finished${pull}`;
      if (task.person) return `with ${line(task.person.login)}${pull}`;
      if (task.closing) return 'follows the other tasks';
      const needs = run.tasks.filter((other) => task.needs.includes(other.id) && !isFinished(other));
      return needs.length > 0 ? `waits for ${listed(needs.map(nameOf))}` : 'queued';
    }
    case 'running':
      return 'running';
    case 'held':
      return `**waits for approval**${pull}`;
    case 'passed':
      return `passed${pull}, not yet landed`;
    case 'done':
      if (task.note) return line(task.note);
      return `${task.commit ? `landed${pull}${tries}` : 'done, with nothing to land'}${task.workflowPatch ? '; **its workflow change is yours to push**' : ''}`;
    case 'escalated':
      return `**needs a person**${pull}${tries}`;
    case 'skipped':
      return line(task.note ?? 'skipped');
  }
}

export function spend(run: Run): string {
  const notes = [
    run.loop &&
      isLimitedByDay(run) &&
      `${dollars(run.spend.usd - run.loop.day.fromUsd)} of a day's ${dollars(dailyBudgetOf(run))} on ${run.loop.day.date}`,
    reservedUsd(run) > 0 && `${dollars(reservedUsd(run))} more is set aside for running jobs`,
    run.spend.assumedUsd > 0 &&
      `${dollars(run.spend.assumedUsd)} of that is the whole allowance of jobs that left no result, which may have spent less`,
  ].filter(Boolean);
  const total = totalBudgetOf(run);
  const budget = total > 0 && total < Infinity ? ` of ${dollars(total)}` : '';
  const minutes = run.local ? '' : ` **Runners:** ${run.spend.minutes} of ${counted(minutesLimitOf(run), 'minute')}.`;
  return `**Spend:** ${[`${dollars(run.spend.usd)}${budget}`, ...notes].join('; ')}.${minutes}`;
}

export function moreMinutes(run: Run): string {
  return `\`/orchestrate continue --minutes ${Math.max(minutesLimitOf(run) * 2, run.spend.minutes + 60)}\``;
}

export function moreBudget(run: Run): string {
  const wanted = Math.max(run.carry.floorUsd, ...run.tasks.map((task) => task.carry.floorUsd));
  return `\`/orchestrate continue --budget ${Math.ceil(Math.max(budgetOf(run) * 2, run.spend.usd + wanted + 1))}\``;
}

/** What the run needs from people. */
function requests(run: Run): string[] {
  const where = (task: Task): string =>
    taskThread(run, task) === run.issue.number ? 'here' : `on #${taskThread(run, task)}`;
  const waiting = (status: Task['status']): Task[] =>
    run.tasks.filter((task) => task.status === status && (status !== 'waiting' || task.person)).slice(0, 10);
  const problems = [...(run.settingsProblem ? [run.settingsProblem] : []), ...run.problems];
  const onlyPeopleCanClose =
    run.plan &&
    !run.replanning &&
    !run.consent.wanted &&
    run.tasks.every((task) => task.tidied) &&
    (run.required?.told || !run.required?.checks.some(({ state }) => state === 'running')) &&
    !run.jobs.length &&
    !run.board?.fault &&
    !run.outOfBudget &&
    !run.outOfMinutes &&
    !run.slowedUntil &&
    !run.outage &&
    !run.pausedBy &&
    run.closing.stuckSince === null;
  return [
    problems.length > 0 &&
      `Mend ${problems.length > 1 ? 'the problems' : 'the problem'} named below, then type \`/orchestrate continue\`.`,
    run.pausedBy && `${line(run.pausedBy)} paused the run. Type \`/orchestrate continue\`.`,
    run.plan &&
      run.consent.wanted &&
      !run.replanning &&
      'Read the plan below, then type `/orchestrate approve` or `/orchestrate replan <feedback>`.',
    run.cycle.ended && `A cycle of ${counted(run.settings.cycle, 'task')} is over. Type \`/orchestrate continue\`.`,
    run.board?.fault && 'The board cannot be reached: check the access named below, then type `/orchestrate continue`.',
    run.closing.stuckSince !== null &&
      'The closing rounds did not pass: read the findings below, then type `/orchestrate retry <guidance>` or `/orchestrate approve`.',
    run.outOfMinutes && `The runner minutes are used up. Type ${moreMinutes(run)} to go on.`,
    run.outOfBudget && !isLimitedByDay(run) && `The budget is used up. Type ${moreBudget(run)} to go on.`,
    ...waiting('escalated').map((task) =>
      task.conclusion?.kind === 'question'
        ? `${nameOf(task)} has a question: type \`/orchestrate answer <text>\` ${where(task)}.`
        : `${nameOf(task)} is stuck: type \`/orchestrate retry <guidance>\` ${where(task)}.`,
    ),
    ...waiting('held').map(
      (task) =>
        `${nameOf(task)} ${isGuarded(task) ? 'has a guarded change' : 'waits for a review'}: read it, then type \`/orchestrate approve\` ${where(task)}.`,
    ),
    ...waiting('waiting').map(
      (task) => task.person && `${nameOf(task)} waits for a pull request from ${line(task.person.login)}.`,
    ),
    onlyPeopleCanClose && !problems.length && !isGreen(run) && `The gate is shut: ${listed(openItems(run))}.`,
  ].filter((request) => typeof request === 'string');
}

function nextStep(run: Run): string {
  if (run.end?.how === 'merged') return `Nothing. #${run.finalPull?.number} was merged.`;
  if (run.end?.how === 'complete') return `Review and merge ${code(run.branch)}.`;
  if (run.end?.how === 'reported') return 'Read the report below.';
  if (run.end) return 'Nothing. A new label or command starts afresh.';
  if (phaseOf(run) === 'ready to merge')
    return [`Review and merge #${run.finalPull?.number}.`, heldCi(run)].filter(Boolean).join(' ');
  const running = run.tasks.filter((task) => task.status === 'running').map(nameOf);
  const activity = [
    run.jobs.some((job) => job.kind === 'plan') && `The ${run.flow.lead ?? 'planner'} is reading the repository.`,
    run.outage &&
      run.jobs.length === 0 &&
      run.problems.length === 0 &&
      `A job ended early (${line(shorten(run.outage.why, 200))}). The next starts at the first look after ${new Date(run.outage.until).toISOString().slice(11, 16)} UTC.`,
    run.outOfBudget &&
      isLimitedByDay(run) &&
      "Today's budget is used up. The loop goes on at the first look after midnight UTC.",
    run.slowedUntil &&
      `The next job starts at about ${new Date(run.slowedUntil).toISOString().slice(11, 16)} UTC, so as to stay within GitHub's limit on writes.`,
    run.jobs.some((job) => job.kind === 'finish') && 'The closing rounds are running.',
    run.jobs.some((job) => job.kind === 'review') && 'The review is running.',
    running.length > 0 && `${listed(running)} ${running.length > 1 ? 'are' : 'is'} running.`,
    run.jobs.some((job) => job.kind === 'verify') && `The checks are running on the latest ${code(run.branch)}.`,
  ].filter(Boolean);
  const asked = requests(run);
  if (asked.length > 0) return [...asked, ...activity].join(' ');
  // A plan may yet need approval, so nothing is promised before there is one.
  if (!run.plan) return activity.join(' ') || 'The run is starting.';
  return [...activity, 'Nothing for you to do.'].join(' ');
}

export function heldCi(run: Run): string | null {
  if (run.heldCi.length === 0) return null;
  const links = listed(run.heldCi.map(({ name, url }) => `[${line(name)}](${url})`));
  return `The repository's own CI has not run: GitHub holds it until someone with write access approves ${links}.`;
}

export const GATE_CONTEXT = 'orchestrate/gate';

export function gateDescription(run: Run): string {
  const landed = plannedTasks(run).filter((task) => task.status === 'done').length;
  const skipped = run.tasks.filter((task) => task.status === 'skipped' && !task.dropped).length;
  const text = isGreen(run)
    ? `${counted(landed, 'task')} landed${skipped > 0 ? `, ${skipped} skipped` : ''}, and nothing is open`
    : `Still open: ${listed(withNames(run, run.gate.open), 4)}`;
  // GitHub refuses a description that holds a four-byte character.
  return shorten(text.replace(/[\u{10000}-\u{10FFFF}]/gu, '?'), 140);
}
