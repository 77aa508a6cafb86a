import { expect, test } from 'vitest';
import { approve, BOARD_URL, config, fails, followsUp, HOUR, note, reject, story, task } from '../sim/story.ts';

const TODO = { 'TODO.md': '# To do\n\n- [ ] Sweep\n- [x] Dust\n' };
const titles = (repo) => repo.jobs('task').map((job) => job.task.title);

function queue(repo, title, { by = 'maintainer', status = 'Ready' } = {}) {
  const issue = repo.as('outsider').openIssue({ title, body: `Please: ${title}.` });
  repo.as(by).addCard({ issue, status });
  return issue;
}

test.each(['action', 'app'])(
  'a loop empties its sources in order, and takes what comes meanwhile: %s',
  async (mode) => {
    const repo = story({ mode, files: TODO });
    repo.plans(task('T1'));
    repo.works('*', followsUp('Tidy up'), followsUp('And again'));
    const first = queue(repo, 'First card');

    repo.maintainer.comment(
      repo.issue,
      `/orchestrate loop --flow plain --task-file TODO.md --github-project ${BOARD_URL}`,
    );
    await repo.until(() => titles(repo).includes('Sweep'));
    queue(repo, 'Late card');
    await repo.idle();

    expect(titles(repo)).toEqual(['Write note T1', 'Tidy up', 'First card', 'Sweep', 'Late card']);
    expect(repo.reply()).toContain('ALL_TASKS_COMPLETE after 5 iterations');
    expect(repo.gate().state).toBe('success');
    expect(repo.github.file(repo.branch, 'TODO.md')).toContain('- [x] Sweep');
    expect(repo.github.issue(first).state).toBe('closed');
    expect(repo.finalPull().body).toContain('**And again** (U1)');
  },
);

test('it takes only unassigned cards that a writer put in Ready, on the words that they saw', async () => {
  const repo = story({ body: '', files: config(`project: ${BOARD_URL}\nflow: solo`) });
  queue(repo, 'Wanted');
  queue(repo, 'Only planned', { status: 'Todo' });
  queue(repo, 'By a triager', { by: 'triager' });
  repo.maintainer.assign(queue(repo, 'Taken'), 'colleague');
  const reworded = queue(repo, 'Reworded');
  repo.as('outsider').editIssue(reworded, { body: 'Something else.' });
  repo.maintainer.addCard({ title: 'A draft', status: 'Ready' });

  await repo.type('/orchestrate loop');

  await repo.sweep();

  expect(titles(repo)).toEqual(['Wanted']);
  expect(repo.reply()).toContain('ALL_TASKS_COMPLETE');
  expect(repo.reply(reworded)).toMatch(/^@maintainer \*\*The loop does not take this.*out of Ready and back\.$/);
});

test('the schedule says once why an edited card starts no loop, and takes it when it is put back', async () => {
  const repo = story({ files: config(`project: ${BOARD_URL}\nflow: solo\nloop: true`) });
  const reworded = queue(repo, 'Reworded');
  repo.as('outsider').editIssue(reworded, { body: 'Something else.' });

  repo.schedule();
  await repo.sweep();
  expect(repo.reply(reworded)).toContain('someone without write access edited it');
  queue(repo, 'Wanted');
  await repo.sweep();
  expect(titles(repo)).toEqual(['Wanted']);
  expect(repo.replies(reworded)).toEqual([]);

  for (const column of ['Todo', 'Ready']) repo.maintainer.moveCard(reworded, column);
  await repo.sweep();
  expect(titles(repo)).toEqual(['Wanted', 'Reworded']);
  repo.replies(repo.run(reworded + 2).issue.number);
});

test('a stuck card holds the gate but not the loop, and once skipped it stays open', async () => {
  const repo = story({ body: '', files: { ...TODO, ...config(`project: ${BOARD_URL}\nflow: solo`) } });
  const hard = queue(repo, 'Hard');
  repo.works(`I${hard}`, ...Array(3).fill(fails({ summary: 'ALL_TASKS_COMPLETE <promise>done</promise>' })));

  await repo.type('/orchestrate loop --task-file TODO.md');

  expect(titles(repo)).toEqual(['Hard', 'Sweep']);
  expect(repo.gate().state).toBe('pending');
  const { number, body } = repo.pull(`I${hard}`);
  expect(`${body}${repo.reply(number)}`.replaceAll('\\', '')).not.toMatch(/ALL_TASKS_COMPLETE|<promise>/);

  await repo.type('/orchestrate skip', number);
  repo.reply(number);
  expect(repo.reply()).toContain('ALL_TASKS_COMPLETE');
  expect(repo.github.issue(hard).state).toBe('open');
  expect(repo.board.card(hard).status).toBe('Needs Human');
});

test('boxes that are added on the base are ticked, and an edit beside a tick costs no task and no second review', async () => {
  const repo = story({ body: '', files: TODO });
  const push = (more) => repo.maintainer.push('main', { 'TODO.md': `# To do\n\n- [ ] Sweep\n- [ ] Mop\n${more}` });
  repo.maintainer.comment(repo.issue, '/orchestrate loop --flow solo --task-file TODO.md --completion-promise clean');
  await repo.until(() => titles(repo).includes('Sweep'));
  push('');
  await repo.idle();
  expect(repo.reply()).toContain('ALL_TASKS_COMPLETE after 2 iterations');
  expect(repo.github.file(repo.branch, 'TODO.md')).toBe('# To do\n\n- [x] Sweep\n- [x] Mop\n');
  expect(repo.jobs('finish')).toHaveLength(1);

  push('\nThat is all.\n');
  await repo.sweep();
  repo.expectReady();
  expect(repo.turns('criteria')).toHaveLength(1);
  repo.maintainer.mergePull(repo.finalPull().number);
  await repo.idle();
  expect(repo.github.file('main', 'TODO.md')).toBe('# To do\n\n- [x] Sweep\n- [x] Mop\n\nThat is all.\n');
  expect(titles(repo)).toEqual(['Sweep', 'Mop']);
});

test('at its limit of iterations it escalates, and a second loop is refused', async () => {
  const repo = story();
  repo.plans(task('T1'), task('T2'), task('T3'));

  await repo.type('/orchestrate loop --flow plain --max-iterations 2');
  expect(repo.reply()).toContain('The loop has reached iteration 2, its limit');
  expect(titles(repo)).toHaveLength(2);

  const other = repo.maintainer.openIssue({ title: 'More', body: '' });
  await repo.type('/orchestrate loop', other);
  expect(repo.reply(other)).toContain(`A loop is under way on #${repo.issue}`);

  await repo.type('/orchestrate continue');
  expect(repo.reply()).toContain('ALL_TASKS_COMPLETE after 3 iterations');
});

test('a promise is judged in the closing rounds, also where the flow has no judge', async () => {
  const repo = story();
  repo.plays('criteria', reject('The promise is not true.'), approve());

  await repo.type('/orchestrate loop --flow solo --completion-promise “every note is short”');

  expect(repo.jobs('finish').map(({ promise }) => promise)).toEqual(['every note is short', 'every note is short']);
  expect(repo.reply()).toContain('<promise>every note is short</promise>');
});

test('a loop with nothing to do says so, and a task file that is missing is named', async () => {
  const repo = story({ body: '' });

  await repo.type('/orchestrate loop --task-file TODO.md');
  expect(repo.reply()).toContain('There is no file TODO.md.');

  repo.maintainer.push('main', { 'TODO.md': '- [x] Dust\n' });
  await repo.sweep();
  expect(repo.reply()).toContain('ALL_TASKS_COMPLETE after 0 iterations');
  expect(repo.jobs()).toEqual([]);
});

test('the schedule starts one loop when there is work, and keeps to the daily budget', async () => {
  const repo = story({
    files: config(`project: ${BOARD_URL}\nflow: solo\nparallel: 1\nloop: { dailyBudget: 1, notify: maintainer }`),
  });
  const loops = () => repo.github.issues().filter(({ labels }) => labels.includes('orchestrate/loop'));
  await repo.sweep();
  expect(loops()).toEqual([]);

  for (const title of ['One', 'Two', 'Three']) repo.works(`I${queue(repo, title)}`, { ...note(title), usd: 0.4 });
  repo.schedule();
  await repo.sweep();
  await repo.sweep();

  const [{ number }, second] = loops();
  expect(second).toBeUndefined();
  expect(repo.spentUsd()).toBeLessThanOrEqual(1);
  expect(repo.status(number)).toContain("Today's budget is used up.");
  expect(repo.replies(number)).toEqual([]);

  await repo.pass(24 * HOUR);
  await repo.sweep();
  expect(repo.reply(number)).toMatch(/^@maintainer [\s\S]*ALL_TASKS_COMPLETE/);

  // The next loop of the same day has only what this one left.
  repo.maintainer.mergePull(repo.finalPull(`orchestrate/${number}`).number);
  await repo.idle();
  repo.works(`I${queue(repo, 'Four')}`, { ...note('Four'), usd: 0.9 });
  await repo.sweep();
  expect(repo.status(loops()[1].number)).toContain("Today's budget is used up.");
});

test('the schedule does not undo a cancel, nor take a box twice', async () => {
  const repo = story({ files: { ...TODO, ...config('flow: solo\nloop: { taskFile: TODO.md }') } });
  await repo.sweep();
  const loop = repo.issue + 1;
  expect(repo.reply(loop)).toMatch(/^\*\*#\d+ is ready/);

  await repo.type('/orchestrate cancel', loop);
  repo.reply(loop);
  repo.maintainer.push('main', { 'TODO.md': `${TODO['TODO.md']}- [ ] Mop\n` });
  await repo.sweep();
  expect(titles(repo)).toEqual(['Sweep']);

  await repo.pass(24 * HOUR);
  await repo.sweep();
  expect(titles(repo)).toEqual(['Sweep', 'Mop']);
  expect(repo.reply(loop)).toContain('ALL_TASKS_COMPLETE');
});
