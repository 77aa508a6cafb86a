import { FATES } from '../../core/metrics/digest.ts';
import type { Figures, Group } from '../../core/metrics/figures.ts';
import type { Rate } from '../../core/metrics/tally.ts';
import { bullets, shorten } from '../../core/text/text.ts';
import { line, page, table } from '../text.ts';
import * as words from './words.ts';

const GROUPS_SHOWN = 20;

const share = (rate: Rate): string =>
  rate.of === 0 ? words.UNKNOWN : `${words.percent(rate)} (${words.counts(rate)})`;

export function figuresText(figures: Figures): string {
  const { runs, attempts, failures, complete } = figures;
  const caveats = bullets(words.caveats(figures));
  if (runs.total === 0) return page('There are no figures yet, as there is no run to count.', caveats);
  const fates = FATES.flatMap((fate) => (runs[fate] > 0 ? `${words.number(runs[fate])} ${fate}` : []));
  const reasons = words.NOT_HELD.flatMap(([key, name]) =>
    complete[key] > 0 ? `${name.toLowerCase()} (${words.number(complete[key])})` : [],
  );
  return page(
    `### Figures over ${words.many(runs.total, 'run')}: ${fates.join(', ')}`,
    bullets(words.headlines(figures).map(({ name, value, basis }) => `**${name}:** ${value} (${basis})`)),
    reasons.length > 0 && `Where “complete” did not hold: ${reasons.join(', ')}.`,
    attempts.length > 0 &&
      table(
        ['Attempt', 'Passed', 'Median agent time', 'Median validation time'],
        attempts.map(({ attempt, passed, agentSeconds, checkSeconds }) => [
          words.attemptName(attempt),
          share(passed),
          words.spread(agentSeconds),
          words.spread(checkSeconds),
        ]),
      ),
    failures.length > 0 &&
      table(
        ['Failure', 'Times', 'Mended by the refined prompt'],
        failures.map(({ type, count, mended }) => [line(type), words.number(count), share(mended)]),
      ),
    groupTable('Flow', figures.byFlow),
    groupTable('Agent', figures.byAgent),
    caveats,
  );
}

function groupTable(kind: string, groups: readonly Group[]): string | null {
  if (groups.length === 0) return null;
  const rows = groups
    .slice(0, GROUPS_SHOWN)
    .map(({ name, firstAttempt, escalation, cost }) => [
      line(shorten(name, 60)),
      share(firstAttempt),
      share(escalation),
      `${words.price(cost)} (${words.priceBasis(cost)})`,
    ]);
  return page(
    table([kind, 'First attempt', 'Escalated', 'Per merged task'], rows),
    groups.length > GROUPS_SHOWN && `\`orchestrate metrics --json\` has ${groups.length - GROUPS_SHOWN} more.`,
  );
}

export function noFiguresText(why: string): string {
  return `The figures over past runs could not be read (${line(shorten(why, 300))}). Type \`/orchestrate report\` to try again.`;
}
