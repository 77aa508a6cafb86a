import { type Figures, figuresOf, type Group, type History } from '../../core/metrics/figures.ts';
import type { Rate, Spread } from '../../core/metrics/tally.ts';
import { activity, bar, figure, grid, legend } from './charts.ts';
import { type Content, Html, html } from './html.ts';
import { STYLE } from './style.ts';
import { timelines } from './timeline.ts';
import * as words from './words.ts';

/** One file with no script, which its own policy keeps from loading anything. `name` is the repository's. */
export function metricsPage(history: History, name: string): string {
  const { runs } = history;
  const figures = figuresOf(history);
  const days = new Set([runs.at(-1), runs[0]].flatMap((run) => (run ? words.day(run.startedAt) : [])));
  const caveats = words.caveats(figures);
  return html`<!doctype html>
    <html lang="en"><head><meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <link rel="icon" href="data:,">
    <title>${name}: Orchestrate metrics</title><style>${new Html(STYLE)}</style></head>
    <body><header><p>Orchestrate metrics</p><h1>${name}</h1>
      ${runs.length > 0 && html`<p>${words.many(runs.length, 'run')} · ${words.many(figures.tasks, 'task')} given to agents · ${[...days].join(' to ')}</p>`}
    </header>
    <main>${runs.length > 0 ? cards(history, figures) : NO_RUNS}
      ${
        caveats.length > 0 &&
        card('wide', 'What is left out', 'What is not known is never taken as zero.', [
          html`<ul class="caveats">${caveats.map((caveat) => html`<li>${caveat}</li>`)}</ul>`,
        ])
      }
    </main></body></html>
  `.markup;
}

const NO_RUNS = html`<section class="wide empty"><h2>No runs yet</h2>
  <p>Label an issue <code>orchestrate:feature</code>, or type <code>orchestrate run</code>. Then make this page again.</p></section>`;

function card(width: 'wide' | 'half', title: string, about: string, body: Content): Html {
  return html`<section class="${width}"><h2>${title}</h2><p>${about}</p>${body}</section>`;
}

function cards({ runs }: History, figures: Figures): Content {
  return [
    words
      .headlines(figures)
      .map(
        ({ name, value, basis }) =>
          html`<section class="tile"><h2>${name}</h2><b>${value}</b><p>${basis}</p></section>`,
      ),
    card('half', 'Runs', 'By when they started, and how they ended.', activity(runs)),
    card('half', 'Did “complete” hold?', 'What happened after the gate first went green.', held(figures)),
    card(
      'half',
      'Success by attempt',
      'Of the tasks that came to each attempt, those that passed it.',
      success(figures),
    ),
    card('half', 'Time per attempt', 'Medians. Point at one for its 90th percentile.', times(figures)),
    card(
      'wide',
      'Failures',
      'By type, and how often the refined prompt mended one at the next try.',
      failures(figures),
    ),
    card(
      'half',
      'By flow',
      'All that ended runs spent, over the tasks that were merged.',
      groups('Flow', figures.byFlow),
    ),
    card(
      'half',
      'By agent',
      'What its tasks cost, without planning and closing rounds.',
      groups('Agent', figures.byAgent),
    ),
    card('wide', 'Timelines', 'Newest first. Open a run to see its tasks.', timelines(runs)),
  ];
}

function share(rate: Rate): Html {
  return figure(words.percent(rate), rate.of > 0 ? words.counts(rate) : '');
}

function success({ attempts }: Figures): Html {
  const rows = attempts.map(({ attempt, passed }) => [
    words.attemptName(attempt),
    bar(passed.of, [passed.count, 'good']),
    share(passed),
  ]);
  return grid('bars', ['Attempt', '', 'Passed'], rows);
}

function failures({ failures: all }: Figures): Content {
  const most = all[0]?.count ?? 0;
  const rows = all.map(({ type, count, mended }) => [
    html`${type} <small>${words.number(count)}</small>`,
    bar(most, [mended.count, 'good'], [mended.of - mended.count, 'bad'], [count - mended.of, 'quiet']),
    share(mended),
  ]);
  const key = legend([
    { name: 'mended', tone: 'good' },
    { name: 'failed again', tone: 'bad' },
    { name: 'not retried', tone: 'quiet' },
  ]);
  return [grid('bars', ['Type', '', 'Mended'], rows), rows.length > 0 && key];
}

function times({ attempts }: Figures): Content {
  const timed = attempts.filter(({ agentSeconds, checkSeconds }) => agentSeconds.timed + checkSeconds.timed > 0);
  const longest = Math.max(...timed.map((row) => (row.agentSeconds.median ?? 0) + (row.checkSeconds.median ?? 0)));
  const cell = (spread: Spread): Html => html`<b title="${words.spread(spread)}">${words.duration(spread.median)}</b>`;
  const rows = timed.map(({ attempt, agentSeconds, checkSeconds }) => [
    html`${words.attemptName(attempt)} <small>${words.number(Math.max(agentSeconds.timed, checkSeconds.timed))} timed</small>`,
    bar(longest, [agentSeconds.median ?? 0, 'main'], [checkSeconds.median ?? 0, 'second']),
    cell(agentSeconds),
    cell(checkSeconds),
  ]);
  const key = legend([
    { name: 'agent', tone: 'main' },
    { name: 'validation', tone: 'second' },
  ]);
  return [grid('bars', ['Attempt', '', 'Agent', 'Validation'], rows), rows.length > 0 && key];
}

function held({ complete }: Figures): Html {
  const { count, of } = complete.held;
  const row = (name: string, runs: number, isGood = false): Content[] => [
    name,
    bar(of, [runs, isGood ? 'good' : 'bad']),
    share({ count: runs, of, rate: runs / of }),
  ];
  const reasons = words.NOT_HELD.filter(([key]) => complete[key] > 0).map(([key, name]) => row(name, complete[key]));
  return grid('bars', ['Outcome', '', 'Runs'], of > 0 ? [row('Merged as it was', count, true), ...reasons] : []);
}

function groups(kind: string, all: readonly Group[]): Html {
  const rows = all.map(({ name, firstAttempt, escalation, cost }) => [
    name,
    share(firstAttempt),
    share(escalation),
    figure(words.price(cost), words.priceBasis(cost)),
  ]);
  return grid('numbers', [kind, 'First attempt', 'Escalated', 'Per merged task'], rows);
}
