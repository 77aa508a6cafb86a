import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readHistory } from '../../src/controller/history.ts';
import { figuresOf } from '../../src/core/metrics/figures.ts';
import { runSchema } from '../../src/core/run/run-schema.ts';
import { figuresText } from '../../src/views/metrics/markdown.ts';
import { metricsPage } from '../../src/views/metrics/page.ts';
import { approve, fails, note, reject, ServerFault, story, task } from '../sim/story.ts';
import { archiveOf } from './simulated.ts';

const figures = async (...runs) => figuresOf(await readHistory(archiveOf(runs)));
const formatOne = () =>
  runSchema.parse(JSON.parse(readFileSync(join(import.meta.dirname, '../../fixtures/states/format-1.json'), 'utf8')));

test('a report counts attempts, rejections, an escalation that was mended, and dollars once the run is merged', async () => {
  const repo = story();
  await repo.type('/orchestrate report');
  expect(repo.reply()).toBe('No run is under way here.\n\nThere are no figures yet, as there is no run to count.');
  repo.plans(task('T1'), task('T2', { needs: ['T1'] }));
  repo.works('T1', note('T1'), note('T1', 'reworded'));
  repo.judges('T1', reject('Reword it.'), approve());
  repo.works('T2', fails(), fails(), fails(), note('T2'));
  await repo.start('feature');
  expect(repo.reply(repo.pull('T2').number)).toContain('T2 needs you');
  await repo.type('/orchestrate retry T2');
  repo.expectReady();

  await repo.type('/orchestrate report');
  const underWay = repo.reply();
  expect(underWay).toMatch(/^\*\*SHIP\*\* as it stands\.[\s\S]*### Figures over 1 run: 1 open/);
  expect(underWay).toContain('**Per merged task:** – (nothing to count)');
  expect(underWay).toContain('- “Complete” held: leaves out 1 run not merged yet.');

  repo.maintainer.mergePull(repo.finalPull().number);
  await repo.idle();
  repo.github.state.set('archive/99/label-1.json', { text: '{"format":', version: 'damaged' });
  await repo.type('/orchestrate report');
  const merged = repo.reply();
  expect(merged).toContain('**Passed first time:** 50% (1 of 2 tasks)');
  expect(merged).toContain('**“Complete” held:** 100% (1 of 1 run)');
  expect(merged).toContain('**Escalated:** 50% (1 of 2 tasks)');
  expect(merged).toContain(`($${repo.spentUsd().toFixed(2)} for 2 tasks)`);
  expect(merged).toMatch(/\| 3rd \| 0% \(0 of 1\) .*\n\| 4th \| 100% \(1 of 1\) /);
  expect(merged).toContain('| review\\_rejected | 1 | 100% (1 of 1) |');
  expect(merged).toContain('- Every figure: leaves out 1 run that could not be read.');

  repo.intercept(({ name }) => name === 'archive.eachRun' && { error: new ServerFault() });
  await repo.type('/orchestrate report');
  expect(repo.reply()).toContain('The figures over past runs could not be read');
});

const BY_HAND = { 'notes/mine.txt': 'by hand\n' };
const AFTER_GREEN = {
  'the base moves': [null, (repo) => repo.maintainer.push('main', BY_HAND)],
  'changes are requested': ['review', (repo) => repo.maintainer.review(repo.finalPull().number, 'changes', 'More.')],
  'a person pushes': ['push', (repo) => repo.maintainer.push(repo.branch, BY_HAND)],
  'a task is reopened': [
    'reopened',
    async (repo) => {
      repo.maintainer.reopenIssue(repo.subIssues()[0].number);
      await repo.sweep();
      repo.maintainer.closeIssue(repo.subIssues()[0].number);
    },
  ],
};

test.for(Object.keys(AFTER_GREEN))('whether "complete" held, when after the green gate %s', async (what) => {
  const [reason, act] = AFTER_GREEN[what];
  const repo = story();
  repo.plans(task('T1'), task('T2'));
  await repo.start();
  repo.expectReady();

  await act(repo);
  await repo.sweep();
  repo.maintainer.mergePull(repo.finalPull().number);
  await repo.idle();
  repo.replies();

  const { complete, cost } = await figures(repo.run());
  const none = { review: 0, push: 0, reopened: 0, abandoned: 0 };
  expect(complete).toMatchObject({ ...none, ...(reason && { [reason]: 1 }), held: { count: reason ? 0 : 1, of: 1 } });
  expect(cost.mergedTasks).toBe(2);
});

test('a push that no controller saw before the merge is rework, and so is another run on the issue', async () => {
  const repo = story({ settings: { dropEvents: true } });
  repo.label();
  await repo.sweep();
  repo.expectReady();
  repo.maintainer.push(repo.branch, BY_HAND);
  repo.maintainer.mergePull(repo.finalPull().number);
  repo.maintainer.deleteBranch(repo.branch);
  await repo.sweep();

  const run = repo.run();
  const end = { ...run.end, how: 'cancelled' };
  const again = { ...run, end, start: { ...run.start, id: 'later', at: run.end.at + 1 } };
  const { complete, cost } = await figures(run, run, again);
  expect(complete).toMatchObject({ held: { count: 0, of: 2 }, push: 1, reopened: 1, abandoned: 1 });
  expect(cost.usdPerMergedTask).toBeCloseTo(2 * repo.spentUsd());
});

test('what a run does not record is left out and said, and words stay text', async () => {
  const [old, timed, paid] = [formatOne(), formatOne(), formatOne()];
  const failed = (type, more) => ({
    summary: '',
    failure: { kind: 'checks', type, headline: '', detail: '' },
    ...more,
  });
  for (const [index, run] of [old, timed, paid].entries()) {
    run.issue.number = index + 1;
    run.end = { how: 'merged', by: null, at: run.start.at + 60_000, tidied: true };
  }
  old.tasks[0].attempts.unshift(failed(undefined));
  timed.tasks[0].attempts = [
    failed('syntax_error', { agentSeconds: 30, checkSeconds: 4 }),
    failed('syntax_error', { agentSeconds: 9, checkSeconds: 2 }),
    { summary: '', failure: null, agent: '<img src=x> @maintainer' },
  ];
  timed.tasks[1].attempts = [failed('timeout', { agentSeconds: 50, checkSeconds: 600 })];
  timed.issue.title = '</summary><script>alert(1)</script>';
  timed.tasks[0].title = '"><a href="https://example.com">';
  paid.settings.work.team.agents.default = { engine: 'command', run: 'sh agent.sh' };

  const history = await readHistory(archiveOf([old, timed, paid]));
  const all = figuresOf(history);

  expect(all.attempts[0]).toMatchObject({
    passed: { count: 3, of: 6 },
    agentSeconds: { timed: 2, median: 30, p90: 50 },
  });
  expect(all.failures).toEqual([
    { type: 'syntax_error', count: 2, mended: { count: 1, of: 2, rate: 0.5 } },
    { type: 'timeout', count: 1, mended: { count: 0, of: 0, rate: null } },
  ]);
  expect([all.escalation.rate, all.complete.held.rate]).toEqual([null, null]);
  expect(all.cost).toMatchObject({ usd: 2 * old.spend.usd, mergedTasks: 4 });
  expect(all.leftOut).toMatchObject({
    untypedFailures: 1,
    tasksWithoutEscalationRecord: 6,
    runsWithoutReworkRecord: 3,
    unpricedRuns: 1,
  });
  expect(figuresText(all)).toContain('| &lt;img src=x\\> @\u200Bmaintainer |');
  const page = metricsPage(history, '<link href=x>');
  expect(page).toContain('&#60;script&#62;alert(1)');
  expect(page).toContain('leaves out 1 run with a command agent');
  expect(page).not.toMatch(/<(script|img|a|link href)\b|url\(|NaN|Infinity|undefined/);
});
