import { expect, test } from 'vitest';
import { config, note, story, task } from '../kit/story.ts';

test('a plan of more than 100 tasks works, and says at the start that it stops after each cycle', async () => {
  const body = Array.from({ length: 103 }, (_, index) => `- [ ] Write note ${index + 1}`).join('\n');
  const repo = await story({ body, files: config('cycle: 1') });
  repo.plays('worker', note('one'), note('two'));

  await repo.start('plain');

  const [warning, progress] = repo.replies();
  expect(warning).toContain('This plan has 103 tasks. **After every task the run stops and waits for you.**');
  expect(progress).toMatch(
    /1 of 103 tasks is finished\. At this rate the other 102 will take about \$\d\.\d\d and \d+ minutes?\./,
  );
  expect(repo.roles()).toHaveLength(1);

  await repo.type('/orchestrate continue');

  expect(repo.reply()).toContain('2 of 103 tasks are finished.');
  expect(repo.subIssues()).toHaveLength(100);
  expect(repo.github.issues().filter(({ title }) => title.startsWith('Write note'))).toHaveLength(102);
  expect(repo.status()).toContain('Task 3/103');
});

test("a new plan rewrites the links between the tasks' issues", async () => {
  const repo = await story({ files: config('attempts: 1') });
  const first = [task('T1'), task('T2', { needs: ['T1'] })];
  repo.plans(...first, task('T3', { needs: ['T2'] }));
  repo.works('T1', note('T1', 'BUG'));
  await repo.start();
  repo.reply(repo.pull('T1').number);

  repo.plans(...first, task('T3', { needs: ['T1'] }));
  await repo.type('/orchestrate replan the third needs only the first');
  expect(repo.reply()).toContain('Revision 2 of the plan waits');
  await repo.type('/orchestrate approve');

  const [one, , three] = repo.subIssues();
  expect(repo.prompt('planner')).toContain('the third needs only the first');
  expect(three.blockedBy).toEqual([one.number]);
  expect(repo.reply(three.number)).toContain('A new plan changed this task');
});

test("the issue's checklist is the plan: landed boxes are ticked, and a box that a maintainer ticks is done", async () => {
  const body = 'Two notes.\n\n- [ ] Write the red note\n- [ ] Write the blue note\n';
  const repo = await story({ author: 'outsider', body, files: config('attempts: 1') });
  const { github, issue } = repo;
  repo.plays('worker', note('red'), note('blue', 'BUG'));

  await repo.start('plain');

  const stuck = github.pulls().at(-1);
  expect(repo.reply(stuck.number)).toContain('needs you');
  expect(github.issue(issue).body).toBe(body.replace('[ ]', '[x]'));

  const allTicked = body.replaceAll('[ ]', '[x]');
  await github.as('outsider').editIssue(issue, { body: allTicked });
  await github.idle();
  expect(repo.gate().state).toBe('pending');
  await repo.maintainer.editIssue(issue, { body: `${allTicked}\nI did the blue one.` });
  await github.idle();

  repo.expectReady();
  expect(repo.reply(stuck.number)).toBe('Closed: this task was done by maintainer.');
});

test('a comment that names only a pattern takes the first unfinished plan in .claude/plans', async () => {
  const repo = await story();
  const planFile = (name) => `# Plan ${name}\n\n## Contract\n\nWrite the note of ${name}.\n`;
  await repo.maintainer.push('main', {
    '.claude/plans/s1.md': planFile('s1'),
    '.claude/plans/s2.md': planFile('s2'),
    '.claude/plans/s10.md': planFile('s10'),
    '.claude/gate/features.json': '[{ "id": "s1-T1", "passed": true }]',
  });
  repo.plays('worker', note('s2'));
  await repo.type('/orchestrate single');

  repo.expectReady();
  expect(repo.model.conversations[0].system).toContain('Write the note of s2.');
});
