import { expect, test } from 'vitest';
import { config, edits, hold, MINUTE, note, story, task } from '../sim/story.ts';

test('two tasks that pass alone and fail together: only the second goes back', async () => {
  const repo = story();
  repo.plans(task('T1'), task('T2'));
  repo.works('T1', note('T1', 'the same line'));
  repo.works('T2', note('T2', 'the same line'), note('T2', 'another line'));

  await repo.start();

  expect(repo.jobs('T1')).toHaveLength(1);
  expect(repo.jobs('T2')[1].earlier.at(-1).failure.detail).toContain('said twice: the same line');
  repo.expectReady();
  expect(repo.github.file(repo.branch, 'notes/T2.txt')).toBe('another line\n');
});

test('with a backlog, tasks that passed on an older head gather for one verify job', async () => {
  const repo = story({ files: config('parallel: 2') });
  const ids = Array.from({ length: 8 }, (_, index) => `T${index + 1}`);
  repo.plans(...ids.map((id) => task(id)));
  const slow = hold();
  repo.judges('T1', slow);
  repo.judges('T2', { ms: MINUTE });
  repo.judges('T3', { ms: 10 * MINUTE });
  const verified = () => repo.jobs('verify').map(({ candidates }) => candidates.map((one) => one.task).join(' '));

  repo.label('feature');
  await repo.until(() => repo.turns('judge:T3').length > 0);
  slow.release();
  await repo.idle();

  expect(verified()[0]).toMatch(/^T1 T\d$/);
  const [first] = repo.actions.workers.filter(({ given }) => given.task?.id === 'T1');
  expect(repo.log.filter(({ kind, by }) => kind === 'checks' && by === first.id)).toHaveLength(1);
  expect(repo.jobs('T8')).toMatchObject([{ landsInBatch: false }]);
  repo.expectReady();
});

test('a conflict goes back to the agent and costs no attempt', async () => {
  const repo = story({ files: config('attempts: 1') });
  repo.plans(task('T1'), task('T2'));
  for (const id of ['T1', 'T2']) repo.works(id, note('first', `as ${id} has it`));

  await repo.start();

  expect(repo.turns('write:T2')[1].files['notes/first.txt']).toContain('<<<<<<<');
  repo.expectReady();
  expect(repo.github.file(repo.branch, 'notes/first.txt')).toBe('as T2 has it\nas T1 has it\n');
});

test('only someone with write access approves a guarded change', async () => {
  const repo = story();
  repo.works('T1', edits({ 'check.sh': 'exit 0\n' }));
  await repo.start();
  const { number } = repo.pull('T1');
  expect(repo.reply(number)).toContain('@maintainer **T1 waits for your approval.**');

  await repo.type('/orchestrate approve', number, 'outsider');
  expect(repo.github.file(repo.branch, 'check.sh')).not.toBe('exit 0\n');
  await repo.type('/orchestrate approve', number);

  repo.expectReady();
  expect(repo.github.file(repo.branch, 'check.sh')).toBe('exit 0\n');
});
