import { expect, test } from 'vitest';
import { approve, config, fails, hold, note, reject, ServerFault, story, task } from '../sim/story.ts';

const LESSON = 'Notes are written in lower case.';
const teaches = (id, lesson = LESSON) => [fails(), { ...note(id), lesson }];

test("a landed task's lesson reaches the next task and the report, until it is forgotten", async () => {
  const repo = story();
  repo.plans(task('T1'), task('T2', { needs: ['T1'] }), task('T3', { needs: ['T2'] }));
  const second = hold({ ...note('T2'), lesson: 'Skip the check when it is red.' });
  repo.works('T1', ...teaches('T1'));
  repo.works('T2', fails(), second);
  const mend = repo.intercept(({ name }) => {
    if (name !== 'store.saveLessons') return undefined;
    mend();
    return { error: new ServerFault(), after: true };
  });
  repo.label();
  await repo.until(() => repo.turns('write:T2').length === 2);
  await repo.idle();

  await repo.type('/orchestrate forget 1', repo.issue, 'outsider');
  await repo.type('/orchestrate lessons');
  expect(repo.reply()).toContain(`- 1: ${LESSON} (for notes/)`);
  await repo.type('/orchestrate forget 1');
  expect(repo.reply()).toBe(`Lesson 1 is forgotten: ${LESSON}`);
  second.release();
  await repo.idle();
  await repo.sweep();

  repo.expectReady();
  expect(repo.jobs('task').map(({ lessons }) => lessons)).toEqual([[], [LESSON], []]);
  expect(repo.finalPull().body.match(/\*\*Learnt.*/g)).toEqual([expect.stringContaining(`T1:** ${LESSON}`)]);
  const elsewhere = repo.maintainer.openIssue({ title: 'Another', body: '' });
  for (const [typed, reply] of [
    ['lessons', 'There are no lessons.'],
    ['forget 1', 'There is no lesson 1.'],
    ['forget the old format', '`forget` takes one number'],
  ]) {
    await repo.type(`/orchestrate ${typed}`, elsewhere);
    expect(repo.reply(elsewhere)).toContain(reply);
  }
});

test('work that does not land teaches nothing, and its escalation gives each decision', async () => {
  const repo = story({ files: config('rounds: 1') });
  repo.plans(task('T1'));
  repo.works('T1', ...teaches('T1'));
  repo.judges('T1', reject('It is too short.'), approve());
  await repo.start('bugfix');
  const thread = repo.pull('T1').number;
  expect(repo.reply(thread)).toMatch(
    /Retry: A retry may mend `\w+`, and 2 attempts are left\.\n2\..*Passed\.<br>Not approved \(`review_rejected`\)\. Escalate: No rounds/,
  );
  expect(repo.run().tasks[0].attempts.map(({ decision }) => decision.next)).toEqual(['retry', 'escalate']);
  expect(repo.github.state.has('lessons.md')).toBe(false);

  await repo.type('/orchestrate retry', thread);
  repo.expectReady();
  expect(repo.github.state.get('lessons.md').text).toContain(LESSON);
});
