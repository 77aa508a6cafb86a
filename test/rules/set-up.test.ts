import { expect, test } from 'vitest';
import { LastingFault } from '../../src/controller/ports.ts';
import { CONFIG, config, stops, story } from '../sim/story.ts';

async function mendAndFinish(repo, mend) {
  await repo.sweep();
  expect(repo.replies()).toEqual([]);
  mend();
  await repo.type('/orchestrate continue');
  repo.expectReady();
}

test('a bad config names the file, the line and the fix, once', async () => {
  const repo = story({ files: config('paralel: 2') });

  await repo.start();

  expect(repo.reply()).toContain(
    '`.github/orchestrate.yml`, line 6: `paralel` is not a setting. Did you mean `parallel`?',
  );
  expect(repo.jobs()).toEqual([]);
  await mendAndFinish(repo, () => repo.maintainer.push('main', config('parallel: 2')));
});

test('with no checks found and none proposed, no work starts until some are named', async () => {
  const repo = story({ files: { [CONFIG]: 'flows: { plain: [planner, worker] }' } });

  await repo.start('plain');

  expect(repo.reply()).toContain('No checks were found, and the planner proposed none.');
  expect(repo.jobs().map(({ kind }) => kind)).toEqual(['plan']);
  await mendAndFinish(repo, () => repo.maintainer.push('main', config('')));
});

test('what blocks a worker is named once', async () => {
  const repo = story();
  repo.works('T1', stops('blocked', 'Add the secret ANTHROPIC_API_KEY.'));

  await repo.start();

  expect(repo.reply()).toMatch(/^@maintainer [\s\S]*ANTHROPIC_API_KEY/);
  await mendAndFinish(repo, () => expect(repo.jobs()).toHaveLength(1));
});

test.each(['store.save', 'runners.dispatch', 'commits.ensureCheckRuns', 'commits.setStatus', 'pulls.ensure'])(
  'a lasting refusal of %s is named once, and no work is paid for twice',
  async (refused) => {
    const repo = story();
    repo.expectFailedJobs();
    const grant = repo.intercept(
      ({ name }) => name === refused && { error: new LastingFault('Grant the permission.') },
    );

    await repo.start();

    expect(repo.reply()).toContain('Grant the permission.');
    await mendAndFinish(repo, grant);
    expect(repo.turns()).toHaveLength(1);
  },
);
