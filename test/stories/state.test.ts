import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { config, note, story } from '../kit/story.ts';

const STATE = 'orchestrate-state';

test('a state file that is edited or damaged is restored, and one that cannot be stops no other run', async () => {
  const repo = await story({ files: config('approve: always') });
  const { github, maintainer } = repo;
  repo.works('T1', note('T1'));
  await repo.start();
  repo.reply();
  const good = github.file(STATE, 'runs/1.json');

  const others = [];
  for (const title of ['Newer', 'Hopeless']) others.push(await maintainer.openIssue({ title, body: '' }));
  const newer = JSON.stringify({ format: 999 });
  await maintainer.push(STATE, { 'runs/1.json': '{ "format": 2, ', 'runs/2.json': newer, 'runs/3.json': '' });
  await maintainer.push(STATE, { 'runs/1.json': good.replace('"wanted": "config"', '"wanted": null') });
  await repo.sweep();

  expect(repo.reply()).toContain("This run's state was damaged or edited by hand, and is back as it stood at");
  expect(repo.status()).toContain('Read the plan below');
  expect(repo.reply(others[0])).toContain('was written by a newer Orchestrate, so it is left alone');
  expect(github.file(STATE, 'runs/2.json')).toBe(newer);
  expect(repo.reply(others[1])).toContain('its history holds no good copy');

  // What the last release stored has no checksum, and goes on all the same.
  const released = JSON.parse(readFileSync(new URL('../../fixtures/states/format-1.json', import.meta.url), 'utf8'));
  const stored = JSON.parse(github.file(STATE, 'runs/1.json'));
  const keysOf = (old, now) => Object.fromEntries(Object.keys(old).map((key) => [key, now[key]]));
  const asReleased = { ...keysOf(released, stored), format: 1, tasks: [keysOf(released.tasks[0], stored.tasks[0])] };
  await maintainer.push(STATE, { 'runs/1.json': JSON.stringify(asReleased) });
  await repo.type('/orchestrate approve');
  repo.expectReady();
});
