import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Branches } from '../../src/local/branches.ts';
import { History } from '../../src/local/history.ts';
import { findPlace, hasTaken } from '../../src/local/place.ts';
import { project } from '../worker/kit.ts';

test("an earlier job's work stays beneath a later one's, until the task passes", async () => {
  const { root, origin, base, git } = project({ 'better/a': '', 'worse/b': '', 'right/c': '' });
  const history = new History(await Branches.open(await findPlace(origin)), join(root, 'ledger'));
  const publish = async (name, parent, outcome) => {
    const tree = git('rev-parse', `${base}:${name}`);
    const work = { head: base, parents: [parent], tree, checks: [{ name: 'test', outcome }] };
    return (await history.putOnBranch(work, name, { name: 'task', aside: 'aside' })).commit;
  };
  const subjects = () => git('log', '--format=%s', `${base}..task`).split('\n');

  const worse = await publish('worse', await publish('better', base, 'failed'), 'failed');
  expect(subjects()).toEqual(['worse', 'better']);
  await publish('right', worse, 'passed');
  expect(subjects()).toEqual(['right']);
});

test('work that was squashed into the base is taken, whatever is edited later, and half of it is not', async () => {
  const { origin, base, git, commit } = project({ a: '1' });
  const work = commit('work', { a: '2', b: '' });
  const isTaken = (branch, ...edits) => {
    git('branch', branch, base);
    return hasTaken(origin, edits.map((files) => commit(branch, files)).at(-1) ?? base, work);
  };
  expect(await isTaken('untouched')).toBe(false);
  expect(await isTaken('half', { a: '2' })).toBe(false);
  expect(await isTaken('squashed-then-edited', { a: '2', b: '' }, { a: '3' })).toBe(true);
  expect(await isTaken('moved-then-squashed', { c: '' }, { a: '2', b: '' })).toBe(true);
  expect(await hasTaken(origin, base, 'f'.repeat(40))).toBe(false);
});
