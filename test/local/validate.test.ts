import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { CONFIG, laptop } from './kit.ts';

test('validate checks the working tree as it stands, with no key, and leaves the repository alone', async () => {
  const mine = await laptop({ files: { '.gitignore': 'ignored\nseeded\n', gone: '' } });
  rmSync(join(mine.root, 'gone'));
  const checks = 'checks:\n  test: ls new seeded && ! ls ignored && ! ls gone\n';
  mine.write({ [CONFIG]: `seedPaths: [seeded]\n${checks}`, new: '', ignored: '', seeded: '' });
  const state = () => [mine.git('status', '--short'), mine.git('count-objects')];
  const before = state();
  expect(await mine.orchestrate('validate', '--json')).toMatchObject({ status: 0, json: { status: 'passed' } });
  expect(state()).toEqual(before);

  mine.write({ [CONFIG]: checks });
  const failed = await mine.launch(['validate', 'project'], { cwd: mine.top }).exited;
  expect(failed).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/seeded.*No such file[\s\S]*test {2}Failed/),
  });

  rmSync(join(mine.root, CONFIG));
  const empty = await mine.orchestrate('validate');
  expect(empty).toMatchObject({ status: 2, stderr: expect.stringContaining('No checks were found') });
});
