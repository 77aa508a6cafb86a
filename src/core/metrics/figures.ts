import { type Digest, FATES, type Fate, type TaskDigest } from './digest.ts';
import { groupsOf, type Rate, rateOf, spreadOf, sum } from './tally.ts';
import { REWORKS, type Rework } from './trail.ts';

/** Every run that could be read, newest first, and what is wrong with each of the others. */
export interface History {
  runs: Digest[];
  damaged: string[];
}

/** Later attempts share its row. */
export const LAST_ATTEMPT_ROW = 6;

export type Figures = ReturnType<typeof figuresOf>;
export type Cost = ReturnType<typeof costOf>;
export type Group = Figures['byFlow'][number];

export function figuresOf({ runs, damaged }: History) {
  const tasks = tasksOf(runs);
  const attempts = tasks.flatMap((task) => task.attempts.map((one, index) => ({ ...one, number: index + 1 })));
  const setbacks = tasks.flatMap((task) => task.setbacks);
  const worked = runs.flatMap((run) => run.tasks.map((task) => ({ run, task })));
  const settled = runs.filter(isSettled);
  return {
    runs: { total: runs.length, damaged: damaged.length, ...countEach(FATES, runs, (run, fate) => run.fate === fate) },
    tasks: tasks.length,
    ...taskRates(tasks),
    attempts: groupsOf(attempts, ({ number }) => Math.min(number, LAST_ATTEMPT_ROW))
      .sort(([a], [b]) => a - b)
      .map(([attempt, all]) => ({
        attempt,
        passed: rateOf(all, ({ passed }) => passed),
        agentSeconds: spreadOf(all.map(({ agentSeconds }) => agentSeconds)),
        checkSeconds: spreadOf(all.map(({ checkSeconds }) => checkSeconds)),
      })),
    failures: groupsOf(setbacks, ({ type }) => type).map(([type, all]) => ({
      type,
      count: all.length,
      mended: rateOf(
        all.filter(({ mended }) => mended !== null),
        ({ mended }) => mended,
      ),
    })),
    complete: completeHeld(runs),
    cost: { ...costOfRuns(runs), assumedUsd: sum(settled.map((run) => (run.costUsd === null ? 0 : run.assumedUsd))) },
    byFlow: groupsOf(runs, (run) => (run.changesCode ? run.flow : null)).map(([name, all]) => ({
      name,
      ...taskRates(tasksOf(all)),
      cost: costOfRuns(all),
    })),
    byAgent: groupsOf(worked, ({ task }) => task.agent).map(([name, all]) => ({
      name,
      ...taskRates(all.map(({ task }) => task)),
      cost: costOf(
        all
          .filter(({ run }) => isSettled(run))
          .map(({ run, task }) => ({ usd: task.costUsd, merged: mergedAmong(run, [task]) })),
      ),
    })),
    leftOut: {
      untypedFailures: setbacks.filter(({ type }) => type === null).length,
      untimedAttempts: attempts.filter((one) => one.agentSeconds === null || one.checkSeconds === null).length,
      tasksWithoutEscalationRecord: tasks.filter(({ escalated }) => escalated === null).length,
      tasksUnderWay: tasks.filter((task) => task.escalated !== null && !hasOutcome(task)).length,
      runsWithoutReworkRecord: settled.filter((run) => run.wasGreen && run.rework === null).length,
      runsMergedBeforeGreen: runs.filter((run) => run.fate === 'merged' && !run.wasGreen).length,
      runsAwaitingMerge: runs.filter((run) => run.wasGreen && !isSettled(run)).length,
      unsettledRuns: runs.filter((run) => run.changesCode && !isSettled(run)).length,
      unpricedRuns: settled.filter(({ costUsd }) => costUsd === null).length,
    },
  };
}

function tasksOf(runs: readonly Digest[]): TaskDigest[] {
  return runs.flatMap((run) => run.tasks.filter(({ agent }) => agent !== null));
}

/** It was to change code, and whether that is merged will not change any more. */
function isSettled({ fate, changesCode }: Digest): boolean {
  return changesCode && !(['open', 'unmerged'] as Fate[]).includes(fate);
}

function hasOutcome({ escalated, status }: TaskDigest): boolean {
  return escalated === true || status === 'done' || status === 'skipped';
}

function taskRates(tasks: readonly TaskDigest[]): { firstAttempt: Rate; escalation: Rate } {
  const firsts = tasks.flatMap(({ attempts }) => attempts.slice(0, 1));
  const known = tasks.filter((task) => task.escalated !== null && hasOutcome(task));
  return { firstAttempt: rateOf(firsts, (one) => one.passed), escalation: rateOf(known, (one) => one.escalated) };
}

function completeHeld(runs: readonly Digest[]) {
  const lastStart = new Map<number, number>();
  for (const { issue, startedAt, changesCode } of runs) {
    if (changesCode) lastStart.set(issue, Math.max(startedAt, lastStart.get(issue) ?? 0));
  }
  const judged = runs.flatMap((run) => {
    if (!run.wasGreen || !isSettled(run) || run.rework === null) return [];
    // A run is archived at its merge, so a reopening after that shows only as another run on its issue.
    const later: Rework[] = run.startedAt < (lastStart.get(run.issue) ?? 0) ? ['reopened'] : [];
    return { reasons: run.fate === 'merged' ? [...run.rework, ...later] : ['abandoned'] };
  });
  return {
    held: rateOf(judged, ({ reasons }) => reasons.length === 0),
    ...countEach([...REWORKS, 'abandoned'], judged, ({ reasons }, reason) => reasons.includes(reason)),
  };
}

function countEach<Key extends string, Item>(
  keys: readonly Key[],
  items: readonly Item[],
  holds: (item: Item, key: Key) => boolean,
): Record<Key, number> {
  const counts = keys.map((key) => [key, items.filter((item) => holds(item, key)).length]);
  return Object.fromEntries(counts) as Record<Key, number>;
}

function mergedAmong({ fate }: Digest, tasks: readonly TaskDigest[]): number {
  return fate === 'merged' ? tasks.filter(({ delivered }) => delivered).length : 0;
}

function costOfRuns(runs: readonly Digest[]): Cost {
  return costOf(runs.filter(isSettled).map((run) => ({ usd: run.costUsd, merged: mergedAmong(run, run.tasks) })));
}

/** Money that bought no merge still counts: it is part of the price of those that it did buy. */
function costOf(items: readonly { usd: number | null; merged: number }[]) {
  const priced = items.flatMap(({ usd, merged }) => (usd === null ? [] : { usd, merged }));
  const usd = sum(priced.map((item) => item.usd));
  const mergedTasks = sum(priced.map((item) => item.merged));
  return { usd, mergedTasks, usdPerMergedTask: mergedTasks > 0 ? usd / mergedTasks : null };
}
