import { expect, test } from 'vitest';
import { bash, CONFIG, config, costing, note, story, task, write } from '../kit/story.ts';

test('when the budget runs out the work is kept, and the run waits for more', async () => {
  const repo = await story({ files: config('budget: 1') });
  const dear = (step) => costing(step, { outputTokens: 12_000 });
  const thinking = Array.from({ length: 20 }, (_, turn) => dear(bash(`echo ${turn}`)));
  let funded = false;
  const first = ({ attempt }) =>
    funded ? bash(`cat notes/half.txt; echo attempt ${attempt}`) : dear(write('notes/half.txt', 'half done\n'));
  const later = (index) => () => (funded ? note('T1')[index] : thinking[index]);
  repo.model.script({ role: ['worker', 'debugger'], always: true }, [
    first,
    ...thinking.map((_, index) => later(index)),
  ]);

  await repo.start();

  expect(repo.reply()).toMatch(
    /^@maintainer \*\*The budget has run out\.\*\*[\s\S]*`\/orchestrate continue --budget 3`$/,
  );
  expect(repo.model.costUsd()).toBeGreaterThan(0.7);
  expect(repo.model.costUsd()).toBeLessThanOrEqual(1);
  expect(repo.github.file(`${repo.branch}-T1`, 'notes/half.txt')).toBe('half done\n');

  await repo.type('/orchestrate continue --budget 0.5');
  expect(repo.reply()).toContain("The budget is the run's total");
  const requests = repo.model.requests.length;
  await repo.sweep();
  expect(repo.model.requests).toHaveLength(requests);

  funded = true;
  await repo.type('/orchestrate continue --budget 3');

  expect(repo.model.conversations.at(-1).toolResults[0]).toContain('half done\nattempt 1');
  repo.expectReady();
  expect(repo.status()).toContain(`**Spend:** $${repo.model.costUsd().toFixed(2)} of $3.00.`);
});

test('tasks that run side by side share the one budget', async () => {
  const repo = await story({ files: config('budget: 1.5') });
  repo.plans(task('T1'), task('T2'), task('T3'));
  const endless = Array.from({ length: 20 }, (_, turn) => costing(bash(`echo ${turn}`), { outputTokens: 15_000 }));
  repo.model.script({ role: 'worker', always: true }, endless);

  await repo.start();

  expect(repo.reply()).toContain('The budget has run out.');
  expect(repo.model.costUsd()).toBeGreaterThan(1);
  expect(repo.model.costUsd()).toBeLessThanOrEqual(1.5);
});

test('a model with no known price is refused until the config gives one', async () => {
  const chosen = 'agents:\n  default:\n    model: claude-next';
  const repo = await story({ files: config(chosen) });

  await repo.start();
  await repo.sweep();

  expect(repo.reply()).toContain('`.github/orchestrate.yml`, line 8: the model `claude-next` has no known price');
  expect(repo.jobs().filter(({ name }) => name === 'work')).toEqual([]);

  const priced = config(`${chosen}\nprices:\n  claude-next: { input: 3, output: 15 }`);
  await repo.maintainer.push('main', { [CONFIG]: priced[CONFIG] }, 'Give the price');
  await repo.type('/orchestrate continue');

  // The stand-in knows no such model, as the real service would not.
  expect(repo.model.requests.map(({ body }) => body.model)).toEqual(['claude-next']);
  expect(repo.model.violations.splice(0)).toHaveLength(1);
  expect(repo.reply()).toContain('`agents.default.model`');
});
