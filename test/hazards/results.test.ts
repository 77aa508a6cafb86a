import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { note, story } from '../kit/story.ts';

const withPath = (path) => (result) => Object.assign(result.work.changes[0], { path });

test.each([
  ['another job', (result) => Object.assign(result, { job: 'another' }), 'it belongs to another job'],
  ['a path into .git', withPath('.git/hooks/pre-push'), 'the path leaves the working tree'],
  [
    'a base that the branch does not hold',
    (result, foreign) => Object.assign(result.work, { head: foreign, parents: [foreign] }),
    'the integration branch does not hold',
  ],
])('a result with %s is refused, and nothing of it is published', async (_, forge, why) => {
  const repo = await story();
  const foreign = await repo.maintainer.push('elsewhere', { 'notes/other.txt': 'other\n' });
  repo.works('T1', note('T1'));
  repo.github.tamperArtifact = (_run, zip) => {
    const result = JSON.parse(strFromU8(unzipSync(zip)['result.json']));
    forge(result, foreign);
    return zipSync({ 'result.json': strToU8(JSON.stringify(result)) });
  };

  await repo.start();

  expect(repo.replies().join('\n') + repo.status()).toContain('refused');
  expect(repo.github.git('log', '-p', 'orchestrate-state')).toContain(why);
  expect(repo.github.pulls()).toEqual([]);
  expect(repo.github.git('rev-parse', repo.branch)).toBe(repo.github.git('rev-parse', 'main'));
});
