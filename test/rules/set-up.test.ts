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

test('with no checks to be found, nothing is spent', async () => {
  const repo = story({ files: { [CONFIG]: null } });

  await repo.start('feature');

  expect(repo.reply()).toContain('No checks were found');
  expect(repo.jobs()).toEqual([]);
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
