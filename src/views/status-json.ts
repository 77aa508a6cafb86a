import { isApproved, type Review } from '../core/job/handoff.ts';
import { closingFindings, closingJudges, criteriaJudge } from '../core/run/closing-rounds.ts';
import { holderOf } from '../core/run/holders.ts';
import { budgetOf, reservedUsd } from '../core/run/money.ts';
import { recommend } from '../core/run/recommendation.ts';
import { isFinished, isGreen, iterationOf, type JobRecord, type Run, type Task, taskBranch } from '../core/run/run.ts';
import { type ConflictRisk, conflictRisks } from './conflict-risk.ts';
import { isLoopComplete, pendingBySource } from './loop.ts';
import { type Aim, asTyped } from './plain.ts';
import { policyEvents } from './policy-events.ts';
import { phaseOf } from './status.ts';
import { holdersOf, lastActivityOf, shareOf } from './status-detail.ts';
import { waitsOf } from './waits.ts';

const RECENT_HANDOFFS = 10;

/** Where a job is, and what it has spent so far, where the host can tell. */
export interface JobWhereabouts {
  worktree?: string | null;
  runner?: string;
  log?: string;
  costUsd?: number;
  lastActivityAt?: number | null;
}

/** What the host knows of a run besides its state. */
export interface Surroundings {
  aim: Aim;
  /** No process drives this local run. */
  isStopped: boolean;
  /** Its base holds a finished local run's work. */
  isMerged?: boolean;
  seededPaths: string[];
  reportPath: string | null;
  whereIs(job: JobRecord): JobWhereabouts;
}

export function statusOf(run: Run, { isStopped }: Pick<Surroundings, 'isStopped'>): string {
  const phase = phaseOf(run);
  return phase === 'working' && isStopped ? 'interrupted' : phase;
}

/** With what running jobs have spent so far. */
export function costOf(run: Run, { whereIs }: Surroundings): number {
  return (run.end ? [] : run.jobs).reduce((sum, job) => sum + (whereIs(job).costUsd ?? 0), run.spend.usd);
}

/** A run in the list of runs. */
export function runSummary(run: Run, around: Surroundings) {
  const times = [
    run.start.at,
    run.end?.at,
    run.ready?.at,
    run.consent.shownAt,
    ...run.tasks.map((task) => task.statusSince),
  ];
  const latest = Math.max(
    ...[...times, ...run.jobs.map((job) => around.whereIs(job).lastActivityAt)].map((at) => at ?? 0),
  );
  return {
    run: run.issue.number,
    title: run.issue.title,
    status: statusOf(run, around),
    recommendation: recommend(run),
    branch: run.flow.changesCode ? run.branch : null,
    costUsd: rounded(costOf(run, around)),
    budgetUsd: budgetOf(run),
    startedAt: timeOf(run.start.at),
    lastActivityAt: timeOf(latest),
  };
}

/** The whole control plane, for `run --json` and `status --json`. */
export function statusJson(run: Run, around: Surroundings) {
  const handoffs = [
    ...(run.report?.handoffs ?? []).map((handoff) => ({ task: null, ...handoff })),
    ...run.tasks
      .toSorted((a, b) => a.statusSince - b.statusSince)
      .flatMap((task) => task.handoffs.map((handoff) => ({ task: task.id, ...handoff }))),
  ];
  return {
    ...runSummary(run, around),
    base: run.base,
    baseCommit: run.baseCommit,
    head: run.gate.head,
    pullRequest: run.finalPull?.number ?? null,
    flow: run.flow.name,
    pattern: run.pattern?.name ?? null,
    source: run.source,
    reservedUsd: rounded(reservedUsd(run)),
    tokens: run.spend.tokens,
    iteration: iterationOf(run),
    done: shareOf(run),
    pending: pendingBySource(run),
    loop: run.loop && {
      maxIterations: run.loop.countsFrom + run.loop.maxIterations,
      taskFile: run.loop.taskFile,
      promise: run.loop.promise,
      complete: isLoopComplete(run),
    },
    tasks: run.tasks.map((task) => taskJson(run, task)),
    holders: holdersJson(run),
    history: run.history.map(({ at, who, what }) => ({ at: timeOf(at), who, what })),
    closing: run.flow.changesCode && run.end?.how !== 'empty' ? closingJson(run) : null,
    workers: workersOf(run, around),
    seededPaths: around.seededPaths,
    handoffs: handoffs.slice(-RECENT_HANDOFFS),
    waiting: waitsOf(run).map(({ otherwise, ...wait }) => ({
      ...wait,
      command: asTyped(wait.command, around.aim),
      otherwise: otherwise ? asTyped(otherwise, around.aim) : null,
    })),
    forPerson: run.forPerson,
    gate: { open: run.flow.changesCode ? run.gate.open : [], checks: run.checked?.checks ?? [] },
    outage: run.outage && { until: timeOf(run.outage.until), why: run.outage.why },
    policyEvents: policyEvents(run),
    review: run.report?.review ?? null,
    report: around.reportPath,
  };
}

function taskJson(run: Run, task: Task) {
  const { id, title, status, attempts, needs, closing, costUsd, note, issue, pull, origin, understood, followUps } =
    task;
  return {
    ...{ id, title, status, attempts: attempts.length, needs, closing, costUsd: rounded(costUsd), note },
    ...{ origin, understood, followUps },
    holder: task.jobs > 0 || task.person || task.agent ? holderOf(run, task) : null,
    lastFailure: attempts.at(-1)?.failure?.headline ?? null,
    issue: issue?.number ?? null,
    pullRequest: pull?.number ?? null,
  };
}

function holdersJson(run: Run) {
  return holdersOf(run).map((holder) => {
    const { name, kind, tasks } = holder;
    const at = lastActivityOf(run, holder);
    return {
      ...{ name, kind },
      holds: tasks.filter((task) => !isFinished(task)).map(({ id }) => id),
      finished: tasks.filter(isFinished).map(({ id }) => id),
      costUsd: rounded(tasks.reduce((sum, task) => sum + task.costUsd, 0)),
      lastActivityAt: at ? timeOf(at) : null,
    };
  });
}

/** The four rounds, as they stand on the present head. */
function closingJson(run: Run) {
  const { merged, repairs } = run.closing;
  const judged = run.closing.judged?.head === run.gate.head ? run.closing.judged : null;
  const standing = (isPlayed: boolean, review: Review | null | undefined): string => {
    if (!isPlayed) return 'not played';
    return review ? (isApproved(review) ? 'passed' : 'failed') : 'open';
  };
  return {
    checks: merged?.head === run.gate.head || isGreen(run) ? 'passed' : 'open',
    criteria: standing(criteriaJudge(run) !== null, judged?.criteria),
    review: standing(closingJudges(run).length > 0, judged?.review),
    sources: isGreen(run) ? 'passed' : 'open',
    findings: judged ? closingFindings(run) : [],
    repairs,
    acceptedBy: judged?.acceptedBy ?? null,
  };
}

/** One for each task that has begun, and one for each other job that runs. */
function workersOf(run: Run, { whereIs, isStopped }: Surroundings) {
  const riskOf = conflictRisks(run);
  const worker = (job: JobRecord | undefined, task: Task | null) => {
    const { worktree = null, runner = null, log = null, costUsd = 0, lastActivityAt } = job ? whereIs(job) : {};
    const diff = task?.diff ?? [];
    const sum = (side: 'added' | 'removed'): number => diff.reduce((total, change) => total + change[side], 0);
    const noRisk: ConflictRisk = { level: 'none', with: [], files: [] };
    const at = lastActivityAt ?? task?.statusSince;
    return {
      kind: job?.kind ?? 'task',
      task: task?.id ?? null,
      job: job?.id ?? null,
      status: job && isStopped ? 'interrupted' : (task?.status ?? 'running'),
      // A task's own branch goes when it lands.
      branch: task && (!isFinished(task) || task.status === 'skipped') ? taskBranch(run, task) : run.branch,
      ...{ worktree, runner, log },
      diff: { files: diff.length, added: sum('added'), removed: sum('removed') },
      conflictRisk: task ? riskOf(task) : noRisk,
      costUsd: rounded((task?.costUsd ?? 0) + costUsd),
      lastActivityAt: at ? timeOf(at) : null,
    };
  };
  const jobOf = (task: Task) => run.jobs.find((job) => job.kind === 'task' && job.task === task.id);
  return [
    ...run.tasks.filter((task) => task.jobs > 0).map((task) => worker(jobOf(task), task)),
    ...run.jobs.filter((job) => job.kind !== 'task').map((job) => worker(job, null)),
  ];
}

function timeOf(at: number): string {
  return new Date(at).toISOString();
}

function rounded(usd: number): number {
  return Number(usd.toFixed(6));
}
