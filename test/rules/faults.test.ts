import { expect, test } from 'vitest';
import { config, HOUR, ServerFault, story } from '../sim/story.ts';

// Faults that the simulation found.

test('a run that waits for a person is not saved again at every sweep', async () => {
  const repo = story();
  await repo.start();
  repo.expectReady();
  const { revision } = repo.run();

  for (let sweeps = 0; sweeps < 3; sweeps++) {
    await repo.pass(3 * HOUR);
    await repo.sweep();
  }

  expect(repo.run().revision).toBe(revision);
});

test('a required check that never ends is shown as needing a person', async () => {
  const ownChecks = () => [{ name: 'e2e', state: 'running', url: null, detail: '' }];
  const repo = story({ files: config('require: [e2e]'), settings: { ownChecks } });
  await repo.start();

  await repo.pass(7 * HOUR);
  await repo.sweep();

  expect(repo.reply()).toContain('is still running');
  expect(repo.status()).toContain('**Next:** The gate is shut');
});

test('a cancel that follows a start is obeyed, though the start met a fault', async () => {
  const repo = story({ settings: { dropEvents: true } });
  let faults = 1;
  repo.intercept(({ name }) => name === 'reader.issueFacts' && faults-- > 0 && { error: new ServerFault() });
  repo.label();
  await repo.type('/orchestrate cancel');

  await repo.sweep();

  expect(repo.reply()).toContain('**Cancelled** by maintainer');
  expect(repo.jobs()).toEqual([]);
});
