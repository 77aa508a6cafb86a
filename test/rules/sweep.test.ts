import { expect, test } from 'vitest';
import { config, fails, HOUR, ServerFault, story, task } from '../sim/story.ts';

test('the scheduled sweep alone, with every event dropped, reaches the same end', async () => {
  const startDelay = ({ name, cause }) => (name === 'control' && cause !== 'schedule' ? 'drop' : undefined);
  const repo = story({ files: config('attempts: 1'), scheduled: true, settings: { dropEvents: true, startDelay } });
  const { github } = repo;
  repo.plans(task('T1'), task('T2'), task('T3', { needs: ['T1', 'T2'] }));
  repo.works('T2', fails());

  await repo.start();
  expect(repo.actions.started()).toEqual([]);
  await repo.pass(18 * HOUR);
  expect(repo.reply(repo.pull('T2').number)).toContain('T2 needs you');
  await repo.type('/orchestrate retry', repo.pull('T2').number);
  await repo.pass(18 * HOUR);
  repo.expectReady();
  repo.maintainer.mergePull(repo.finalPull().number);
  await repo.pass(4 * HOUR);

  expect(github.file('main', 'notes/T3.txt')).toBe('note T3\n');
  expect(github.issues().map(({ state }) => state)).toEqual(['closed', 'closed', 'closed', 'closed']);
  expect(github.branches()).toEqual(['main']);
});

test.each([
  ['fails before it takes effect', { error: new ServerFault() }],
  ['fails after it took effect', { error: new ServerFault(), after: true }],
  ['is the last act of its controller', { crash: true, after: true }],
])('when the first write of each kind %s, nothing is done twice', async (_, fault) => {
  const repo = story({ scheduled: true });
  repo.plans(task('T1'), task('T2', { needs: ['T1'] }));
  const met = new Set();
  repo.intercept(({ name, write }) => write && !met.has(name) && met.add(name) && fault);

  repo.label();
  repo.schedule();
  await repo.pass(72 * HOUR);

  expect([...met]).toEqual(expect.arrayContaining(['issues.ensureSubIssues', 'pulls.ensure', 'runners.dispatch']));
  repo.expectReady();
  expect(repo.subIssues()).toHaveLength(2);
  expect(repo.github.pulls()).toHaveLength(3);
  expect(repo.turns()).toHaveLength(3);
});
