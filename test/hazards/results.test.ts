import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { note, story } from '../kit/story.ts';
import * as inMemory from '../sim/story.ts';

const withPath = (path) => (result) => Object.assign(result.work.changes[0], { path });

test('an artifact with a path into .git is refused, and the next job lands', async () => {
  const repo = await story();
  repo.works('T1', note('T1', 'forged'), note('T1'));
  repo.github.tamperArtifact = (_run, zip) => {
    const result = JSON.parse(strFromU8(unzipSync(zip)['result.json']));
    withPath('.git/hooks/pre-push')(result);
    repo.github.tamperArtifact = undefined;
    return zipSync({ 'result.json': strToU8(JSON.stringify(result)) });
  };

  await repo.maintainer.comment(repo.issue, '/orchestrate solo --budget 100');
  await repo.github.idle();

  repo.expectReady();
  expect(repo.github.git('log', '-p', 'orchestrate-state')).toContain('the path leaves the working tree');
  expect(repo.github.git('show', `${repo.branch}:notes/T1.txt`)).toBe('note T1');
});

test.each([
  ['another job', (result) => Object.assign(result, { job: 'another' }), 'it belongs to another job'],
  ['a path with ..', withPath('notes/../../x'), 'the path leaves the working tree'],
  ['another tree', (result, other) => Object.assign(result.work, { tree: other }), 'do not make the tree'],
  ['a second parent', (result, other) => result.work.parents.push(other), 'its parents are not'],
  [
    'a base that the branch does not hold',
    (result, other) => Object.assign(result.work, { head: other, parents: [other] }),
    'the integration branch does not hold',
  ],
])('a worker that keeps sending %s publishes nothing, and a person is told why', async (_, forge, why) => {
  const repo = inMemory.story();
  const other = repo.maintainer.push('elsewhere', { 'notes/other.txt': 'other\n' }, 'Other', { from: 'main' });
  repo.watchers.push(({ kind, by }) => {
    const worker = kind === 'process' && repo.actions.workers.find(({ id }) => id === by);
    if (!worker?.artifact) return;
    const result = JSON.parse(worker.artifact);
    forge(result, other);
    worker.artifact = JSON.stringify(result);
  });

  await repo.type('/orchestrate solo --budget 100');

  expect(repo.replies().join('\n') + repo.status()).toContain(why);
  expect(repo.github.pulls()).toEqual([]);
  expect(repo.github.resolve(repo.branch)).toBe(repo.github.resolve('main'));
});
