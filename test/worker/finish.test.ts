import { expect, test } from 'vitest';
import { headingOf } from '../../src/agents/agent.ts';
import { hashChange } from '../../src/worker/git/diff.ts';
import { Git } from '../../src/worker/git/git.ts';
import { APPROVES, BRANCH, check, judged, OUT_OF_MONEY, outcomes, project } from './kit.ts';

const JUDGES = { criteriaJudge: 'test-runner', reviewers: ['code-reviewer', 'security-reviewer'] };
const LINES = '1\n2\n3\n4\n5\n6\n';
const SILENT = { ending: { kind: 'failed', reason: 'No verdict.' } };

test('no judge is paid for a conflict, a red merge or a base with another history', async () => {
  const repo = project({ list: 'a\n' });
  const red = repo.commit('main', { broken: '' }, 'for n in $(seq 20); do git commit -q --allow-empty -m $n; done');
  const conflicting = repo.commit('main', { list: 'theirs\n' });
  repo.commit(BRANCH, { list: 'mine\n' });
  const finish = (base) => repo.finish({ ...JUDGES, base, checks: [check('test', 'test ! -e broken')] });

  const failed = await finish(red);
  expect(failed).toMatchObject({ costUsd: 0, mergeIsHead: false, failure: { kind: 'checks' }, review: null });
  expect(outcomes(failed)).toEqual(['test failed']);
  expect(await finish(conflicting)).toMatchObject({
    costUsd: 0,
    failure: { kind: 'conflict', headline: 'The branch conflicts with its base in list.' },
  });
  const rewritten = repo.git('commit-tree', '-m', 'rewritten', `${repo.base}^{tree}`);
  expect((await finish(rewritten)).failure.headline).toContain('shares no history');
});

test('the issue and the whole change are judged once, and a merge of the base costs only the checks', async () => {
  const repo = project({ list: LINES });
  const base = repo.commit('main', { list: `0\n${LINES.replace('4', 'four')}` });
  repo.commit(BRANCH, { list: `${LINES}mine\n` });
  const tasks = [{ id: 'T2', title: 'Wave', skipped: true }];
  const asked = [{ criterion: 'All are greeted', met: false, evidence: 'Only one is.' }];
  const turns = {
    'test-runner': [{ script: 'grep mine list', report: { summary: 'Tried it.', verdict: 'approve', asked } }],
    'code-reviewer': [SILENT, judged('approve', { blocking: false, text: 'Terse.', path: 'list', line: 7 })],
    'security-reviewer': [judged('approve', { blocking: false, text: 'An old hole.', path: 'list', line: 1 })],
  };
  const fields = { ...JUDGES, tasks, promise: 'All are greeted', isPublic: true };
  const first = await repo.finish(fields, ({ role }) => turns[role.name].shift());

  expect(first).toMatchObject({ stop: null, failure: null, mergeIsHead: true, checks: [] });
  expect(first.criteria.findings).toMatchObject([{ blocking: true, text: 'Not met: All are greeted\nOnly one is.' }]);
  expect(first.review).toMatchObject({ findings: [{ text: 'Terse.', inDiff: true }], withheld: 1 });
  expect(first.review.verdicts.map(({ verdict }) => verdict)).toEqual(['approve', 'approve']);
  const [criteria, review] = ['test-runner', 'code-reviewer'].map(
    (role) => first.assignments[first.roles.indexOf(role)],
  );
  expect([criteria.task, review.task]).toEqual(['finish', 'finish']);
  expect(headingOf(criteria)).toContain('Task: criteria');
  expect(criteria.prompt).toMatch(/All are greeted.*Say hello.*Skipped by a maintainer.*T2: Wave.*\+mine/s);

  repo.git('merge', '--no-edit', base);
  const paid = { change: first.change, criteria: true, review: true };
  const merged = await repo.finish({ ...fields, base, headPassed: false, judged: paid });
  expect(merged).toMatchObject({ costUsd: 0, stop: null, change: first.change, criteria: null, review: null });
  expect(outcomes(merged)).toEqual(['test passed']);
});

test('a stop loses no finished round, and a judge who stays silent has not approved', async () => {
  const repo = project({});
  repo.commit(BRANCH, { mine: '' });
  const fields = { ...JUDGES, reviewers: ['code-reviewer'], judged: { change: 'old', criteria: true, review: true } };
  const first = await repo.finish(fields, ({ topic }) => (topic ? APPROVES : { ending: OUT_OF_MONEY }));
  expect(first).toMatchObject({ stop: { reason: 'allowance' }, criteria: { findings: [] }, review: null });

  const paid = { change: first.change, criteria: true, review: false };
  const second = await repo.finish({ ...fields, judged: paid }, () => SILENT);
  expect(second.roles).toEqual(['code-reviewer', 'code-reviewer']);
  expect(second.review.verdicts).toEqual([{ role: 'code-reviewer', verdict: 'none' }]);
});

test("white space, a binary's bytes and a file's mode each make another change", async () => {
  const repo = project({ text: 'a\n', image: '\0a' });
  const heads = [{ text: 'b\n' }, { text: ' b\n' }, { text: ' b' }, { image: '\0b' }, { image: '\0c' }].map((files) =>
    repo.commit(BRANCH, files),
  );
  heads.push(repo.commit(BRANCH, {}, 'git update-index --chmod=+x text'));
  const git = new Git(`${repo.origin}/.git`);
  expect(new Set(await Promise.all(heads.map((head) => hashChange(git, repo.base, head)))).size).toBe(6);
});
