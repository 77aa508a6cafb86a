import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { controlSummary, workSummary } from '../../src/views/step-summary.ts';
import { fitResult } from '../../src/worker/fit-result.ts';
import { harmIn, hostile, LIVE_WORDS, seeded } from '../fuzz/hostile.ts';
import { hostileRun } from '../fuzz/hostile-run.ts';
import { story } from '../sim/story.ts';

const { seed, numRuns } = seeded(1);

test.each(Array.from({ length: numRuns }, (_, index) => seed + index))(
  'with hostile text in every field, nothing that a run publishes acts: seed %i',
  async (seed) => {
    const texts = (await fc.sample(hostile, { seed, numRuns: 600 })).filter(
      (text) => text.trim() && text.length <= 120,
    );
    let used = 0;
    const { repo, states } = await hostileRun(() => texts[used++ % texts.length]);
    const { github, bot, log, actions } = repo;

    expect(repo.gate()).toMatchObject({ state: 'success' });
    const ours = [...github.threads.values()].filter(({ author }) => author === bot);
    const reviews = github.pulls().flatMap(({ reviews }) => reviews.flatMap((one) => [one, ...one.comments]));
    const bodies = [
      ...[...ours, ...reviews, ...log.filter(({ kind, actor }) => kind === 'comment' && actor === bot)].map(
        ({ body }) => body,
      ),
      ...[...github.checkRuns.values()].flat().map(({ summary }) => summary),
      ...actions.workers.map(({ given, artifact }) => workSummary({ job: given, result: JSON.parse(artifact) })),
      controlSummary({
        hint: { kind: 'sweep' },
        visits: [{ run: states.at(-1), saw: [], did: [] }],
        errors: texts.slice(0, 9),
      }),
    ];
    for (const body of new Set(bodies)) expect(harmIn(body), body).toEqual([]);
    const plain = [
      ...ours.map(({ title }) => title),
      ...[...github.git.commits.values()].map(({ message }) => message),
    ];
    expect(plain.filter((text) => LIVE_WORDS.test(text))).toEqual([]);
  },
);

test('a secret is masked in every field of every kind of result', async () => {
  const { repo } = await hostileRun(() => 'the key is hunter2');

  const results = repo.actions.workers.map(({ artifact }) => JSON.parse(artifact));

  expect(JSON.stringify(results)).toContain('hunter2');
  expect(JSON.stringify(results.map((result) => fitResult(result, ['hunter2'])))).not.toContain('hunter2');
});

test.each(['🎉🎉', '修正してください', '#1 '.repeat(85)])('a title needs no Latin letter: %#', async (title) => {
  const repo = story();
  repo.maintainer.editIssue(repo.issue, { title });

  await repo.start();

  repo.expectReady();
  expect(repo.finalPull().title.replaceAll('\u200B', '')).toContain(title.slice(0, 20));
  expect(repo.finalPull().title.length).toBeLessThanOrEqual(256);
});

test.each([
  ['a comment', 'Notes. <!-- hidden wish -->'],
  ['a comment that outlasts its HTML block', 'Notes.\n\n<div><!--\n\nhidden wish\n\n<b>--></b>'],
  ['a box inside such a comment', '- [ ] Write a note\n\n<div><!--\n\n- [ ] hidden wish'],
  ['a link definition', 'Notes.\n\n[//]: # (hidden wish)'],
  ['a processing instruction', 'Notes.\n\n<? hidden wish ?>'],
  ['tag characters', `Notes.${String.fromCodePoint(0xe0068, 0xe0069)}`],
  ['a comment among quotes that nest too deep to parse', `Notes.\n\n<!--\n${'>'.repeat(9000)}\n\nhidden wish -->`],
])('what an issue hides in %s reaches no agent', async (_, body) => {
  const repo = story({ author: 'outsider', body });

  await repo.start();

  repo.expectReady();
  expect(JSON.stringify(repo.jobs())).not.toMatch(/hidden wish|\u{E0068}/u);
});
