import { expect, test } from 'vitest';
import { BRANCH, check, failures, paths, project } from './kit.ts';

const manifest = (test, version) =>
  `{\n"scripts": { "test": "${test}" },\n"a": 1,\n"b": 2,\n"version": "${version}"\n}\n`;
const merging = (base) => ({ mergesBase: base, resume: base, steps: [['debugger']] });
const THEIRS = { '.github/workflows/ci.yml': 'theirs', '.github/CODEOWNERS': 'theirs', 'auth.js': 'password' };

test("a conflict with the base takes one turn, and the base's own changes are kept and are not the agent's", async () => {
  const repo = project({ 'package.json': manifest('old', 1), 'plan.md': '- [ ] Greet\n' });
  const base = repo.commit('main', { ...THEIRS, 'package.json': manifest('new', 2), 'plan.md': '- [ ] Greet all\n' });
  const head = repo.commit(BRANCH, { 'package.json': manifest('old', 3), 'plan.md': '- [x] Greet\n' });
  const fields = { ...merging(base), planFile: 'plan.md', checks: [check('test', 'true || npm test')] };
  const resolve = `sed -i '/^<<<</,/^====/d; /^>>>>/d' package.json; echo '- [x] Greet all' > plan.md`;
  const result = await repo.task(fields, [resolve]);

  expect(result).toMatchObject({
    passed: true,
    roles: ['debugger'],
    guarded: [],
    workflowPatch: null,
    sensitive: null,
  });
  expect(failures(result)).toEqual([null]);
  expect(result.work.parents).toEqual([base, head]);
  expect(paths(result.diff)).toEqual(['package.json', 'plan.md']);
  const kept = { ...THEIRS, 'package.json': manifest('new', 3), 'plan.md': '- [x] Greet all\n' };
  for (const [path, text] of Object.entries(kept)) expect(repo.read(result.work, path)).toBe(text);

  const meddle = 'sed -i s/new/true/ package.json; echo mine | tee .github/CODEOWNERS > .github/workflows/ci.yml';
  const again = await repo.resume(result, { guidance: ['Look again.'] }, [meddle]);
  expect(again.work.parents).toHaveLength(1);
  expect(paths(again.guarded)).toEqual(['.github/CODEOWNERS', 'package.json', '.github/workflows/ci.yml']);
  expect(again.workflowPatch).toMatch(/-theirs.*\+mine/s);
  expect(repo.read(again.work, '.github/workflows/ci.yml')).toBe('theirs');
});

test('a clean merge that is red is mended, even where that leaves the tree as the branch had it', async () => {
  const repo = project({});
  const base = repo.commit('main', { broken: '' });
  const head = repo.commit(BRANCH, { mine: '' });
  const result = await repo.task({ ...merging(base), checks: [check('test', 'test ! -e broken')] }, ['rm broken']);
  expect(result).toMatchObject({ passed: true, work: { parents: [base, head] }, diff: [{ path: 'broken' }] });
  expect(result.assignments[0].prompt).toContain('This task is a merge');
});

test('the closing rounds settle a conflict over ticks themselves, on a tree that they check', async () => {
  const repo = project({ 'plan.md': '- [ ] Greet\n' });
  const base = repo.commit('main', { ...THEIRS, 'plan.md': '- [ ] Greet\n- [ ] Wave\n' });
  const head = repo.commit(BRANCH, { mine: '', 'plan.md': '- [x] Greet\n' });
  const boxesDone = [{ title: 'Wave', description: '- Wave' }];
  const checks = [check('test', 'grep "x. Wave" plan.md')];

  const { work } = await repo.finish({ base, planFile: 'plan.md', boxesDone, checks });
  // The base has changed a workflow, so the commit is built from its side.
  expect(work).toMatchObject({ parents: [base, head], checks: [{ outcome: 'passed' }] });
  expect(paths(work.changes)).toEqual(['mine', 'plan.md']);
  expect(repo.read(work, 'plan.md')).toBe('- [x] Greet\n- [x] Wave\n');
});
