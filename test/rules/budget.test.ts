import { expect, test } from 'vitest';
import { config, note, story, task } from '../sim/story.ts';

test('when the budget runs out the work is kept, and the run waits for more', async () => {
  const repo = story({ files: config('budget: 1') });
  repo.works('T1', { ...note('T1'), usd: 1.5 });

  await repo.start();

  expect(repo.reply()).toMatch(
    /^@maintainer \*\*The budget has run out\.\*\*[\s\S]*`\/orchestrate continue --budget 3`\n/,
  );
  const spent = repo.spentUsd();
  expect(spent).toBeGreaterThan(0.7);
  expect(spent).toBeLessThanOrEqual(1);
  expect(repo.github.file(`${repo.branch}-T1`, 'notes/T1.txt')).toBe('note T1\n');

  await repo.type('/orchestrate continue --budget 0.5');
  expect(repo.reply()).toContain("The budget is the run's total");
  await repo.sweep();
  expect(repo.spentUsd()).toBe(spent);

  await repo.type('/orchestrate continue --budget 3');

  repo.expectReady();
  expect(repo.status()).toContain('**Spend:** $1.50 of $3.00.');
});

test('tasks that run side by side share the one budget', async () => {
  const repo = story({ files: config('budget: 1.5') });
  repo.plans(task('T1'), task('T2'), task('T3'));
  repo.scripts.otherwise = () => ({ usd: 10 });

  await repo.start();

  expect(repo.reply()).toContain('The budget has run out.');
  expect(repo.spentUsd()).toBeGreaterThan(1);
  expect(repo.spentUsd()).toBeLessThanOrEqual(1.5);
});

test('a model with no known price is refused until the config gives one', async () => {
  const chosen = 'agents:\n  default:\n    model: claude-next';
  const repo = story({ files: config(chosen) });

  await repo.start();
  await repo.sweep();

  expect(repo.reply()).toContain('`.github/orchestrate.yml`, line 8: the model `claude-next` has no known price');
  expect(repo.actions.workers).toEqual([]);

  repo.maintainer.push('main', config(`${chosen}\nprices:\n  claude-next: { input: 3, output: 15 }`));
  await repo.type('/orchestrate continue');

  repo.expectReady();
});
