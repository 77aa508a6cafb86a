import { expect, test } from 'vitest';
import { BRANCH, check, outcomes, project } from './kit.ts';

const NO_BAD_FILE = { checks: [check('test', '! ls bad*')] };
const candidates = (repo, changes) => changes.map((files, index) => repo.commit(`task-${index}`, files));
const verdicts = (result) => result.rejected.map(({ task, failure }) => `${task} ${failure.kind}`);

test('passing tasks are checked once, together, and only merged content is sent', async () => {
  const repo = project({ list: '1\n2\n3\n4\n5\n' });
  const commits = candidates(repo, [{ list: 'a\n2\n3\n4\n5\n', a: 'a' }, { list: '1\n2\n3\n4\nb\n' }, { moved: 'c' }]);
  const head = repo.commit(BRANCH, { moved: 'head' });
  const result = await repo.verify(commits, NO_BAD_FILE);

  expect(result).toMatchObject({ stop: null, costUsd: 0, accepted: ['T1', 'T2'] });
  expect(result.rejected).toMatchObject([{ task: 'T3', failure: { headline: expect.stringContaining('moved') } }]);
  expect(result.work).toMatchObject({ head, parents: [head, commits[0], commits[1]] });
  expect(result.work.changes).toMatchObject([{ kind: 'known' }, { kind: 'text', text: 'a\n2\n3\n4\nb\n' }]);
  expect(result.runsOf('test')).toBe(1);
});

test('one culprit among eight is found by halving', async () => {
  const repo = project({});
  const commits = candidates(
    repo,
    ['a', 'b', 'c', 'd', 'e', 'bad', 'g', 'h'].map((name) => ({ [name]: name })),
  );
  const result = await repo.verify(commits, NO_BAD_FILE);
  expect(verdicts(result)).toEqual(['T6 checks']);
  expect(result.accepted).toHaveLength(7);
  expect(outcomes(result.work)).toEqual(['test passed']);
  expect(result.runsOf('test')).toBe(6);
});

test('a task that conflicts only with a culprit is accepted', async () => {
  const repo = project({});
  const commits = candidates(repo, [{ bad: '', shared: 'one' }, { shared: 'two' }, { breaks: '' }]);
  const result = await repo.verify(commits, { ...NO_BAD_FILE, setup: 'test ! -e breaks' });
  expect(verdicts(result)).toEqual(['T1 checks', 'T3 setup']);
  expect(result.accepted).toEqual(['T2']);
});

test('with nothing accepted there is no work', async () => {
  const repo = project({});
  const commits = candidates(repo, [{ shared: 'task' }, { bad: '' }]);
  repo.commit(BRANCH, { shared: 'head' });
  const result = await repo.verify(commits, NO_BAD_FILE);
  expect(verdicts(result)).toEqual(['T1 conflict', 'T2 checks']);
  expect(result).toMatchObject({ work: null, accepted: [] });
});

test('a red head is blamed on no task', async () => {
  const repo = project({ bad: '' });
  const result = await repo.verify(candidates(repo, [{ a: '' }, { b: '' }]), NO_BAD_FILE);
  expect(result).toMatchObject({ accepted: [], rejected: [], work: { parents: [repo.base], changes: [] } });
  expect(outcomes(result.work)).toEqual(['test failed']);
});

test('with no candidates the head is checked alone', async () => {
  const repo = project({ a: '' });
  const { work } = await repo.verify([], NO_BAD_FILE);
  expect(work).toMatchObject({ head: repo.base, parents: [repo.base], changes: [] });
  expect(outcomes(work)).toEqual(['test passed']);
});
