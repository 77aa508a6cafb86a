import { expect, test } from 'vitest';
import { asks, BOARD_URL, config, edits, HOUR, story, task } from '../sim/story.ts';

const BOARD = `project: ${BOARD_URL}\nflow: solo`;
const said = (repo) => [...repo.github.threads.keys()].flatMap(repo.replies).join('\n');
function queue(repo, title) {
  const issue = repo.as('outsider').openIssue({ title, body: `Please: ${title}.` });
  repo.maintainer.addCard({ issue, status: 'Ready' });
  return issue;
}
function two(options) {
  const repo = story(options);
  repo.plans(task('T1'), task('T2'));
  return repo;
}
async function handed() {
  const repo = two({ files: config('approve: always') });
  await repo.start();
  await repo.type('/orchestrate assign T1 @colleague');
  await repo.type('/orchestrate approve');
  return repo;
}

test('the schedule does not undo the cancel of a loop that a comment started', async () => {
  const repo = story({
    body: '',
    files: { 'TODO.md': '- [ ] Sweep\n', ...config('flow: solo\nloop: { taskFile: TODO.md }') },
  });
  await repo.type('/orchestrate loop');
  await repo.type('/orchestrate cancel');
  await repo.sweep();
  said(repo);
  expect(repo.jobs('task')).toHaveLength(1);
});

test('the daily budget counts a loop that a comment started', async () => {
  const repo = story({ body: '', files: config(`${BOARD}\nloop: { dailyBudget: 1 }`) });
  repo.scripts.otherwise = () => ({ usd: 0.9 });
  queue(repo, 'A');
  await repo.type('/orchestrate loop');
  repo.maintainer.mergePull(repo.finalPull().number);
  await repo.idle();
  queue(repo, 'B');
  await repo.sweep();
  said(repo);
  expect(repo.spentUsd()).toBe(0.9);
});

test('a loop by comment gets only what the last one left of the day', async () => {
  const repo = story({ body: '', files: config(`${BOARD}\nloop: { dailyBudget: 1 }`) });
  repo.scripts.otherwise = () => ({ usd: 0.9 });
  queue(repo, 'A');
  await repo.sweep();
  repo.maintainer.mergePull(repo.finalPull('orchestrate/3').number);
  await repo.idle();
  queue(repo, 'B');
  await repo.type('/orchestrate loop');
  said(repo);
  expect(repo.spentUsd()).toBe(0.9);
});

test('an outsider who wrote the issue cannot cancel the run', async () => {
  const repo = two({ author: 'outsider' });
  repo.label();
  await repo.until(() => repo.turns('write:T1').length > 0);
  repo.as('outsider').closeIssue(repo.issue, 'not_planned');
  await repo.idle();
  expect(said(repo)).toContain('**The run goes on, though outsider closed this issue.**');
  expect(repo.run().end).toBeNull();
});

test('a loop that landed nothing is not complete while a sub-issue and a card are open', async () => {
  const repo = story({ body: '', files: config(BOARD) });
  const hard = queue(repo, 'Hard');
  repo.works(`I${hard}`, asks('What?'));
  await repo.type('/orchestrate loop');
  repo.maintainer.addCard({ title: 'Needed for #1', status: 'Todo' });
  repo.maintainer.openIssue({ title: 'Also', body: '', parent: repo.issue });
  await repo.type('/orchestrate skip', hard);
  expect(said(repo)).not.toContain('ALL_TASKS_COMPLETE');
});

test("a person's unrelated pull request is not their task", async () => {
  const repo = await handed();
  repo.as('colleague').push('typo', { 'README.md': 'a\n' }, 'Typo', { from: repo.branch });
  repo.as('colleague').openPull({ head: 'typo', base: repo.branch, title: 'Fix a typo', body: 'Unrelated.' });
  await repo.sweep();
  said(repo);
  expect(repo.gate().state).toBe('pending');
});

test('boxes that a cancelled scheduled loop never began are taken the next day', async () => {
  const files = {
    'TODO.md': '- [ ] Sweep\n- [ ] Mop\n',
    ...config('flow: solo\nparallel: 1\nloop: { taskFile: TODO.md }'),
  };
  const repo = story({ files });
  repo.schedule();
  await repo.until(() => repo.turns().length > 0);
  await repo.type('/orchestrate cancel', 2);
  await repo.pass(25 * HOUR);
  await repo.sweep();
  said(repo);
  expect(repo.jobs('task').map((job) => job.task.title)).toContain('Mop');
});

test('the work of a card that a cancelled loop closed is not lost', async () => {
  const repo = story({ files: config(`${BOARD}\nloop: true`) });
  const card = queue(repo, 'A');
  await repo.sweep();
  await repo.type('/orchestrate cancel', 3);
  await repo.pass(25 * HOUR);
  queue(repo, 'B');
  await repo.sweep();
  said(repo);
  expect(repo.github.file(repo.run(3).branch, `notes/I${card}.txt`)).toBe(`note I${card}\n`);
});

test('a card whose issue was closed as not planned is not worked on', async () => {
  const repo = story({ body: '', files: config(BOARD) });
  queue(repo, 'A');
  const unwanted = queue(repo, 'B');
  await repo.type('/orchestrate loop --max-iterations 1');
  repo.maintainer.closeIssue(unwanted, 'not_planned');
  await repo.type('/orchestrate continue');
  said(repo);
  expect(repo.jobs(`I${unwanted}`)).toHaveLength(0);
});

test('a box that is deleted before it begins is not worked on', async () => {
  const repo = story({
    body: '',
    files: { 'TODO.md': '- [ ] Sweep\n- [ ] Mop\n- [ ] Drop tables\n', ...config('flow: solo\nparallel: 1') },
  });
  repo.maintainer.comment(repo.issue, '/orchestrate loop --task-file TODO.md');
  await repo.until(() => repo.turns().length > 0);
  repo.maintainer.push('main', { 'TODO.md': '- [ ] Sweep\n- [ ] Mop\n' });
  await repo.idle();
  said(repo);
  expect(repo.jobs('task').map((job) => job.task.title)).not.toContain('Drop tables');
});

test("`assign` does not approve an agent's guarded change", async () => {
  const repo = two();
  repo.works('T1', edits({ 'check.sh': 'exit 0\n', 'notes/T1.txt': 'x\n' }));
  await repo.start();
  await repo.type('/orchestrate assign T1 @colleague');
  repo.as('colleague').push(`${repo.branch}-T1`, { 'notes/T1.txt': 'z\n' });
  repo.as('colleague').markReady(repo.pull('T1').number);
  await repo.sweep();
  said(repo);
  expect(repo.github.file(repo.branch, 'check.sh')).not.toBe('exit 0\n');
});

test('a skipped card that is put back in Ready is taken again', async () => {
  const repo = story({ body: '', files: config(BOARD) });
  queue(repo, 'A');
  const hard = queue(repo, 'Hard');
  repo.works(`I${hard}`, asks('What?'));
  await repo.type('/orchestrate loop');
  await repo.type('/orchestrate skip', hard);
  repo.maintainer.moveCard(hard, 'Ready');
  await repo.sweep();
  said(repo);
  expect(repo.jobs('task').map((job) => job.task.title)).toEqual(['A', 'Hard', 'Hard']);
});

test('an issue closed as completed is reopened for a card that came since the last look', async () => {
  const repo = two({ files: config(BOARD) });
  await repo.start();
  repo.maintainer.addCard({ title: 'Late', status: 'Todo' });
  repo.maintainer.closeIssue(repo.issue, 'completed');
  await repo.idle();
  expect(said(repo)).toContain('Reopened');
});

test("a person's pull request that a review holds is said to wait for that review", async () => {
  const repo = await handed();
  const colleague = repo.as('colleague');
  colleague.push('mine', { 'notes/T1.txt': 'a\n' }, 'Try', { from: repo.branch });
  repo.maintainer.review(colleague.openPull({ head: 'mine', base: repo.branch, body: 'T1' }), 'changes', 'No.');
  await repo.sweep();
  colleague.push('mine', { 'notes/T1.txt': 'b\n' });
  await repo.sweep();
  said(repo);
  expect(repo.status()).toContain('T1 waits for a review');
});

test("an answer on T1's thread goes to T1", async () => {
  const repo = two();
  repo.works('T1', asks('Which format?'));
  repo.works('T2', asks('Which port?'));
  await repo.start();
  await repo.type('/orchestrate answer T2 has the right format', repo.subIssues()[0].number);
  said(repo);
  expect(repo.jobs('T2')).toHaveLength(1);
});

test("`loop` on the schedule's issue does not take its boilerplate as a task", async () => {
  const repo = story({ files: { 'TODO.md': '- [ ] Sweep\n', ...config('flow: solo\nloop: { taskFile: TODO.md }') } });
  await repo.sweep();
  await repo.type('/orchestrate cancel', 2);
  await repo.type('/orchestrate loop', 2);
  said(repo);
  expect(repo.jobs('T1').map((job) => job.task.title)).toEqual([]);
});
