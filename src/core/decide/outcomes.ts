import { findTask, isFinished } from '../run/run.ts';
import { recordAssignment } from './assignees.ts';
import { recordBoard, recordBoardFailure } from './board.ts';
import type { Achieved, Action, Failed } from './effects.ts';
import { recordLanding } from './land.ts';
import { settlePublished } from './settle.ts';
import { raise, raiseWhile, setStatus, type Turn } from './turn.ts';

/** Long enough for a write that failed in name only to show up in GitHub's lists. */
const BACK_OFF_MS = [10_000, 30_000, 90_000];

const OUTAGE_MS = 20 * 60_000;
const FAILING = 'requests-failing';

export function recordOutcomes(turn: Turn): void {
  unparkAfterOutage(turn);
  for (const outcome of turn.seen.outcomes) {
    if (outcome.kind === 'failed') {
      recordFailure(turn, outcome);
    } else {
      delete turn.run.intents[outcome.key];
      record(turn, outcome);
    }
  }
}

function record(turn: Turn, achieved: Achieved): void {
  const { run } = turn;
  switch (achieved.kind) {
    case 'makeBranch':
      run.branchMade = true;
      return;
    case 'moveBase':
      if (achieved.moved) run.baseCommit = run.newBase ?? run.baseCommit;
      run.newBase = null;
      return;
    case 'makeStatusComment':
      run.statusComment = achieved.comment;
      return;
    case 'makeSubIssues':
      for (const task of run.tasks) task.issue ??= achieved.issues.find((made) => made.task === task.id)?.issue ?? null;
      return;
    case 'linkSubIssues':
      for (const task of run.tasks) task.linked ||= achieved.tasks.includes(task.id);
      return;
    case 'dispatch':
      for (const job of run.jobs) if (job.id === achieved.job) job.workflowRun ??= achieved.workflowRun;
      return;
    case 'stopJob':
      run.jobs = run.jobs.filter((job) => job.id !== achieved.job);
      return;
    case 'publish':
      settlePublished(turn, achieved.job, achieved.published);
      return;
    case 'openPull':
      if (achieved.task === null) run.finalPull = achieved.pull;
      for (const task of run.tasks) if (task.id === achieved.task) task.pull = achieved.pull;
      return;
    case 'foundMerged':
      for (const task of run.tasks) if (task.id === achieved.task && !isFinished(task)) setStatus(turn, task, 'done');
      return;
    case 'showFindings':
      for (const task of run.tasks) if (task.id === achieved.task) task.reviewsShown = achieved.reviews;
      return;
    case 'land':
      recordLanding(turn, achieved.commit, achieved.landed);
      return;
    case 'tidyTask': {
      const task = findTask(run, achieved.task);
      if (!task) return;
      task.tidied = true;
      // The logs stay on the pull request; the run's file stays small.
      for (const attempt of task.attempts) {
        // Without one of its own, the final pull request shows it.
        if (task.pull) delete attempt.refinement;
        if (attempt.failure) attempt.failure.detail = '';
      }
      return;
    }
    case 'keepLesson':
      if (!run.learnt.some(({ task }) => task === achieved.learnt.task)) run.learnt.push(achieved.learnt);
      return;
    case 'tidyRun':
      if (run.end) run.end.tidied = true;
      return;
    case 'post':
      for (const { id, message } of run.outbox) {
        const isPlan = id === achieved.notice && message.kind === 'plan' && message.revision === run.consent.revision;
        if (isPlan) run.consent.shownAt = turn.now;
      }
      run.outbox = run.outbox.filter((notice) => notice.id !== achieved.notice);
      return;
    case 'openBoard':
    case 'writeCards':
      recordBoard(turn, achieved);
      return;
    case 'assign':
      for (const task of run.tasks)
        if (task.id === achieved.task) recordAssignment(turn, task, achieved.login, achieved.assigned);
      return;
    case 'unassign':
      run.relieved = run.relieved.filter(({ issue, login }) => issue !== achieved.issue || login !== achieved.login);
      return;
    case 'reopenIssue':
      if (run.closedEarly) run.closedEarly.reopened = true;
      return;
    case 'acknowledge':
    case 'closePull':
      return;
  }
}

function recordFailure(turn: Turn, { key, action, message, lasting }: Failed & { key: string }): void {
  const { run, now } = turn;
  if (!action) {
    if (lasting) raise(turn, message);
    return;
  }
  const intent = run.intents[key];
  if (!intent) return;
  const backOff = BACK_OFF_MS[intent.failures];
  if (!lasting && backOff !== undefined) {
    run.intents[key] = { ...intent, by: null, until: now + backOff, failures: intent.failures + 1, parked: false };
    return;
  }
  if (action.kind === 'openBoard' || action.kind === 'writeCards') {
    delete run.intents[key];
    recordBoardFailure(turn, message);
    return;
  }
  const instead = withoutIt(action);
  if (instead) {
    delete run.intents[key];
    record(turn, instead);
    return;
  }
  const mayPass = !lasting && intent.retryAt === undefined;
  run.intents[key] = { ...intent, by: null, parked: true, retryAt: mayPass ? now + OUTAGE_MS : null };
  raise(turn, message, mayPass ? FAILING : undefined);
}

/** An outage of GitHub's ends without anyone's help, so the run should not wait all night for a word. */
function unparkAfterOutage(turn: Turn): void {
  const due = Object.values(turn.run.intents).filter(({ retryAt }) => retryAt && retryAt <= turn.now);
  for (const intent of due) Object.assign(intent, { parked: false, until: 0, failures: 0, retryAt: null });
  if (due.length > 0 && !Object.values(turn.run.intents).some(({ retryAt }) => retryAt))
    raiseWhile(turn, FAILING, false);
}

/** A run can do without these. Above all, nothing may keep a cancelled run from ending. */
function withoutIt(action: Action): Achieved | null {
  switch (action.kind) {
    case 'moveBase':
      return { kind: 'moveBase', moved: false };
    case 'keepLesson':
      return { kind: 'keepLesson', learnt: { task: action.task, text: action.lesson.text, number: null } };
    case 'post':
      return { kind: 'post', notice: action.notice.id };
    case 'showFindings':
    case 'stopJob':
    case 'tidyRun':
    case 'unassign':
      return action;
    default:
      return null;
  }
}
