import { expect, test } from 'vitest';
import { BRANCH, check, failures, outcomes, paths, project } from './kit.ts';

const OUT_OF_TIME = { kind: 'stopped', stop: { reason: 'time' } };

/** A turn during which other work lands. */
const overtaken = (repo, script, files) => ({ script, meanwhile: () => repo.commit(BRANCH, files) });

test('work that lands meanwhile is merged in before the checks, and the next attempt sees it', async () => {
  const repo = project({});
  const result = await repo.task({ checks: [check('all', 'ls mine theirs more')], attemptsLeft: 2 }, [
    overtaken(repo, 'touch mine', { theirs: '' }),
    'ls mine theirs; touch more',
  ]);
  const head = repo.git('rev-parse', BRANCH);
  expect(failures(result)).toEqual(['checks', null]);
  expect(result.work).toMatchObject({ head, parents: [head], changes: [{ path: 'mine' }, { path: 'more' }] });
});

test('a conflict with such work costs no attempt', async () => {
  const repo = project({ list: 'a\n' });
  const result = await repo.task({}, [
    overtaken(repo, 'echo mine >> list; echo Added mine.', { list: 'a\ntheirs\n' }),
    'git show this-task:list | grep -q mine; sed -i "/^[<=>]/d" list; echo Kept both.',
  ]);
  expect(result.attempts).toMatchObject([{ summary: 'Added mine.\n\nKept both.', failure: null }]);
  expect(result.assignments[1]).toMatchObject({ attempt: 1, prompt: expect.stringContaining('conflicts in list') });
  expect(repo.read(result.work, 'list')).toBe('a\nmine\ntheirs\n');
});

test('a branch that keeps conflicting is chased only so far', async () => {
  const repo = project({ list: '' });
  const turns = [1, 2, 3, 4].map((n) => overtaken(repo, `echo mine ${n} > list`, { list: `theirs ${n}\n` }));
  const result = await repo.task({}, turns);
  expect(failures(result)).toEqual([null]);
  expect(result.work.head).toBe(repo.git('rev-parse', `${BRANCH}~1`));
});

test('a stop before a conflict is resolved returns the work on the head that it had', async () => {
  const repo = project({ image: '\0a' });
  const result = await repo.task({}, [
    overtaken(repo, String.raw`printf '\0mine' > image`, { image: '\0theirs' }),
    { script: 'touch note', ending: OUT_OF_TIME },
  ]);
  expect(result).toMatchObject({ attempts: [], work: { head: repo.base, parents: [repo.base] } });
  expect(repo.read(result.work, 'image')).toBe('\0mine');
});

test("a person's finished commits are checked as they are", async () => {
  const repo = project({});
  const resume = repo.commit('task', { fix: '' }, 'git commit -qm first');
  const result = await repo.task({ resume }, ['test -e fix']);
  expect(result.work).toMatchObject({ head: repo.base, parents: [resume], changes: [] });
  expect(outcomes(result.work)).toEqual(['test passed']);
});

test('resumed work finds its true merge base, past a nearer-looking one', async () => {
  const repo = project({ setting: 'off\n' });
  const other = repo.commit('other', { other: '' });
  repo.commit(BRANCH, { setting: 'on\n' });
  const resume = repo.commit('task', { mine: 'm' });
  repo.commit(BRANCH, { setting: 'off\n' }, 'for n in $(seq 40); do git commit -q --allow-empty -m $n; done');
  repo.git('merge', '--no-edit', other);
  const head = repo.git('rev-parse', BRANCH);

  const result = await repo.task({ resume }, ['true']);
  expect(result.work).toMatchObject({ head, parents: [resume, head] });
  expect(result.work.changes).toMatchObject([
    { path: 'other', kind: 'known' },
    { path: 'setting', kind: 'known' },
  ]);
  expect(repo.read(result.work, 'setting')).toBe('off\n');
});

test('markers never pass, in this job or in one that resumes it', async () => {
  const repo = project({ list: 'a\n' });
  const resume = repo.commit('task', { list: 'mine\n' });
  const head = repo.commit(BRANCH, { list: 'theirs\n' });
  const first = await repo.task({ resume }, ['touch a', 'true']);
  expect(failures(first)).toEqual(['conflict']);
  expect(first.work).toMatchObject({ parents: [resume, head], checks: [] });
  expect(repo.read(first.work, 'list')).toMatch(/mine.*theirs/s);

  const second = await repo.resume(first, { attemptsLeft: 2 }, ['true', 'echo both > list']);
  expect(second.assignments[0].prompt).toContain('Resolve the conflict markers in list.');
  expect(failures(second)).toEqual(['conflict', null]);
});

test('a conflict without markers is named, and is not published until the agent has decided it', async () => {
  const repo = project({ old: 'a\n' });
  const resume = repo.commit('task', { old: 'mine\n' });
  repo.commit(BRANCH, {}, 'git rm -q old');
  const undecided = await repo.task({ resume }, [{ script: 'touch a', ending: OUT_OF_TIME }]);
  expect(undecided.assignments[0].prompt).toContain('CONFLICT (modify/delete): old deleted in integration-branch');
  expect(undecided.work).toBeNull();

  const decided = await repo.task({ resume }, [{ script: 'mv old new', ending: OUT_OF_TIME }]);
  expect(paths(decided.work.changes)).toEqual(['new', 'old']);
});

test('a conflict in a workflow is left to a person', async () => {
  const repo = project({});
  const resume = repo.commit('task', { '.github/workflows/ci.yml': 'mine' });
  repo.commit(BRANCH, { '.github/workflows/ci.yml': 'theirs' });
  expect(await repo.task({ resume })).toMatchObject({ costUsd: 0, work: null, stop: { reason: 'blocked' } });
});
