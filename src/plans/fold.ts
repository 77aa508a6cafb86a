import { expectsFailure } from './kinds.ts';
import type { Section, Unit } from './reading.ts';

export type Bundle = [Section, ...Section[]];

/**
 * Joins the sections that cannot land alone. Only neighbours in the order of running are joined, which can make no
 * cycle, and ticks play no part, so that a group keeps its id and its boxes for a whole run.
 */
export function fold(order: readonly Section[]): Bundle[] {
  const positions = new Map(order.map((section, index) => [section, index]));
  const bundles: Bundle[] = [];
  let needsUpTo = -1;
  let isRed = false;
  let wasRed = false;
  /** The bundle that a check would join: the last with work, unless a person's step has come since. */
  let checked = -1;
  for (const [index, section] of order.entries()) {
    const work = workOf(section);
    const onlyVerifies = work.length === 0 && section.units.some(({ kind }) => kind === 'check');
    // Spec-kit's older layout has tests first, then the core, then the integration that some of those tests need.
    const completes = wasRed && /^phase [\d.]+\W+integration$/i.test(section.title);
    const joins =
      onlyVerifies && checked >= 0 ? checked : isRed || completes || index <= needsUpTo ? bundles.length - 1 : -1;
    const host = bundles[joins];
    if (host) host.push(...bundles.splice(joins + 1).flat(), section);
    else bundles.push([section]);
    if (work.length > 0) checked = bundles.length - 1;
    else if (!host && section.units.some(({ kind }) => kind === 'person' || kind === 'delivery')) checked = -1;
    wasRed = isRed;
    isRed = leavesRed(section, order[index + 1], index === 0) || (isRed && work.every(({ onlyTests }) => onlyTests));
    for (const need of section.needs) needsUpTo = Math.max(needsUpTo, positions.get(need) ?? -1);
  }
  return bundles;
}

function workOf({ units }: Section): Unit[] {
  return units.filter(({ kind }) => kind === 'work');
}

function leavesRed(section: Section, next: Section | undefined, isFirst: boolean): boolean {
  const work = workOf(section);
  const lastCode = work.findLastIndex(({ onlyTests }) => !onlyTests);
  if (work.slice(lastCode + 1).some(({ red }) => red)) return true;
  if (work.length === 0 || !work[0]?.box) return false;
  const isAllTests = lastCode < 0;
  const isTitledRed = work.length > 1 && expectsFailure(section.title) && !/\bgreen\b|implement/i.test(section.title);
  const precedesCode = (isFirst ? /\bimplement/i : /^(phase [\d.]+\W+)?(core )?implementation\b/i).test(
    next?.title ?? '',
  );
  const saysRed = /\bmust fail\b|ensure they fail/i.test(section.intro) || section.units.some(({ red }) => red);
  return (isTitledRed && lastCode < work.length / 2) || (isAllTests && (isTitledRed || precedesCode || saysRed));
}
