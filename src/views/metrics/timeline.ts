import type { Digest, TaskDigest } from '../../core/metrics/digest.ts';
import { groupsOf } from '../../core/metrics/tally.ts';
import type { Mark } from '../../core/metrics/trail.ts';
import { dollars } from '../../core/run/money.ts';
import { shorten } from '../../core/text/text.ts';
import { FATE_LOOKS, legend, type Tone } from './charts.ts';
import { type Html, html, portion } from './html.ts';
import { duration, many, moment, month, NOT_HELD } from './words.ts';

const LATEST = 10;
const TITLE_CHARACTERS = 200;

const LOOKS: Record<Mark['status'], { name: string; tone: Tone }> = {
  running: { name: 'agents and checks', tone: 'main' },
  passed: { name: 'waits to land', tone: 'second' },
  held: { name: 'waits for approval', tone: 'warn' },
  escalated: { name: 'escalated', tone: 'bad' },
  waiting: { name: 'waits its turn', tone: 'quiet' },
  done: { name: 'landed', tone: 'good' },
  skipped: { name: 'skipped', tone: 'quiet' },
};

/** Older runs are folded by month, so that a browser lays out only what is opened. */
export function timelines(runs: readonly Digest[]): Html {
  const months = groupsOf(runs.slice(LATEST), ({ startedAt }) => month(startedAt)).sort(
    ([, [a]], [, [b]]) => (b?.startedAt ?? 0) - (a?.startedAt ?? 0),
  );
  return html`${legend(Object.values(LOOKS).filter((look) => look !== LOOKS.skipped))}
    ${runs.slice(0, LATEST).map((run, index) => runRow(run, index === 0))}
    ${months.map(
      ([name, all]) =>
        html`<details class="month"><summary>${name} <small>${many(all.length, 'earlier run')}</small></summary>
          ${all.map((run) => runRow(run, false))}</details>`,
    )}`;
}

function runRow(run: Digest, isOpen: boolean): Html {
  const { name, tone } = FATE_LOOKS[run.fate];
  const { startedAt, greenAt, endedAt } = run;
  const after = (at: number): string => duration((at - startedAt) / 1000);
  // The wait for a merge may take days, beside which the work would be a sliver.
  const until = run.tasks.reduce((last, { marks }) => Math.max(last, marks.at(-1)?.at ?? 0), greenAt ?? startedAt);
  const facts = [
    `Started ${moment(startedAt)}`,
    greenAt !== null && `complete after ${after(greenAt)}`,
    ...NOT_HELD.map(([key, words]) => run.rework?.some((kind) => kind === key) && `then: ${words.toLowerCase()}`),
    endedAt !== null && `ended after ${after(endedAt)}`,
  ];
  return html`<details class="run"${isOpen && html` open`}>
    <summary><span class="title"><small>#${run.issue}</small> ${shorten(run.title, TITLE_CHARACTERS)}</span>
      <small>${run.flow} · ${many(run.tasks.length, 'task')} · ${run.costUsd === null ? 'cost unknown' : dollars(run.costUsd)}</small>
      <span class="fate"><i class="${tone}"></i>${name}</span></summary>
    <p>${facts.filter(Boolean).join(' · ')}</p>
    ${run.tasks.map((task) => lane(task, startedAt, until))}
    ${until > startedAt && html`<div class="lane"><span></span><p class="axis"><span>start</span><span>${after(until)}</span></p></div>`}
  </details>`;
}

function lane(task: TaskDigest, from: number, until: number): Html {
  const pieces = task.marks.map(({ at, status }, index) => {
    const { name, tone } = LOOKS[status];
    const left = portion(at - from, until - from);
    const next = task.marks[index + 1]?.at;
    if (next === undefined) return html`<i class="dot ${tone}" style="left:${left}" title="${name}"></i>`;
    const width = portion(next - at, until - from);
    return html`<i class="${tone}" style="left:${left};width:${width}" title="${name}: ${duration((next - at) / 1000)}"></i>`;
  });
  const types = new Set(task.setbacks.map(({ type }) => type ?? 'untyped failure'));
  const notes = [LOOKS[task.status].name, task.attempts.length > 0 && many(task.attempts.length, 'attempt'), ...types];
  return html`<div class="lane"><span><b>${task.id}</b> ${shorten(task.title, TITLE_CHARACTERS)}
    <small>${notes.filter(Boolean).join(' · ')}</small></span><span class="track">${pieces}</span></div>`;
}
