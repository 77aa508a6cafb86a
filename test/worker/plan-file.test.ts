import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readPlanFile } from '../../src/plans/index.ts';
import { Git } from '../../src/worker/git/git.ts';
import { withTicks } from '../../src/worker/plan-file.ts';
import { APPROVES, BRANCH, check, failures, OUT_OF_MONEY, PLANNED, paths, project } from './kit.ts';

const planFile = 'docs/plan.md';
/** Neighbouring lines, so that any two ticks would conflict as text. */
const plan = (marks) => `\uFEFF- [${marks[0]}] Greet\r\n- [${marks[1]}] Wave\r\n- [${marks[2]}] Leave`;
const NOTE = '\r\n\r\nBe polite.';
const ids = readPlanFile({ path: planFile, text: plan('   ') }).groups.map(({ id }) => id);
const job = { planFile, task: { ...PLANNED, id: ids[0] } };
const verify = (repo, commits, fields = {}) =>
  repo.verify([], { planFile, candidates: commits.map((commit, index) => ({ task: ids[index], commit })), ...fields });

test("the checks see the head's plan with this task ticked, and nothing else counts the ticks", async () => {
  const repo = project({ [planFile]: plan('   ') });
  const meanwhile = () => repo.commit(BRANCH, { [planFile]: plan(' x ') });
  const result = await repo.task(
    {
      ...job,
      attemptsLeft: 2,
      steps: [['worker'], ['code-reviewer']],
      checks: [check('test', `grep 'x. G' ${planFile}`)],
    },
    [`echo mine > ${planFile}`, { script: 'rm -r docs; touch docs a', meanwhile }, APPROVES],
  );

  expect(failures(result)).toEqual(['no_change', null]);
  expect(repo.read(result.work, planFile)).toBe(plan('xx '));
  expect(result).toMatchObject({ passed: true, diff: [{ path: 'a' }], progress: { tree: result.work.tree } });
  expect(result.handoffs.flatMap(({ filesModified }) => filesModified)).toEqual(['a']);
  expect(result.assignments[0].context).toMatch(/docs\/plan.md. The harness ticks/);
  expect(result.assignments[2].prompt).not.toContain(`b/${planFile}`);
});

test('a branch with ticks takes up from a head with others, and has none until it meets the checks', async () => {
  const repo = project({ [planFile]: plan('   ') });
  const resume = repo.commit('task', { [planFile]: plan('x  '), a: '' });
  repo.commit(BRANCH, { [planFile]: plan(' x ') });
  const stopped = await repo.task({ ...job, resume }, [{ script: 'touch b', ending: OUT_OF_MONEY }]);
  expect(repo.read(stopped.work, planFile)).toBe(plan(' x '));
  expect(paths(stopped.diff)).toEqual(['a', 'b']);
});

test('a verify job ticks exactly the tasks that it accepts', async () => {
  const repo = project({ [planFile]: plan('   ') });
  const commits = [
    repo.commit('one', { [planFile]: plan('x  '), a: '' }),
    repo.commit('two', { [planFile]: plan(' x '), bad: '' }),
    repo.commit('three', { [planFile]: plan('  x'), c: '' }),
  ];
  repo.commit(BRANCH, { [planFile]: `${plan('   ')}${NOTE}` });
  const result = await verify(repo, commits, { checks: [check('test', '! ls bad')] });
  expect(result).toMatchObject({
    accepted: [ids[0], ids[2]],
    rejected: [{ task: ids[1], failure: { kind: 'checks' } }],
  });
  expect(repo.read(result.work, planFile)).toBe(`${plan('x x')}${NOTE}`);
});

test("a person's edit to the plan on a task's branch holds the task, until the head has it too", async () => {
  const repo = project({ [planFile]: plan('  x') });
  const reworded = repo.commit('one', { [planFile]: `${plan('x x')}${NOTE}`, a: '' });
  const cleared = repo.commit('two', { [planFile]: plan(' x '), b: '' });
  const ticked = repo.commit('three', { [planFile]: plan('x x'), c: '' });
  const { rejected } = await verify(repo, [reworded, cleared, ticked]);
  expect(rejected.map(({ failure }) => failure.headline)).toEqual(Array(3).fill('Its branch changes the plan file.'));
  expect(await repo.task({ ...job, resume: reworded }, [])).toMatchObject({
    work: null,
    stop: { reason: 'blocked', message: expect.stringMatching(/changes docs\/plan.md.*Push the same change/) },
  });

  repo.commit(BRANCH, { [planFile]: `${plan(' xx')}${NOTE}` });
  expect(repo.read((await verify(repo, [reworded])).work, planFile)).toBe(`${plan('xxx')}${NOTE}`);
});

test('a closing task ticks nothing, and is not shown the ticks of the others', async () => {
  const repo = project({ [planFile]: plan('   ') });
  repo.commit(BRANCH, { [planFile]: plan(' xx'), landed: '' });
  const { work, assignments } = await repo.task({ ...job, closing: true }, ['touch a']);
  expect(paths(work.changes)).toEqual(['a']);
  expect(assignments[0].prompt).toContain('b/landed');
  expect(assignments[0].prompt).not.toContain(planFile);
});

test('a plan that is renumbered meanwhile gets the tick of the task that was done, or none', async () => {
  const numbered = (...names) =>
    names.map((name, index) => `### Task ${index + 1}: ${name.slice(1)}\n\n- [${name[0]}] Do it\n`).join('\n');
  const repo = project({ [planFile]: numbered(' Greet', ' Wave') });
  const [id] = readPlanFile({ path: planFile, text: numbered(' Greet') }).groups.map((group) => group.id);
  const candidates = [{ task: id, commit: repo.commit('one', { [planFile]: numbered('xGreet', ' Wave'), a: '' }) }];
  const afterEdit = async (...names) => {
    repo.commit(BRANCH, { [planFile]: numbered(...names) });
    return repo.read((await repo.verify([], { planFile, titles: { [id]: 'Greet' }, candidates })).work, planFile);
  };
  expect(await afterEdit(' Knock', ' Greet', ' Wave')).toBe(numbered(' Knock', 'xGreet', ' Wave'));
  expect(await afterEdit(' Wave')).toBe(numbered(' Wave'));
});

test('a plan file that is missing, a link or not UTF-8 gets no ticks', async () => {
  const files = { real: plan('   '), latin: Buffer.from('- [ ] Greet\n\n\xff', 'latin1') };
  const repo = project(files, 'ln -s real link; git add link');
  const repository = { git: new Git(join(repo.origin, '.git')) };
  const tree = repo.git('rev-parse', 'HEAD^{tree}');
  const ticked = (planFile) => withTicks({ repository, planFile }, tree, repo.base, ids);
  for (const path of ['missing', 'link', 'latin']) expect(await ticked(path)).toBe(tree);
  expect(await ticked('real')).not.toBe(tree);
});
