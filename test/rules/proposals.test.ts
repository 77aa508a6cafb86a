import { expect, test } from 'vitest';
import { CONFIG, config, plan, story, task } from '../sim/story.ts';

const NO_CHECKS = { [CONFIG]: 'flows: { plain: [planner, worker], solo: [worker] }' };
const proposal = (run) => ({ setup: 'sh install.sh', checks: [{ name: 'notes', run }] });
const proposes = (repo, run) => repo.plays('plan', { plan: plan(task('T1')), proposal: proposal(run) });
const kinds = (repo) => repo.jobs().map(({ kind }) => kind);

test('proposed checks wait for a person even with --yes, and `replan` brings others', async () => {
  const repo = story({ files: NO_CHECKS });
  proposes(repo, 'sh first.sh');

  await repo.type('/orchestrate plain --yes');

  expect(repo.reply()).toMatch(/Revision 1 [\s\S]*no checks were found[\s\S]*sh install\.sh[\s\S]*sh first\.sh/);
  await repo.type('/orchestrate continue --yes');
  repo.replies();
  expect(kinds(repo)).toEqual(['plan']);

  proposes(repo, 'sh check.sh');
  await repo.type('/orchestrate replan use check.sh');
  expect(repo.jobs('plan').map((job) => job.proposes)).toEqual(['too', 'too']);
  expect(repo.reply()).toMatch(/Revision 2 [\s\S]*sh check\.sh/);
  await repo.type('/orchestrate approve');

  repo.expectReady();
  expect(repo.jobs('T1')).toMatchObject([
    { isNewProject: true, checksBaseFirst: false, settings: proposal('sh check.sh') },
  ]);
});

test('for a given plan only the checks are proposed, and `replan` leaves its tasks alone', async () => {
  const repo = story({ files: { ...NO_CHECKS, 'plan.md': '# Notes\n\n- [ ] Write `notes/a.txt`\n' } });
  proposes(repo, 'sh first.sh');

  await repo.type('/orchestrate solo --plan plan.md --yes');

  expect(repo.jobs('plan')[0].proposes.forPlan).toContain('notes/a.txt');
  expect(repo.reply()).toMatch(/Revision 1 [\s\S]*sh first\.sh/);
  proposes(repo, 'sh check.sh');
  await repo.type('/orchestrate replan use check.sh');
  expect(repo.jobs('plan')[1].guidance).toEqual(['use check.sh']);
  expect(repo.reply()).toMatch(/Revision 2 [\s\S]*sh check\.sh/);
  expect(kinds(repo)).toEqual(['plan', 'plan']);
  await repo.type('/orchestrate approve');

  repo.expectReady();
  expect(repo.github.file(repo.branch, 'plan.md')).toContain('[x]');
});

test('checks in the config replace a proposal', async () => {
  const repo = story({ files: NO_CHECKS });
  proposes(repo, 'sh first.sh');
  await repo.start('plain');
  repo.reply();

  repo.maintainer.push('main', config(''));
  await repo.type('/orchestrate continue');

  repo.expectReady();
  expect(repo.jobs('T1')).toMatchObject([
    { isNewProject: false, settings: { setup: null, checks: [{ run: 'sh check.sh' }] } },
  ]);
});
