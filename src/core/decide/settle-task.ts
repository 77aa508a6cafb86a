import { checksOfTask } from '../job/browser.ts';
import { passesAll } from '../job/checks.ts';
import type { Failure } from '../job/failures.ts';
import { isApproved, standing } from '../job/handoff.ts';
import type { Guard, TaskResult } from '../job/result.ts';
import { guardForPath } from '../repository/guarded-paths.ts';
import { typed } from '../retries/classify.ts';
import { afterFailure } from '../retries/strategies.ts';
import { findTask, isGuarded, isLone, type JobRecord, planFileOf, type Run, type Task } from '../run/run.ts';
import { courseOf } from '../run/tasks.ts';
import { ranPresentChecks, verdicts } from './accept.ts';
import type { Published } from './effects.ts';
import { setStatus, type Turn, tell } from './turn.ts';

/** Enough for every role of a long flow, and it keeps the run's file small. */
const HANDOFFS_KEPT = 16;
const FOLLOW_UPS_KEPT = 3;

export function settleTask(turn: Turn, job: JobRecord, result: TaskResult, published: Published | null): void {
  const { run } = turn;
  const task = job.kind === 'task' ? findTask(run, job.task) : undefined;
  // A person may have merged its pull request while the job ran.
  if (task?.status !== 'running') return;
  recordHistory(task, result);
  if (published && 'asideOn' in published) {
    const note = `Someone pushed to its branch while it ran, and the two conflict. The agent's work is on \`${published.asideOn}\`.`;
    setStatus(turn, task, 'escalated', note);
    return;
  }
  const { work, stop, conclusion } = result;
  Object.assign(task, {
    progress: result.progress,
    conclusion,
    guarded: guardsOf(result).filter(({ path }) => path !== planFileOf(run)),
  });
  task.understood = result.understood ?? task.understood;
  task.followUps = [...new Map([...task.followUps, ...result.followUps].map((one) => [one.title, one])).values()].slice(
    -FOLLOW_UPS_KEPT,
  );
  task.proof = result.proof ?? task.proof;
  task.sensitive = result.sensitive ?? task.sensitive;
  task.workflowPatch = result.workflowPatch ?? task.workflowPatch;
  const passed = hasPassed(run, job, task, result);
  if (work && published && 'commit' in published) {
    task.commit = published.commit;
    task.checks = verdicts(work);
    const names = work.checks.flatMap(({ screenshots = [] }) => screenshots);
    if (names.length > 0 && job.workflowRun !== null) task.screenshots = { workflowRun: job.workflowRun, names };
    task.diff = result.diff;
    task.passedOn = passed && ranPresentChecks(run, job) && !('mergedWithPush' in published) ? work.head : null;
  }

  if (passed && (isGuarded(task) || (work && run.settings.land === 'review'))) setStatus(turn, task, 'held');
  else if (passed) setStatus(turn, task, work ? 'passed' : 'done');
  // With other tasks at stake, a model's word alone does not drop one.
  else if ((conclusion?.kind === 'cannot_reproduce' || conclusion?.kind === 'already_fixed') && isLone(run)) {
    setStatus(turn, task, 'skipped', conclusion.kind.replace('_', ' '));
  } else if (!stop || isOutOfTries(run, task)) setStatus(turn, task, 'escalated');
}

function recordHistory(task: Task, { attempts, reviews, handoffs }: TaskResult): void {
  task.attempts.push(...attempts.map((one) => ({ ...one, failure: one.failure && typed(one.failure) })));
  task.failures += attempts.filter((attempt) => attempt.failure).length;
  task.reviews.push(...reviews);
  task.rejections += reviews.filter((review) => !isApproved(review)).length;
  const [last, verdict] = [task.attempts.at(-1), reviews.at(-1)?.rejection?.decision];
  // Passing the checks did not complete it after all.
  if (last && !last.failure && verdict?.next === 'escalate') last.decision = verdict;
  task.handoffs = [...task.handoffs, ...handoffs].slice(-HANDOFFS_KEPT);
}

/** The worker's word, held against the facts that it brought. */
function hasPassed(run: Run, job: JobRecord, task: Task, { passed, stop, work, workflowPatch }: TaskResult): boolean {
  if (!passed || stop) return false;
  if (work ? !passesAll(checksOfTask(job.checks, task), work) : !task.closing && workflowPatch === null) return false;
  const { steps, testsFirst } = courseOf(run, task);
  const word = standing(task.reviews);
  const judges = (steps.at(-1) ?? []).filter(
    (role) => role !== 'worker' && role !== 'debugger' && !run.flow.writers.includes(role),
  );
  const allSpoke = judges.every((judge) => word.verdicts.some(({ role }) => role === judge));
  return allSpoke && isApproved(word) && (!testsFirst || task.proof !== null);
}

/** The worker's list, and the plain rule on paths applied again here, where the result is not trusted. */
function guardsOf({ guarded, work }: TaskResult): Guard[] {
  // On a resumed branch the changes are against its own last commit, and may well take a guarded one back.
  const changes = work && work.parents[0] === work.head ? work.changes : [];
  const byPath = changes.flatMap((change) => guardForPath(change.path) ?? []);
  return [...new Map([...byPath, ...guarded].map((guard) => [guard.path, guard])).values()].slice(0, 100);
}

/** A conflict is nobody's mistake and costs no attempt. It cannot recur unless the branch moves again. */
export function sendBack(turn: Turn, task: Task, found: Failure): void {
  const failure = typed(found);
  if (task.person) {
    task.attempts.push({ summary: `The pull request of ${task.person.login}.`, failure });
    setStatus(turn, task, 'waiting');
    tell(turn, { kind: 'returned', task: task.id });
    return;
  }
  if (failure.kind !== 'conflict') task.failures++;
  const { lesson: _unproven, ...last } = task.attempts.pop() ?? { summary: '', lesson: undefined };
  const attemptsLeft = turn.run.settings.attempts - task.failures;
  const decision = afterFailure(failure, { earlier: task.attempts, attemptsLeft, changed: null });
  task.attempts.push({ ...last, failure, decision });
  task.passedOn = null;
  setStatus(turn, task, isOutOfTries(turn.run, task) ? 'escalated' : 'waiting');
}

function isOutOfTries({ settings }: Run, task: Task): boolean {
  return task.failures >= settings.attempts || task.rejections >= settings.rounds;
}
