import { costUsd } from '../job/prices.ts';
import type { Carry, Run } from './run.ts';

/** The most that the run may have spent by now. */
export function budgetOf(run: Run): number {
  return Math.min(totalBudgetOf(run), dayLimitOf(run));
}

/** A loop that the schedule started has no total, unless a person gives it one. */
export function totalBudgetOf(run: Run): number {
  return run.budgetUsd ?? (run.loop?.scheduled ? Infinity : run.settings.budgetUsd);
}

export function dailyBudgetOf({ settings, budgetUsd, loop }: Run): number {
  return settings.loop.dailyUsd ?? (loop?.scheduled ? null : budgetUsd) ?? settings.budgetUsd;
}

function dayLimitOf(run: Run): number {
  return run.loop ? run.loop.day.fromUsd + dailyBudgetOf(run) : Infinity;
}

/** Tomorrow brings more money, so nobody has to be asked. */
export function isLimitedByDay(run: Run): boolean {
  return dayLimitOf(run) < totalBudgetOf(run);
}

export function reservedUsd(run: Run): number {
  return run.jobs.reduce((sum, job) => sum + job.allowanceUsd, 0);
}

export function freeUsd(run: Run): number {
  return budgetOf(run) - run.spend.usd - reservedUsd(run);
}

/** With less than this, a job would only pay to read the task. */
export function usefulUsd(run: Run): number {
  const reading = { input: 0, cacheRead: 0, cacheWrite: 40_000, output: 15_000 };
  const costs = Object.values(run.settings.work.team.prices).map((price) => costUsd(price, reading));
  // Agents that are commands have no model, and cost nothing.
  return costs.length > 0 ? Math.min(...costs) : 0;
}

/**
 * What the next of `starting` jobs may spend, or null if it has to wait. One share stays in the budget,
 * because a runner that dies is charged its whole allowance and the run must be able to go on.
 */
export function allowanceFor(run: Run, carry: Carry, starting: number): number | null {
  const free = freeUsd(run);
  const floor = Math.max(usefulUsd(run), carry.floorUsd);
  const moreMayComeBack = reservedUsd(run) > 0;
  if (free < floor || (moreMayComeBack && free < carry.wantsUsd)) return null;
  return Math.min(free, Math.max(free / (starting + 1), floor, carry.wantsUsd));
}

export function dollars(usd: number): string {
  return `$${usd.toFixed(2)}`;
}
