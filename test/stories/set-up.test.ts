import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { note, story } from '../kit/story.ts';

test('a result whose files do not make the tree that was checked does not land', async () => {
  const repo = await story();
  repo.works('T1', note('T1'));
  repo.github.tamperArtifact = (_run, zip) => {
    const forged = strFromU8(unzipSync(zip)['result.json']).replace('"text":"note T1', '"text":"BUG');
    return Buffer.from(zipSync({ 'result.json': strToU8(forged) }));
  };

  await repo.start();

  expect(repo.reply()).toContain('its files do not make the tree that was checked');
  expect(repo.github.pulls()).toEqual([]);
});
