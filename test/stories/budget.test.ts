import { expect, test } from 'vitest';
import { bash, config, costing, note, story, write } from '../kit/story.ts';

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
    /^@maintainer \*\*The budget has run out\.\*\*[\s\S]*`\/orchestrate continue --budget 3`/,
  );
  expect(repo.model.costUsd()).toBeGreaterThan(0.7);
  expect(repo.model.costUsd()).toBeLessThanOrEqual(1);
  expect(repo.github.file(`${repo.branch}-T1`, 'notes/half.txt')).toBe('half done\n');

  funded = true;
  await repo.type('/orchestrate continue --budget 3');

  expect(repo.model.conversations.at(-1).toolResults[0]).toContain('half done\nattempt 1');
  repo.expectReady();
  expect(repo.status()).toContain(`**Spend:** $${repo.model.costUsd().toFixed(2)} of $3.00.`);
});

test('a model that the config prices is the one asked for, and a refusal of it names the setting', async () => {
  const chosen = 'agents:\n  default:\n    model: claude-next';
  const repo = await story({ files: config(`${chosen}\nprices:\n  claude-next: { input: 3, output: 15 }`) });

  await repo.start();

  // The stand-in knows no such model, as the real service would not.
  expect(repo.model.requests.map(({ body }) => body.model)).toEqual(['claude-next']);
  expect(repo.model.violations.splice(0)).toHaveLength(1);
  expect(repo.reply()).toContain('`agents.default.model`');
});
