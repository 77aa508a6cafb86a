import { expect, test } from 'vitest';
import { config, fails, story, task } from '../sim/story.ts';

test('a comment that names only a pattern never invents a plan', async () => {
  const repo = story();

  await repo.type('/orchestrate single');

  expect(repo.reply()).toContain('There is no plan in .claude/plans/.');
  expect(repo.jobs()).toEqual([]);
});

test('with `approve: always` the plan waits, and a new plan keeps finished tasks and the identity of the rest', async () => {
  const repo = story({ files: config('approve: always\nattempts: 1') });
  const [first, second] = [task('T1'), task('T2', { needs: ['T1'] })];
  repo.plans(first, second, task('T3', { needs: ['T2'] }));
  await repo.start();

  expect(repo.reply()).toMatch(
    /^@maintainer \*\*Revision 1 of the plan waits[\s\S]*```mermaid[\s\S]*notes: `sh check.sh`/,
  );
  await repo.type('/orchestrate approve', repo.issue, 'outsider');
  expect(repo.subIssues()).toEqual([]);
  repo.works('T2', fails());
  await repo.type('/orchestrate approve');
  const stuck = repo.pull('T2').number;
  repo.reply(stuck);
  const [, kept, dropped] = repo.subIssues();

  // An approval that is typed before the new revision is shown is not for that revision.
  repo.plans(first, { ...second, title: 'Write it plainly', needs: [] });
  repo.maintainer.comment(repo.issue, '/orchestrate replan drop the third');
  await repo.type('/orchestrate approve');

  expect(repo.jobs('plan')[1].guidance.join('\n')).toMatch(/T1 are finished[\s\S]*drop the third/);
  expect(repo.replies()).toEqual([
    expect.stringContaining('still being made'),
    expect.stringContaining('Revision 2 of the plan waits'),
  ]);
  expect(repo.reply(kept.number)).toContain('A new plan changed this task: Write it plainly.');
  await repo.type('/orchestrate approve');

  repo.expectReady();
  expect(repo.jobs('T1')).toHaveLength(1);
  expect(repo.pull('T2').number).toBe(stuck);
  expect(kept).toMatchObject({ stateReason: 'completed', blockedBy: [] });
  expect(dropped.stateReason).toBe('not_planned');
  expect(repo.finalPull().body).toContain('**SHIP.**');
});

test("a plan file's boxes are ticked as its tasks land", async () => {
  const tasks = '## 1. First\n\n- [ ] 1.1 Write `notes/a.txt`\n\n## 2. Second\n\n- [ ] 2.1 Write `notes/b.txt`\n';
  const path = 'openspec/changes/notes/tasks.md';
  const repo = story({ files: { [path]: tasks } });

  await repo.type(`/orchestrate plain --plan ${path}`);

  repo.expectReady();
  expect(repo.github.file(repo.branch, path)).toBe(tasks.replaceAll('[ ]', '[x]'));
});
