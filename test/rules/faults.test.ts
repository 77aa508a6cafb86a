import { expect, test } from 'vitest';
import { BOARD_URL, config, dies, HOUR, SECOND, ServerFault, story, task } from '../sim/story.ts';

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

test("a maintainer's later edit does not hide an outsider's", async () => {
  const repo = story({ author: 'outsider', settings: { dropEvents: true } });
  repo.label();
  repo.as('outsider').editIssue(repo.issue, { body: 'Something else.' });
  repo.maintainer.editIssue(repo.issue, { body: 'Something else, tidied.' });

  await repo.sweep();

  expect(repo.reply()).toContain('someone without write access edited the issue after the start');
  expect(repo.jobs()).toEqual([]);
});

test('a command that follows a start whose event was lost reaches the run', async () => {
  const repo = story({ settings: { dropEvents: true } });
  repo.maintainer.comment(repo.issue, '/orchestrate solo');
  await repo.idle();
  repo.settings.dropEvents = false;

  await repo.type('/orchestrate pause');

  expect(repo.status()).toContain('maintainer paused the run');
});

test('two controllers that read the board at different moments come to agree', async () => {
  const repo = story({ files: config(`project: ${BOARD_URL}`) });
  await repo.start();
  repo.expectReady();
  const card = repo.maintainer.addCard({ title: 'More', status: 'Todo' });
  const stop = repo.intercept(({ name }) => name === 'store.save' && { delay: 2 * SECOND });
  repo.schedule();
  await repo.until(() => repo.log.findLast(({ kind }) => kind === 'call')?.name === 'boards.undone');
  repo.maintainer.moveCard(card, 'Done');
  stop();
  const { revision } = repo.run();

  await repo.sweep();
  await repo.sweep();

  expect(repo.gate().state).toBe('success');
  expect(repo.run().revision - revision).toBeLessThan(5);
});

test('a run that GitHub kept failing goes on by itself once the outage is over', async () => {
  const repo = story();
  const stop = repo.intercept(({ name }) => name === 'runners.dispatch' && { error: new ServerFault() });
  await repo.start();
  expect(repo.reply()).toContain('A request to GitHub kept failing');
  stop();

  await repo.pass(HOUR);
  await repo.sweep();

  repo.expectReady();
});

test('a lost job that nothing needs any more leaves no promise of another', async () => {
  const repo = story({ files: config('require: [e2e]'), settings: { ownChecks: () => [] } });
  await repo.start();
  repo.reply();
  const landed = repo.github.resolve(repo.branch);
  repo.plays('verify', dies());
  repo.maintainer.push(repo.branch, { 'notes/mine.txt': 'mine\n' });
  await repo.until(() => repo.run().outage);

  repo.github.setRef('maintainer', repo.branch, landed);
  await repo.sweep();

  expect(repo.status()).toContain('The gate is shut');
  repo.replies();
});

test('an approval that was typed within the second before the plan was shown does not count', async () => {
  const repo = story({ files: config('approve: always') });
  const stop = repo.intercept(({ name, args }) => {
    if (name !== 'issues.ensureComment' || !args[1].includes('waits for your approval')) return;
    stop();
    repo.github.comment('maintainer', repo.issue, '/orchestrate approve');
  });

  await repo.start();

  expect(repo.replies().at(-1)).toContain('was shown after you wrote that');
  expect(repo.jobs()).toEqual([]);
});

test.each([
  ['plainly', {}],
  ['with a fault after its save', { error: new ServerFault(), after: true }],
  ['with an old reading of the archive', {}, 'reader.issueFacts'],
])('a slow controller does not revive a run that another has ended meanwhile: %s', async (_, fault, lagging) => {
  const repo = story({ mode: 'app' });
  let [isFirst, old] = [true, null];
  repo.intercept(({ name }) => {
    if (name === lagging) return { through: (answer) => (old ??= answer) };
    if (name !== 'store.save' || !isFirst) return;
    isFirst = false;
    return { delay: 60 * SECOND, ...fault };
  });
  repo.maintainer.comment(repo.issue, '/orchestrate solo');
  await repo.pass(5 * SECOND);

  await repo.type('/orchestrate cancel');

  expect(repo.reply()).toContain('**Cancelled**');
  expect(repo.log.filter(({ kind }) => kind === 'dispatch')).toEqual([]);
});

test('a report that is asked for on a sub-issue not yet on record is answered by the run too, under its own topic', async () => {
  const repo = story({ mode: 'app' });
  repo.plans(task('T1'), task('T2'));
  const stop = repo.intercept(
    ({ name }) => name === 'store.save' && repo.subIssues().length > 0 && { delay: 60 * SECOND },
  );
  repo.maintainer.comment(repo.issue, '/orchestrate plain');
  await repo.until(() => repo.subIssues().length === 2);
  const [{ number }] = repo.subIssues();
  repo.maintainer.comment(number, '/orchestrate report');
  await repo.pass(10 * SECOND);
  stop();
  await repo.idle();

  repo.expectReady();
  expect(repo.replies(number)).toEqual([
    expect.stringContaining('No run is under way'),
    expect.stringContaining('as it stands'),
  ]);
});

test('a task that a person merges before its pull request is on record counts as landed', async () => {
  const repo = story({ files: config('land: review') });
  const stop = repo.intercept(({ name }) => name === 'pulls.ensure' && { error: new ServerFault(), after: true });
  repo.label();
  await repo.until(() => repo.log.some(({ line }) => line === 'Failed: Bad Gateway'));
  stop();

  repo.maintainer.mergePull(repo.pull('T1').number);
  await repo.idle();

  expect(repo.gate().state).toBe('success');
  repo.replies();
});

test("a task's branch is kept while it alone holds work that had landed", async () => {
  const repo = story();
  repo.label();
  await repo.until(() =>
    repo.log.some(({ kind, branch, before }) => kind === 'ref' && branch === repo.branch && before),
  );

  repo.maintainer.push(repo.branch, { 'notes/mine.txt': 'mine\n' }, 'Start over', { from: 'main' });
  await repo.idle();

  expect(repo.reply()).toContain('was rewritten');
  expect(repo.github.branches()).toContain(`${repo.branch}-T1`);

  await repo.type('/orchestrate continue');
  repo.expectReady();
  repo.maintainer.mergePull(repo.finalPull().number);
  await repo.idle();
  expect(repo.github.branches()).toEqual(['main', `${repo.branch}-T1`]);
});
