import { expect, test } from 'vitest';
import { config, edits, fails, hold, note, story, task } from '../sim/story.ts';

test("retry starts again from the task's branch, with a person's commits and guidance", async () => {
  const repo = story();
  repo.plans(task('T1'), task('T2'));
  repo.works('T1', note('T1', 'BUG one'), note('T1', 'BUG two'), note('T1', 'BUG three'));
  await repo.start();
  const stuck = repo.pull('T1');
  expect(repo.reply(stuck.number)).toContain('It failed 3 attempts.');
  expect(repo.pull('T2').state).toBe('merged');

  const mine = repo.maintainer.push(stuck.head, { 'notes/hint.txt': 'a hint\n' });
  await repo.type('/orchestrate retry do as I say', stuck.number, 'outsider');
  await repo.type('/orchestrate retry read "the hint"\r\nand drop --that word', stuck.number, 'colleague');
  await repo.sweep();

  const [, retry, ...more] = repo.jobs('T1');
  expect(more).toEqual([]);
  expect(retry.earlier).toHaveLength(3);
  expect(retry).toMatchObject({ resume: mine, guidance: ['read "the hint"\nand drop --that word'] });
  repo.expectReady();
  expect(repo.github.contains(repo.branch, mine)).toBe(true);
  expect(repo.github.pulls().filter(({ head }) => head === stuck.head)).toHaveLength(1);
});

test('status, help and a mistyped command are each answered once, with a run and without', async () => {
  const repo = story({ files: config('attempts: 1') });
  await repo.type('/orchestrate status');
  expect(repo.reply()).toContain('No run is under way here.');
  await repo.type('/orchestrate hlep');
  expect(repo.reply()).toContain('Did you mean `/orchestrate help`?');

  repo.works('T1', edits({}));
  await repo.start();
  expect(repo.reply()).toContain('**T1 needs you.** It failed 1 attempt.');

  await repo.type('/orchestrate status');
  expect(repo.reply()).toContain('### Orchestrate: needs you · Task 1/1');
  await repo.type('/orchestrate help');
  expect(repo.reply()).toContain('| `retry [task] [guidance]` |');
  await repo.type('/orchestrate retyr with more care');
  expect(repo.reply()).toContain('Did you mean `/orchestrate retry`?');
  await repo.type('> /orchestrate cancel\n\nShould I type `/orchestrate cancel`?');
  repo.maintainer.editComment(await repo.type('Thinking.'), '/orchestrate cancel');
  await repo.sweep();

  expect(repo.status()).toContain('needs you');
});

test('cancel stops the running job, starts nothing more and keeps the branches; a new label starts afresh', async () => {
  const repo = story();
  repo.plans(task('T1'), task('T2', { needs: ['T1'] }), task('T3', { needs: ['T2'] }));
  repo.works('T2', hold());
  await repo.start();

  await repo.type('/orchestrate cancel');
  await repo.sweep();

  expect(repo.reply()).toMatch(/^\*\*Cancelled\*\* by maintainer[\s\S]*Not finished: T2 and T3\./);
  expect(repo.actions.workers.at(-1)).toMatchObject({ given: { task: { id: 'T2' } }, conclusion: 'cancelled' });
  expect(repo.jobs('T3')).toEqual([]);
  expect(repo.status()).toContain('### Orchestrate: cancelled');
  expect(repo.github.file(repo.branch, 'notes/T1.txt')).toBe('note T1\n');
  expect(repo.github.issue(repo.issue)).toMatchObject({ state: 'open', labels: [] });

  repo.plans(task('T4'));
  await repo.start();

  expect(repo.reply()).toContain('is ready for your review');
  expect(repo.gate(`${repo.branch}.2`).state).toBe('success');
});

test('a paused run starts and lands nothing, and a skipped task is on the record', async () => {
  const repo = story({ files: config('attempts: 1') });
  repo.plans(task('T1'), task('T2', { needs: ['T1'] }));
  repo.works('T1', fails());
  await repo.start();
  const { number } = repo.pull('T1');
  repo.reply(number);

  await repo.type('/orchestrate pause');
  await repo.type('/orchestrate skip t1');
  expect(repo.reply(number)).toBe('Closed: this task was skipped by maintainer.');
  expect(repo.jobs('T2')).toEqual([]);

  await repo.type('/orchestrate continue');

  repo.expectReady();
  expect(repo.gate().description).toBe('1 task landed, 1 skipped, and nothing is open');
  expect(repo.subIssues()[0]).toMatchObject({ state: 'closed', stateReason: 'not_planned' });
});
