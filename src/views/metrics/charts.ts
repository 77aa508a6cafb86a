import { type Digest, FATES, type Fate } from '../../core/metrics/digest.ts';
import { groupsOf } from '../../core/metrics/tally.ts';
import { type Content, type Html, html, portion } from './html.ts';
import { day, many, number } from './words.ts';

/** The classes of the style sheet that give a colour. */
export type Tone = 'good' | 'main' | 'second' | 'warn' | 'bad' | 'quiet';

export const FATE_LOOKS: Record<Fate, { name: string; tone: Tone }> = {
  merged: { name: 'merged', tone: 'good' },
  unmerged: { name: 'not merged yet', tone: 'second' },
  open: { name: 'open', tone: 'main' },
  reported: { name: 'review only', tone: 'warn' },
  empty: { name: 'no change', tone: 'quiet' },
  cancelled: { name: 'cancelled', tone: 'bad' },
};

/** The numbers always stand beside it, so a screen reader needs nothing from it. */
export function bar(whole: number, ...parts: [value: number, tone: Tone][]): Html {
  const filled = parts.filter(([value]) => value > 0);
  return html`<span class="bar" aria-hidden="true">${filled.map(
    ([value, tone]) => html`<i class="${tone}" style="width:${portion(value, whole)}"></i>`,
  )}</span>`;
}

export function legend(entries: readonly { name: string; tone: Tone }[]): Html {
  return html`<ul class="legend">${entries.map(({ name, tone }) => html`<li><i class="${tone}"></i>${name}</li>`)}</ul>`;
}

/** A value, with the counts that it rests on. */
export function figure(value: string, basis: string): Html {
  return html`<b>${value}</b> <small>${basis}</small>`;
}

export function grid(kind: 'bars' | 'numbers', head: readonly string[], rows: readonly Content[][]): Html {
  if (rows.length === 0) return html`<p class="none">Nothing to count yet.</p>`;
  return html`<table class="${kind}">
    <thead><tr>${head.map((name) => html`<th scope="col">${name}</th>`)}</tr></thead>
    <tbody>${rows.map(
      ([name = '', ...cells]) =>
        html`<tr><th scope="row">${name}</th>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`,
    )}</tbody></table>`;
}

const DAY_MS = 86_400_000;
const COLUMNS = { least: 14, most: 45 };

/** Runs by the time of their start, stacked by how they ended. */
export function activity(runs: readonly Digest[]): Html {
  const dayOf = (run: Digest | undefined): number => Math.floor((run?.startedAt ?? 0) / DAY_MS);
  const last = dayOf(runs[0]);
  const span = last - dayOf(runs.at(-1)) + 1;
  const days = span <= COLUMNS.most ? 1 : 7 * Math.ceil(span / 7 / COLUMNS.most);
  const count = Math.max(COLUMNS.least, Math.ceil(span / days));
  const byAge = new Map(groupsOf(runs, (run) => Math.floor((last - dayOf(run)) / days)));
  const tallest = Math.max(...[...byAge.values()].map(({ length }) => length));
  const opens = (age: number): string => day((last - (age + 1) * days + 1) * DAY_MS);
  const tally = (some: readonly Digest[]) =>
    FATES.map((fate) => ({ ...FATE_LOOKS[fate], count: some.filter((run) => run.fate === fate).length })).filter(
      (part) => part.count > 0,
    );
  const named = ({ count, name }: { count: number; name: string }): string => `${number(count)} ${name}`;
  const columns = Array.from({ length: count }, (_, index) => {
    const age = count - 1 - index;
    const parts = tally(byAge.get(age) ?? []);
    return html`<span title="${opens(age)}: ${parts.map(named).join(', ') || 'no runs'}">${parts.map(
      (part) => html`<i class="${part.tone}" style="height:${portion(part.count, tallest)}"></i>`,
    )}</span>`;
  });
  const top = `${many(tallest, 'run')} ${days === 1 ? 'a day' : `in ${days} days`}`;
  return html`${legend(tally(runs).map((part) => ({ ...part, name: named(part) })))}
    <p class="axis"><span>${top}</span></p>
    <div class="columns" role="img" aria-label="Runs over time: at most ${top}">${columns}</div>
    <p class="axis"><span>${opens(count - 1)}</span><span>${day(last * DAY_MS)}</span></p>`;
}
