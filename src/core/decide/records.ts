import { standing } from '../job/handoff.ts';
import {
  findTask,
  isFinished,
  isLone,
  type Message,
  plannedTasks,
  standsAlone,
  type Task,
  taskThread,
} from '../run/run.ts';
import { isLandingLost } from './people.ts';
import { KEPT_FOR_JOBS, takeWrites } from './quota.ts';
import { headOf, intend, type Turn, tipOf } from './turn.ts';

/** GitHub allows 80 creations a minute, and a batch has to finish within its intent. */
const BATCH = 20;
/** A long plan gets its issues as it goes, since GitHub also allows only 500 creations an hour. */
const AHEAD = 100;

/** Makes and closes what people see of the run: branch, status comment, sub-issues and pull requests. */
export function keepRecords(turn: Turn): void {
  const { run } = turn;
  if (!run.branchMade && run.flow.changesCode) intend(turn, 'branch', { kind: 'makeBranch' });
  if (run.newBase) intend(turn, 'base', { kind: 'moveBase', commit: run.newBase });
  if (!run.local) keepThreads(turn);
  // A task's branch may now be the only one that holds the landed work.
  if (isLandingLost(turn)) return;
  for (const task of run.tasks) {
    // A sub-issue that is being made has to be closed too.
    if (isFinished(task) && !task.tidied && (task.issue || !run.intents['sub-issues'])) {
      intend(turn, `tidy:${task.id}`, { kind: 'tidyTask', task: task.id });
    }
  }
}

function keepThreads(turn: Turn): void {
  const { run, seen } = turn;
  const justMade = seen.outcomes.some((outcome) => outcome.kind === 'makeStatusComment');
  if (seen.statusComment === null && !justMade) intend(turn, 'status', { kind: 'makeStatusComment' });
  if (!isLone(run) && !run.consent.wanted) keepSubIssues(turn);
  for (const task of run.tasks) {
    if (needsPull(turn, task)) intend(turn, `pull:${task.id}`, { kind: 'openPull', task: task.id });
    const pull = task.pull ?? (task.status === 'done' ? run.finalPull : null);
    if (pull && hasFindingsToShow(task)) {
      intend(turn, `findings:${task.id}`, { kind: 'showFindings', task: task.id, pull, reviews: task.reviews.length });
    }
  }
  const head = headOf(turn);
  if (!run.finalPull && head && head !== run.baseCommit && !run.newBase && run.plan) {
    intend(turn, 'pull', { kind: 'openPull', task: null });
  }
}

export function hasFindingsToShow({ reviews, reviewsShown }: Task): boolean {
  return reviews.length > reviewsShown && standing(reviews).findings.length > 0;
}

function keepSubIssues(turn: Turn): void {
  const { run } = turn;
  const isUnderWay = run.intents['sub-issues'] !== undefined;
  const open = plannedTasks(run).filter((task) => !task.tidied && (isUnderWay || !isFinished(task)));
  const tasks = open.filter((task, index) => index < AHEAD || task.jobs > 0);
  // A task that has begun has its issue's writes in its job's share.
  const isAffordable = (task: Task): boolean =>
    isUnderWay || task.jobs > 0 || task.person !== null || takeWrites(turn, run.board ? 3 : 1, KEPT_FOR_JOBS);
  const missing = tasks
    .filter((task) => !task.issue)
    .slice(0, BATCH)
    .filter(isAffordable);
  if (missing.length > 0) {
    intend(turn, 'sub-issues', { kind: 'makeSubIssues', tasks: missing.map((task) => task.id) });
    return;
  }
  const hasIssue = new Set(run.tasks.flatMap((task) => (task.issue || isFinished(task) ? task.id : [])));
  const batch: string[] = [];
  let links = 0;
  for (const task of tasks) {
    if (task.linked || links >= BATCH || ![task.id, ...task.needs].every((id) => hasIssue.has(id))) continue;
    if (!run.intents.links && !takeWrites(turn, task.needs.length, KEPT_FOR_JOBS)) break;
    batch.push(task.id);
    links += task.needs.length;
  }
  if (batch.length > 0) intend(turn, 'links', { kind: 'linkSubIssues', tasks: batch });
}

function needsPull(turn: Turn, task: Task): boolean {
  if (turn.run.local || task.pull || task.person || !task.commit || isFinished(task) || !tipOf(turn, task))
    return false;
  return !standsAlone(turn.run, task) || task.status === 'escalated' || task.status === 'held';
}

export function postNotices(turn: Turn): void {
  for (const notice of turn.run.outbox) {
    const thread = threadFor(turn, notice.message);
    if (thread !== null) intend(turn, `post:${notice.id}`, { kind: 'post', notice, thread });
  }
}

/** Null while the pull request that the notice belongs on is still to be opened. */
function threadFor(turn: Turn, message: Message): number | null {
  const { run } = turn;
  if ('thread' in message) return message.thread;
  const task = 'task' in message ? findTask(run, message.task) : undefined;
  if (!task) return run.issue.number;
  if (['revised', 'assigned', 'reminder'].includes(message.kind)) return (task.issue ?? run.issue).number;
  const pullIsComing = needsPull(turn, task) && !run.intents[`pull:${task.id}`]?.parked && !run.end;
  return pullIsComing ? null : taskThread(run, task);
}
