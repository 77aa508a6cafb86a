import { passesAll, resultFault } from '../accept.ts';
import type { Published } from '../effects.ts';
import { guardForPath } from '../guarded-paths.ts';
import type { Failure } from '../job.ts';
import { usefulUsd } from '../money.ts';
import { addTokens } from '../prices.ts';
import type { Guard, PlanResult, Result, Stop, TaskResult, VerifyResult, Work } from '../result.ts';
import { type CheckVerdict, FRESH_CARRY, findTask, isFinished, type JobRecord, type Run, type Task } from '../run.ts';
import { courtesy, intend, raise, setStatus, type Turn } from './turn.ts';

const MAX_RESTARTS = 3;
/** Each binary file is a request of its own, and writes are paced. */
const MS_PER_BLOB = 1500;

/** Takes in what became of each job. Work is published before it is recorded, so a crash loses neither. */
export function settleJobs(turn: Turn): void {
  for (const job of [...turn.run.jobs]) {
    const sighting = turn.seen.jobs.get(job.id);
    if (!sighting || job.workflowRun === null) continue;
    if (sighting.state === 'running') {
      if (turn.now <= job.deadline) continue;
      lose(turn, job, true, 'it was still not finished at its deadline');
      courtesy(turn, { kind: 'stopJob', job: job.id, workflowRun: job.workflowRun });
    } else if (sighting.state === 'lost') {
      lose(turn, job, sighting.started, sighting.why);
    } else {
      const { result } = sighting;
      const fault = resultFault(job, result, sighting.foreignHead);
      if (fault) lose(turn, job, true, `its result was refused: ${fault}`);
      else if (result.kind === 'plan' || !result.work) settle(turn, job, result, null);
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
  charge(turn.run, job, sighting.result);
  giveUp(turn, job, `The result of a ${job.kind} job was refused: ${published.refused}.`);
}

/** With no result to go by, a job is taken to have spent all that it could. */
export function charge(run: Run, job: JobRecord, result: Result | null): void {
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
  if (started) charge(turn.run, job, null);
  interrupt(turn, job, { reason: 'service', message: why });
}

function settle(turn: Turn, job: JobRecord, result: Result, published: Published | null): void {
  forget(turn.run, job);
  charge(turn.run, job, result);
  if (result.kind === 'plan') settlePlan(turn, result);
  else if (result.kind === 'task') settleTask(turn, job, result, published);
  else settleVerify(turn, job, result, published);
  if (result.stop) interrupt(turn, job, result.stop);
}

/** The job ended early through no fault of the work, so it costs no attempt. */
function interrupt(turn: Turn, job: JobRecord, stop: Stop): void {
  const task = taskOf(turn.run, job);
  if (task && task.status !== 'running') return;
  if (task) setStatus(turn, task, 'waiting');
  const { carry } = task ?? turn.run;
  if (stop.reason === 'blocked') {
    raise(turn, stop.message);
  } else if (stop.reason === 'allowance') {
    // A planner saves nothing, so it would only run short again on the same money.
    const again = job.kind === 'plan' ? job.allowanceUsd + usefulUsd(job.settings.model.price) : 0;
    carry.floorUsd = Math.max(stop.neededUsd, again);
    carry.wantsUsd = job.allowanceUsd * 2;
  } else if (++carry.restarts >= MAX_RESTARTS) {
    const why = stop.reason === 'time' ? 'it ran out of time' : stop.message;
    giveUp(turn, job, `${MAX_RESTARTS} ${job.kind} jobs ended early. The last one: ${why}`);
  }
}

function giveUp(turn: Turn, job: JobRecord, why: string): void {
  const task = taskOf(turn.run, job);
  if (!task) raise(turn, why);
  else if (!isFinished(task)) setStatus(turn, task, 'escalated', why);
}

function settlePlan(turn: Turn, { plan, failure, stop }: PlanResult): void {
  const { run, now } = turn;
  if (stop) return;
  if (!plan) {
    const why = failure ? `${failure.headline} ${failure.detail}`.trim() : 'It gave no reason.';
    raise(turn, `The planner made no usable plan. ${why}\n\nTo steer it, type \`/orchestrate retry <guidance>\`.`);
    return;
  }
  run.plan = { summary: plan.summary, contract: plan.contract };
  run.carry = { ...FRESH_CARRY };
  run.tasks = plan.tasks.map((planned) => ({
    ...planned,
    needs: [...new Set(planned.needs)],
    status: 'waiting',
    statusSince: now,
    attempts: [],
    failures: 0,
    carry: { ...FRESH_CARRY },
    guidance: [],
    costUsd: 0,
    commit: null,
    checks: [],
    passedOn: null,
    guarded: [],
    workflowPatch: null,
    note: null,
    issue: null,
    linked: planned.needs.length === 0,
    pull: null,
    tidied: false,
  }));
}

function settleTask(turn: Turn, job: JobRecord, result: TaskResult, published: Published | null): void {
  const task = taskOf(turn.run, job);
  // A person may have merged its pull request while the job ran.
  if (task?.status !== 'running') return;
  const { attempts, work, stop } = result;
  task.attempts.push(...attempts);
  task.failures += attempts.filter((attempt) => attempt.failure).length;
  task.workflowPatch = result.workflowPatch ?? task.workflowPatch;
  if (published && 'asideOn' in published) {
    const note = `Someone pushed to its branch while it ran, and the two conflict. The agent's work is on \`${published.asideOn}\`.`;
    setStatus(turn, task, 'escalated', note);
    return;
  }
  const checked = work ? passesAll(job.settings.checks, work) : result.workflowPatch !== null;
  const passed = !stop && attempts.at(-1)?.failure === null && checked;
  if (work && published && 'commit' in published) {
    task.commit = published.commit;
    task.checks = verdicts(work);
    task.passedOn = passed && !('mergedWithPush' in published) ? work.head : null;
  }
  task.guarded = guardsOf(result);
  if (passed) setStatus(turn, task, task.guarded.length > 0 || task.workflowPatch ? 'held' : 'passed');
  else if (!stop || isOutOfAttempts(turn.run, task)) setStatus(turn, task, 'escalated');
}

/** The worker's list, and the plain rule on paths applied again here, where the result is not trusted. */
function guardsOf({ guarded, work }: TaskResult): Guard[] {
  const byPath = work?.changes.flatMap((change) => guardForPath(change.path) ?? []) ?? [];
  return [...new Map([...byPath, ...guarded].map((guard) => [guard.path, guard])).values()].slice(0, 100);
}

function settleVerify(turn: Turn, job: JobRecord, result: VerifyResult, published: Published | null): void {
  const { run } = turn;
  const { work, accepted, rejected, stop } = result;
  if (job.kind !== 'verify' || stop) return;
  if (!work && rejected.length === 0) {
    interrupt(turn, job, { reason: 'service', message: 'it checked nothing' });
    return;
  }
  run.carry = { ...FRESH_CARRY };
  for (const { task: id, failure } of rejected) {
    const task = findTask(run, id);
    if (task?.status === 'passed') sendBack(turn, task, failure);
  }
  if (!work || !published || !('commit' in published)) return;
  if (accepted.length === 0) {
    run.checked = { commit: work.head, passed: passesAll(job.settings.checks, work), checks: verdicts(work) };
    if (!run.checked.passed) {
      const failed = run.checked.checks.filter((check) => check.outcome !== 'passed').map((check) => check.name);
      raise(turn, `\`${run.branch}\` fails its checks (${failed.join(', ')}) at ${work.head}. Push a fix to it.`);
    }
    return;
  }
  const tasks = job.candidates.filter(({ task }) => accepted.includes(task));
  // If one was skipped meanwhile, the tree holds work that is no longer wanted.
  if (tasks.every(({ task }) => findTask(run, task)?.status === 'passed')) {
    run.landing = { commit: published.commit, tasks, checks: verdicts(work) };
  }
}

/** A conflict is nobody's mistake and costs no attempt. It cannot recur unless the branch moves again. */
function sendBack(turn: Turn, task: Task, failure: Failure): void {
  const last = task.attempts.at(-1);
  if (last) last.failure = failure;
  if (failure.kind !== 'conflict') task.failures++;
  task.passedOn = null;
  setStatus(turn, task, isOutOfAttempts(turn.run, task) ? 'escalated' : 'waiting');
}

function isOutOfAttempts(run: Run, task: Task): boolean {
  return task.failures >= (run.settings?.attempts ?? 0);
}

function verdicts(work: Work): CheckVerdict[] {
  return work.checks.map(({ name, outcome }) => ({ name, outcome }));
}
