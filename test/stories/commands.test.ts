import { expect, test } from 'vitest';
import { bash, config, hold, note, report, story, task } from '../kit/story.ts';

test("retry starts again from the task's branch, with a person's commits and guidance", async () => {
  const repo = await story();
  repo.plans(task('T1'), task('T2'));
  repo.works('T1', note('T1', 'BUG one'), note('T1', 'BUG two'), note('T1', 'BUG three'));
  repo.works('T2', note('T2'));
  await repo.start();
  const stuck = repo.pull('T1');
  expect(repo.reply(stuck.number)).toContain('It failed 3 attempts.');
  expect(repo.pull('T2').state).toBe('merged');

  const mine = await repo.maintainer.push(stuck.head, { 'notes/hint.txt': 'a hint\n' }, 'Add a hint');
  await repo.type('/orchestrate retry do as I say', stuck.number, 'outsider');
  repo.works('T1', [bash('cat notes/hint.txt notes/T1.txt'), ...note('T1')]);
  await repo.type('/orchestrate retry read "the hint"\r\nand drop --that word', stuck.number, 'colleague');
  await repo.sweep();

  const fourth = repo.model.conversations.at(-1);
  expect(fourth.attempt).toBe(4);
  expect(fourth.prompt).toContain('read "the hint"\nand drop --that word');
  expect(fourth.prompt).not.toContain('do as I say');
  expect(fourth.toolResults[0]).toContain('a hint\nBUG three');
  repo.expectReady();
  expect(repo.github.git('rev-list', repo.branch)).toContain(mine);
  expect(repo.github.pulls().filter(({ head }) => head === stuck.head)).toHaveLength(1);
});

test('status, help and a mistyped command are each answered once, with a run and without', async () => {
  const repo = await story({ files: config('attempts: 1') });
  await repo.type('/orchestrate status');
  expect(repo.reply()).toContain('No run is under way here.');
  await repo.type('/orchestrate hlep');
  expect(repo.reply()).toContain('Did you mean `/orchestrate help`?');

  repo.works('T1', [report({ summary: 'Nothing to do.' })]);
  await repo.start();
  expect(repo.reply()).toContain('**T1 needs you.** It failed 1 attempt.');

  await repo.type('/orchestrate status');
  expect(repo.reply()).toContain('### Orchestrate: needs you · Task 1/1');
  await repo.type('/orchestrate help');
  expect(repo.reply()).toContain('| `retry [task] [guidance]` |');
  await repo.type('/orchestrate retyr with more care');
  expect(repo.reply()).toContain('Did you mean `/orchestrate retry`?');
  await repo.type('> /orchestrate cancel\n\nShould I type `/orchestrate cancel`?');
  const edited = await repo.type('Thinking.');
  await repo.github.advance(5000);
  await repo.maintainer.editComment(edited, '/orchestrate cancel');
  await repo.sweep();

  expect(repo.status()).toContain('needs you');
});

test('cancel stops the running job, starts nothing more and keeps the branches; a new label starts afresh', async () => {
  const repo = await story();
  const second = hold(note('T2'));
  repo.plans(task('T1'), task('T2', { needs: ['T1'] }), task('T3', { needs: ['T2'] }));
  repo.works('T1', note('T1'));
  repo.works('T2', second.steps);
  await repo.label();
  await second.reached;

  await repo.type('/orchestrate cancel');
  await repo.sweep();

  expect(repo.reply()).toMatch(/^\*\*Cancelled\*\* by maintainer\.[\s\S]*Not finished: T2 and T3\./);
  expect(repo.github.runs.find(({ title }) => title.includes('-T2-')).conclusion).toBe('cancelled');
  expect(repo.prompts('T3')).toEqual([]);
  expect(repo.status()).toContain('### Orchestrate: cancelled');
  expect(repo.github.file(repo.branch, 'notes/T1.txt')).toBe('note T1\n');
  expect(repo.github.issue(repo.issue)).toMatchObject({ state: 'open', labels: [] });

  repo.plans(task('T4'));
  repo.works('T4', note('T4'));
  await repo.start();

  expect(repo.reply()).toContain('is ready for your review');
  expect(repo.gate(`${repo.branch}.2`).state).toBe('success');
});

test('a paused run starts and lands nothing, and a skipped task is on the record', async () => {
  const repo = await story({ files: config('attempts: 1') });
  repo.plans(task('T1'), task('T2', { needs: ['T1'] }));
  repo.works('T1', note('T1', 'BUG'));
  await repo.start();
  const { number } = repo.pull('T1');
  repo.reply(number);

  await repo.type('/orchestrate pause');
  await repo.type('/orchestrate skip t1');
  expect(repo.reply(number)).toBe('Closed: this task was skipped by maintainer.');
  expect(repo.prompts('T2')).toEqual([]);

  repo.works('T2', note('T2'));
  await repo.type('/orchestrate continue');

  repo.expectReady();
  expect(repo.gate().description).toBe('1 task landed, 1 skipped, and nothing is open');
  expect(repo.subIssues()[0]).toMatchObject({ state: 'closed', stateReason: 'not_planned' });
});
