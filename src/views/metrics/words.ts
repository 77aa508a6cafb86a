import { type Cost, type Figures, LAST_ATTEMPT_ROW } from '../../core/metrics/figures.ts';
import type { Rate, Spread } from '../../core/metrics/tally.ts';
import { dollars } from '../../core/run/money.ts';

export const UNKNOWN = '–';

export function number(value: number): string {
  return value.toLocaleString('en-US');
}

export function many(count: number, noun: string): string {
  return `${number(count)} ${noun}${count === 1 ? '' : 's'}`;
}

/** Only all is 100%, and only none is 0%. */
export function percent({ rate }: Rate): string {
  if (rate === null) return UNKNOWN;
  return `${rate === 0 || rate === 1 ? rate * 100 : Math.min(99, Math.max(1, Math.round(rate * 100)))}%`;
}

export function counts({ count, of }: Rate): string {
  return `${number(count)} of ${number(of)}`;
}

export function duration(seconds: number | null): string {
  if (seconds === null) return UNKNOWN;
  if (seconds < 59.5) return `${Math.round(seconds)} s`;
  if (seconds < 5400) return `${Number((seconds / 60).toFixed(seconds < 600 ? 1 : 0))} min`;
  return seconds < 48 * 3600 ? `${Number((seconds / 3600).toFixed(1))} h` : `${Math.round(seconds / 86_400)} days`;
}

export function spread({ median, p90, timed }: Spread): string {
  return timed === 0 ? UNKNOWN : `${duration(median)} (p90 ${duration(p90)}, ${number(timed)} timed)`;
}

export function price({ usdPerMergedTask }: Cost): string {
  return usdPerMergedTask === null ? UNKNOWN : dollars(usdPerMergedTask);
}

export function priceBasis({ usd, mergedTasks }: Cost): string {
  return usd === 0 && mergedTasks === 0
    ? 'nothing to count'
    : `${usd < 1000 ? dollars(usd) : `$${number(Math.round(usd))}`} for ${many(mergedTasks, 'task')}`;
}

export function attemptName(attempt: number): string {
  return attempt === LAST_ATTEMPT_ROW ? 'Later' : `${attempt}${['st', 'nd', 'rd'][attempt - 1] ?? 'th'}`;
}

export const NOT_HELD = [
  ['review', 'Changes were requested'],
  ['push', 'A person pushed'],
  ['reopened', 'Reopened'],
  ['abandoned', 'Ended without a merge'],
] as const;

/** The four figures that open every form of the report. */
export function headlines({ firstAttempt, complete, escalation, cost }: Figures) {
  const rate = (name: string, value: Rate, noun: string) => ({
    name,
    value: percent(value),
    basis: value.of === 0 ? 'nothing to count' : `${number(value.count)} of ${many(value.of, noun)}`,
  });
  return [
    rate('Passed first time', firstAttempt, 'task'),
    rate('“Complete” held', complete.held, 'run'),
    rate('Escalated', escalation, 'task'),
    { name: 'Per merged task', value: price(cost), basis: priceBasis(cost) },
  ];
}

/** What the figures do not rest on, as sentences. */
export function caveats({ runs, leftOut, cost }: Figures): string[] {
  const all: [number, string, string, string][] = [
    [runs.damaged, 'Every figure', 'run', 'that could not be read'],
    [leftOut.untypedFailures, 'Failure types', 'failure', 'with no type on record'],
    [leftOut.untimedAttempts, 'Times', 'attempt', 'with a time missing'],
    [leftOut.tasksWithoutEscalationRecord, 'Escalation', 'task', 'from before it was recorded'],
    [leftOut.tasksUnderWay, 'Escalation', 'task', 'neither finished nor escalated'],
    [leftOut.runsWithoutReworkRecord, '“Complete” held', 'run', 'with no record of rework'],
    [leftOut.runsMergedBeforeGreen, '“Complete” held', 'run', 'merged before the gate was green'],
    [leftOut.runsAwaitingMerge, '“Complete” held', 'run', 'not merged yet'],
    [leftOut.unsettledRuns, 'Dollars', 'run', 'still open or not merged yet'],
    [leftOut.unpricedRuns, 'Dollars', 'run', 'with a command agent, whose cost is not known'],
  ];
  const assumed = `Dollars: ${dollars(cost.assumedUsd)} is the whole allowance of jobs that left no result, which may have spent less.`;
  return [
    ...all.flatMap(([count, figure, noun, why]) =>
      count > 0 ? `${figure}: leaves out ${many(count, noun)} ${why}.` : [],
    ),
    ...(cost.assumedUsd > 0 ? [assumed] : []),
  ];
}

const DAY = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeZone: 'UTC' });
const MONTH = new Intl.DateTimeFormat('en-GB', { month: 'long', year: 'numeric', timeZone: 'UTC' });

export function day(at: number): string {
  return DAY.format(at);
}

export function month(at: number): string {
  return MONTH.format(at);
}

export function moment(at: number): string {
  return `${day(at)}, ${new Date(at).toISOString().slice(11, 16)} UTC`;
}
