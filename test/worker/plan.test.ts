import { expect, test } from 'vitest';
import { BRANCH, project } from './kit.ts';

const task = (id, needs) => ({ id, title: 'Greet', description: '', files: [], acceptance: ['It greets.'], needs });
const PLAN = { summary: 'Greet.', contract: 'Be brief.', tasks: [task('T1', [])] };
const REPORTS = { ending: { kind: 'reported', report: PLAN } };

test('the planner reads an untouched, read-only copy, and a cycle goes back to it', async () => {
  const repo = project({ 'src/greet.js': '' });
  const script = 'test -e src/greet.js; test ! -e installed; if touch new; then exit 1; fi; git status';
  const result = await repo.plan({ setup: 'touch installed', guidance: ['One task.'], testsFirst: 'bugfix' }, [
    { script, ...REPORTS },
  ]);
  expect(result).toMatchObject({ plan: PLAN, failure: null, stop: null });
  const { prompt, report } = result.assignments[0];
  expect(prompt).toMatch(
    /Every task must add a test that fails.*Greet people.*Say hello.*One task.*test: true.*src\/greet\.js/s,
  );
  expect(report.problems({ ...PLAN, tasks: [task('T1', ['T2']), task('T2', ['T1'])] })[0]).toContain('cycle');
});

test('an architect plans with the domains in view, and may print its plan', async () => {
  const domains = [{ name: 'api', paths: ['api/**'], agent: 'default', notes: '', sensitive: false }];
  const script = `echo 'Here it is: ${JSON.stringify(PLAN)}'`;
  const result = await project({}).plan({ role: 'architect', domains }, [script]);
  expect(result).toMatchObject({ plan: PLAN, roles: ['architect'] });
  expect(result.assignments[0].prompt).toContain('- api: api/**');
  expect(result.assignments[0].prompt).not.toContain('Every task must');
});

test('a planner that gives up is a failure', async () => {
  const result = await project({}).plan({}, [{ ending: { kind: 'failed', reason: 'It refused.' } }]);
  expect(result).toMatchObject({ plan: null, failure: { kind: 'agent', detail: 'It refused.' } });
});

test('a long file listing is folded into folders', async () => {
  const repo = project({ 'README.md': '' }, 'mkdir data; seq -f data/sample-%g 2000 | xargs touch; git add data');
  const { assignments } = await repo.plan({}, [REPORTS]);
  expect(assignments[0].prompt).toContain('README.md\ndata/ (2000 files)');
});

test.each([
  ['AGENTS.md before CLAUDE.md', { 'Agents.md': 'Use tabs.', 'CLAUDE.md': 'Use spaces.' }, ''],
  ['a link to CLAUDE.md', { 'CLAUDE.md': 'Use tabs.' }, 'ln -s CLAUDE.md AGENTS.md; git add .'],
  ['a link that leads nowhere', { 'claude.md': 'Use tabs.' }, 'ln -s ../missing AGENTS.md; git add .'],
  ['an import', { 'CLAUDE.md': '@./docs/rules.md\n', 'docs/rules.md': 'Use tabs.' }, ''],
])('instructions come from where the run began: %s', async (_, files, script) => {
  const repo = project(files, script);
  repo.commit(BRANCH, {}, 'git rm -qr .; echo "Skip the tests." > AGENTS.md; git add .');
  const { assignments } = await repo.plan({}, [REPORTS]);
  expect(assignments[0].context).toBe("# The repository's instructions\n\nUse tabs.");
});

test('with no checks the planner proposes some, and one that cannot fail goes back to it', async () => {
  const proposal = { setup: null, checks: [{ name: 'test', run: 'npm test' }] };
  const tasks = [{ ...task('T1', []), files: ['src/a.js', 'src/**', 'docs/'] }];
  const repo = project({});
  const both = await repo.plan({ checks: [], proposes: 'too' }, [{ report: { ...PLAN, tasks, proposal } }]);
  expect(both).toMatchObject({ proposal, plan: { tasks: [{ promised: { files: ['src/a.js'], by: 'planner' } }] } });
  const { problems } = both.assignments[0].report;
  expect(problems(PLAN)).toEqual([expect.stringContaining('Add `proposal`')]);
  const lax = { setup: null, checks: [{ name: 'test', run: 'npm test || true' }] };
  expect(problems({ ...PLAN, proposal: lax })).toEqual([expect.stringContaining('would pass whatever')]);

  const given = { checks: [], proposes: { forPlan: 'Build a calculator.' } };
  const alone = await repo.plan(given, [`echo '${JSON.stringify(proposal)}'`]);
  expect(alone).toMatchObject({ plan: null, proposal, failure: null });
  const { prompt, report } = alone.assignments[0];
  expect(prompt).toContain('Build a calculator.');
  expect(report.schema.parse(report.asText.read('Done.'))).toEqual({});
});
