import { expect, test } from 'vitest';
import { config, MINUTE, note, story, task } from '../sim/story.ts';

test('`minutes:` caps the runner time, which stands beside the dollars', async () => {
  const repo = story({ files: config('minutes: 60') });
  repo.plans(task('T1'), task('T2'), task('T3'));
  for (const id of ['T1', 'T2', 'T3']) repo.works(id, { ...note(id), ms: 25 * MINUTE });

  await repo.start();

  expect(repo.reply()).toMatch(
    /The runner minutes have run out[\s\S]*--minutes 1\d\d[\s\S]*\*\*Runners:\*\* \d+ of 60 minutes/,
  );
  expect(repo.run().spend.minutes).toBeLessThanOrEqual(60 + 2);
  await repo.type('/orchestrate continue --minutes 200');
  repo.expectReady();
});
