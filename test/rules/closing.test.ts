import { expect, test } from 'vitest';
import { approve, HOUR, note, reject, story, task } from '../sim/story.ts';

const paid = (repo) => ['criteria', 'review'].map((round) => repo.turns(round).length);

async function readyRun(options) {
  const repo = story(options);
  repo.plans(task('T1'), task('T2'));
  await repo.start('feature');
  repo.expectReady();
  return repo;
}

test.each(['action', 'app'])('a blocking finding becomes a task, and the rounds are played again: %s', async (mode) => {
  const repo = story({ mode });
  repo.plans(task('T1'), task('T2'));
  repo.plays('criteria', reject('The issue asks for three notes.'), approve());

  await repo.start('feature');

  repo.expectReady();
  expect(repo.jobs('F1')).toMatchObject([{ steps: [['debugger']] }]);
  expect(repo.jobs('F1')[0].task.description).toContain('The issue asks for three notes.');
  expect(repo.subIssues().map(({ state }) => state)).toEqual(['closed', 'closed', 'closed']);
  expect(repo.finalPull().body).toMatch(/^<!--.*\n\*\*SHIP/);
  expect(repo.finalPull().body).toContain("The issue's own criteria: code-reviewer approves.");
});

test('after two repairs a person decides, and may try again or accept', async () => {
  const repo = story();
  repo.plans(task('T1'), task('T2'));
  repo.plays('review', ...['One', 'Two', 'Three', 'Four', 'Five'].map((text) => reject(`${text} is wrong.`)));

  await repo.start('feature');

  expect(repo.run().tasks.map(({ id }) => id)).toEqual(['T1', 'T2', 'F1', 'F2']);
  expect(repo.reply()).toMatch(/^@maintainer \*\*The closing rounds did not pass[\s\S]*Three is wrong/);
  expect(repo.gate().description).toBe('Still open: the closing rounds have blocking findings');
  await repo.sweep();

  await repo.type('/orchestrate retry Look at T1.');
  expect(repo.jobs('F3')[0].guidance).toEqual(['Look at T1.']);
  expect(repo.reply()).toContain('Five is wrong');

  await repo.type('/orchestrate approve');
  repo.expectReady();
  expect(repo.finalPull().body).toMatch(/NEEDS WORK[\s\S]*maintainer accepted it as it is/);
});

test("a lone task's review is not paid for twice, and `single` pays for no judge", async () => {
  const lone = story();
  await lone.start('feature');
  lone.expectReady();
  expect(paid(lone)).toEqual([1, 0]);

  const single = story();
  await single.type('/orchestrate single Write a note.');
  single.expectReady();
  expect(single.jobs('finish')).toEqual([]);
  expect(single.finalPull().body).toContain('The whole diff: not played under `single`.');
});

test('a moved base and a clean merge of it rerun only the checks; any other push is judged again', async () => {
  const repo = await readyRun();
  const drafts = () => repo.log.filter(({ kind, action }) => kind === 'pull' && /draft/.test(action));

  const base = repo.maintainer.push('main', { 'notes/main.txt': 'from main\n' });
  await repo.sweep();
  expect(repo.jobs('finish').at(-1).base).toBe(base);
  expect(repo.gate().state).toBe('success');
  expect(drafts()).toEqual([]);
  expect(repo.github.file(repo.branch, 'notes/main.txt')).toBeNull();

  repo.maintainer.mergeBranch(repo.branch, 'main');
  await repo.sweep();
  repo.expectReady();
  expect(paid(repo)).toEqual([1, 1]);

  repo.maintainer.push(repo.branch, { 'notes/mine.txt': 'mine\n' });
  await repo.sweep();
  repo.expectReady();
  expect(paid(repo)).toEqual([2, 2]);
});

test('a base that never rests is looked at ever less often', async () => {
  const repo = await readyRun();

  for (let hour = 0; hour < 24; hour++) {
    repo.maintainer.push('main', { 'README.md': `${hour}\n` });
    await repo.sweep();
    await repo.pass(HOUR);
  }

  expect(repo.jobs('finish').length).toBeGreaterThan(3);
  expect(repo.jobs('finish').length).toBeLessThan(8);
});

test.each([
  ['conflicts', { 'notes/T1.txt': 'from main\n' }, []],
  ['merges but fails the checks', { 'notes/main.txt': 'note T1\n' }, [note('T1', 'reworded')]],
])('a base that %s becomes a task for the debugger', async (_, files, turns) => {
  const repo = await readyRun();
  repo.works('M1', ...turns);

  const base = repo.maintainer.push('main', files);
  await repo.sweep();

  repo.expectReady();
  expect(repo.jobs('M1')).toMatchObject([{ mergesBase: base, resume: base, steps: [['debugger']] }]);
  expect(repo.github.git.contains(repo.github.resolve(repo.branch), base)).toBe(true);
});

test('an issue closed early is reopened once, with the list; closed again, it cancels the run', async () => {
  const repo = story();
  repo.plans(task('T1'), task('T2'));
  repo.maintainer.comment(repo.issue, '/orchestrate plain');
  await repo.until(() => repo.subIssues().length === 2);

  repo.maintainer.closeIssue(repo.issue, 'completed');
  await repo.until(() => repo.github.issue(repo.issue).state === 'open' && repo.run().outbox.length === 0);
  expect(repo.reply()).toContain(
    '**Reopened, because this is not complete.** Still open:\n\n- T1 has not landed\n- T2 has',
  );

  repo.maintainer.closeIssue(repo.issue, 'completed');
  await repo.idle();
  expect(repo.reply()).toContain('**Cancelled** because the issue was closed, at iteration 2.');
  expect(repo.github.issue(repo.issue).state).toBe('closed');
});

test('an issue closed as not planned cancels the run at once', async () => {
  const repo = story();
  repo.label();
  await repo.until(() => repo.jobs().length > 0);

  repo.maintainer.closeIssue(repo.issue, 'not_planned');
  await repo.idle();

  expect(repo.reply()).toContain('**Cancelled**');
});
