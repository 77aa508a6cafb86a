import { passesAll } from '../job/checks.ts';
import { addTokens, NO_TOKENS } from '../job/prices.ts';
import type { PlanResult, Result, ReviewResult, Stop, VerifyResult } from '../job/result.ts';
import { billedMinutes } from '../run/minutes.ts';
import { usefulUsd } from '../run/money.ts';
import { FRESH_CARRY, findTask, isFinished, isPlanDue, type JobRecord, type Run, type Task } from '../run/run.ts';
import { adoptPlan } from '../run/tasks.ts';
import { ranPresentChecks, resultFault, verdicts } from './accept.ts';
import { adoptProposal, noteChecks } from './checks.ts';
import { settleFinish } from './closing.ts';
import type { Published } from './effects.ts';
import { dispatchTimeOf } from './jobs.ts';
import { sendBack, settleTask } from './settle-task.ts';
import { courtesy, intend, raise, setStatus, type Turn, tell } from './turn.ts';

/** The last of these is left to the sweep. */
const OUTAGE_PAUSES_MS = [20_000, 180_000, 1_800_000];
/** Above the waves of an outage, so that only a fault of its own escalates a task. */
const MAX_RESTARTS = 5;
/** A worker hands in its work after 110 minutes, so a runner that has said nothing by now is gone. */
const SILENT_MS = 135 * 60_000;
/** Each binary file is a request of its own, and writes are paced. */
const MS_PER_BLOB = 1500;

const NO_CHECKS =
  'No checks were found, and the planner proposed none. Work that nothing checks never lands, so name yours in `.github/orchestrate.yml`, as in `checks: { test: make test }`.';

/** Takes in what became of each job. Work is published before it is recorded, so a crash loses neither. */
export function settleJobs(turn: Turn): void {
  for (const job of [...turn.run.jobs]) {
    const sighting = turn.seen.jobs.get(job.id);
    if (!sighting || job.workflowRun === null) continue;
    if (sighting.state === 'running') {
      const { since } = sighting;
      if (turn.now <= Math.min(job.deadline, (since ?? Infinity) + SILENT_MS)) continue;
      lose(
        turn,
        job,
        since !== null,
        since === null ? 'no runner took it up' : 'it was still not finished at its deadline',
      );
      courtesy(turn, { kind: 'stopJob', job: job.id, workflowRun: job.workflowRun });
    } else if (sighting.state === 'lost') {
      lose(turn, job, sighting.started, sighting.why);
    } else if (sighting.state === 'interrupted') {
      requeue(turn, job, sighting.costUsd);
    } else {
      const { result } = sighting;
      const fault = resultFault(job, result, sighting.foreignHead);
      if (fault) lose(turn, job, true, `its result was refused: ${fault}`);
      else if (!('work' in result) || !result.work || isNeedless(turn.run, job)) settle(turn, job, result, null);
      else {
        const task = job.kind === 'task' ? job.task : null;
        const accepted = result.kind === 'verify' ? result.accepted : [];
        const blobs = result.work.changes.filter((change) => change.kind === 'binary').length;
        const action = { kind: 'publish', job: job.id, task, accepted, work: result.work } as const;
        intend(turn, `publish:${job.id}`, action, blobs * MS_PER_BLOB);
      }
    }
  }
}

export function settlePublished(turn: Turn, id: string, published: Published): void {
  const job = turn.run.jobs.find((other) => other.id === id);
  const sighting = turn.seen.jobs.get(id);
  if (!job || sighting?.state !== 'finished' || turn.run.end) return;
  if (!('refused' in published)) {
    settle(turn, job, sighting.result, published);
    return;
  }
  // Another job would only be refused in the same way.
  forget(turn.run, job);
  charge(turn, job, sighting.result);
  giveUp(turn, job, `The result of a ${job.kind} job was refused: ${published.refused}.`);
}

/** With no result to go by, a job is taken to have spent all that it could. */
export function charge(
  { run, now }: Turn,
  job: JobRecord,
  result: (Pick<Result, 'costUsd' | 'tokens'> & { seconds?: number }) | null,
): void {
  const sinceDispatch = Math.min((now - dispatchTimeOf(job)) / 1000, job.minutes * 60);
  run.spend.minutes += billedMinutes(result?.seconds || sinceDispatch);
  const usd = result?.costUsd ?? job.allowanceUsd;
  run.spend.usd += usd;
  if (result) run.spend.tokens = addTokens(run.spend.tokens, result.tokens);
  else run.spend.assumedUsd += usd;
  const task = taskOf(run, job);
  if (task) task.costUsd += usd;
}

function taskOf(run: Run, job: JobRecord): Task | undefined {
  return job.kind === 'task' ? findTask(run, job.task) : undefined;
}

function forget(run: Run, job: JobRecord): void {
  run.jobs = run.jobs.filter((other) => other.id !== job.id);
  delete run.intents[`publish:${job.id}`];
}

function lose(turn: Turn, job: JobRecord, started: boolean, why: string): void {
  forget(turn.run, job);
  if (started) charge(turn, job, null);
  interrupt(turn, job, { reason: 'service', message: why });
}

function requeue(turn: Turn, job: JobRecord, costUsd: number): void {
  forget(turn.run, job);
  charge(turn, job, { costUsd, tokens: NO_TOKENS });
  const task = taskOf(turn.run, job);
  if (task?.status === 'running') setStatus(turn, task, 'waiting');
}

/** A person did the task while its job ran. */
function isNeedless(run: Run, job: JobRecord): boolean {
  const task = taskOf(run, job);
  return task !== undefined && isFinished(task);
}

function settle(turn: Turn, job: JobRecord, result: Result, published: Published | null): void {
  forget(turn.run, job);
  charge(turn, job, result);
  noteChecks(turn, job, result);
  if (result.kind === 'plan') settlePlan(turn, job, result);
  else if (result.kind === 'review') settleReview(turn, job, result);
  else if (result.kind === 'task') settleTask(turn, job, result, published);
  else if (result.kind === 'verify') settleVerify(turn, job, result, published);
  else if (!settleFinish(turn, job, result, published)) {
    interrupt(turn, job, { reason: 'service', message: 'it left a closing round unplayed' });
    return;
  }
  if (result.stop) interrupt(turn, job, result.stop);
  else turn.run.outage = null;
}

/** The job ended early through no fault of the work, so it costs no attempt. */
function interrupt(turn: Turn, job: JobRecord, stop: Stop): void {
  const task = taskOf(turn.run, job);
  if (task && task.status !== 'running') return;
  if (task) setStatus(turn, task, 'waiting');
  const { carry } = task ?? turn.run;
  if (stop.reason === 'red_base') {
    // Without the failures there would be nothing to show, and the job would only be started again.
    if (!turn.run.redBase && ranPresentChecks(turn.run, job)) raise(turn, 'The checks fail on the base.');
  } else if (stop.reason === 'blocked') {
    raise(turn, stop.message);
  } else if (stop.reason === 'allowance') {
    // Only a task saves a turn that was cut short, so any other job might only run short again on the same money.
    const again = task ? 0 : job.allowanceUsd + usefulUsd(turn.run);
    carry.floorUsd = Math.max(stop.neededUsd, again);
    carry.wantsUsd = job.allowanceUsd * 2;
  } else {
    const why = stop.reason === 'time' ? 'it ran out of time' : stop.message;
    if (stop.reason === 'service') backOff(turn, why);
    if (++carry.restarts >= MAX_RESTARTS)
      giveUp(turn, job, `${MAX_RESTARTS} ${job.kind} jobs ended early. The last one: ${why}`);
  }
}

/** An outage meets every job alike, so the whole run waits, and a person hears of it once. */
function backOff(turn: Turn, why: string): void {
  const { run, now } = turn;
  if (run.outage && now < run.outage.until) return;
  const waves = (run.outage?.waves ?? 0) + 1;
  const pause = OUTAGE_PAUSES_MS[waves - 1];
  run.outage = { waves, until: now + (pause ?? 0), why };
  if (pause === undefined)
    raise(turn, `Jobs keep ending early, through no fault of the work. The last one: ${why}`, 'outage');
}

function giveUp(turn: Turn, job: JobRecord, why: string): void {
  const task = taskOf(turn.run, job);
  if (!task) raise(turn, why);
  else if (!isFinished(task)) setStatus(turn, task, 'escalated', why);
}

function settlePlan(turn: Turn, job: JobRecord, { plan, proposal, failure, stop }: PlanResult): void {
  if (stop) return;
  const wasDue = isPlanDue(turn.run);
  const lacksChecks = job.checks.length === 0 && turn.run.settings.work.checks.length === 0;
  if (lacksChecks && proposal && (plan || !wasDue)) {
    // A given plan is first shown with its first proposal.
    if (!wasDue && turn.run.consent.shownAt !== null) turn.run.consent.revision++;
    adoptProposal(turn.run, proposal);
  } else if (lacksChecks && (plan || !wasDue)) {
    raise(turn, failure ? `${NO_CHECKS}\n\n${failure.headline} ${failure.detail.slice(0, 500)}` : NO_CHECKS);
  }
  if (!wasDue) return;
  if (plan) {
    const before = new Map(turn.run.tasks.map((task) => [task.id, task]));
    adoptPlan(turn.run, plan, turn.now);
    for (const task of turn.run.tasks) {
      if (task.issue && !task.dropped && before.get(task.id) !== task) tell(turn, { kind: 'revised', task: task.id });
    }
    return;
  }
  const why = failure?.detail || 'It gave no reason.';
  raise(
    turn,
    `The ${turn.run.flow.lead} made no usable plan. ${why}\n\nType \`/orchestrate retry <guidance>\` to steer it. The pattern \`single\` and a plan file need no planner.`,
  );
}

function settleReview(turn: Turn, job: JobRecord, { handoffs, review, answers, stop }: ReviewResult): void {
  turn.run.answers = answers;
  if (stop) return;
  if (review) turn.run.report = { handoffs, review };
  else interrupt(turn, job, { reason: 'service', message: 'it reviewed nothing' });
}

function settleVerify(turn: Turn, job: JobRecord, result: VerifyResult, published: Published | null): void {
  const { run } = turn;
  const { work, accepted, rejected, stop } = result;
  if (job.kind !== 'verify' || stop || !ranPresentChecks(run, job)) return;
  if (!work && rejected.length === 0) {
    interrupt(turn, job, { reason: 'service', message: 'it checked nothing' });
    return;
  }
  run.carry = { ...FRESH_CARRY };
  for (const { task: id, failure } of rejected) {
    const task = findTask(run, id);
    // A person may have pushed again since.
    const isStale = task?.person && !job.candidates.some(({ commit }) => commit === task.commit);
    if (task?.status === 'passed' && !isStale) sendBack(turn, task, failure);
  }
  if (!work || !published || !('commit' in published)) return;
  if (accepted.length === 0) {
    run.checked = { commit: work.head, passed: passesAll(job.checks, work), checks: verdicts(work) };
    return;
  }
  const tasks = job.candidates.filter(({ task }) => accepted.includes(task));
  run.landing = { commit: published.commit, tasks, checks: verdicts(work) };
}
