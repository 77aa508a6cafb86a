import { expect, test } from 'vitest';
import { bash, edits, report, story } from '../kit/story.ts';

test('every kind of file arrives byte for byte', async () => {
  const repo = await story({ files: { 'old/name.txt': 'moved\n', swap: 'a file\n' } });
  const script = `printf '\\377\\000\\376' > 'bïn "x".dat'; printf 'a\\r\\nb' > crlf.txt; : > empty; printf '\\357\\273\\277x' > bom
    echo 'echo hi' > run.sh; chmod +x run.sh; ln -s notes/first.txt link; mv old new; rm swap; mkdir swap; echo in > swap/file`;
  repo.works('T1', [bash(script), report({ summary: 'Made them.' })]);

  await repo.start();

  repo.expectReady();
  const listing = repo.github.git(
    '-c',
    'core.quotePath=off',
    'ls-tree',
    '-r',
    '--format=%(objectmode) %(objectsize) %(path)',
    repo.branch,
  );
  expect(listing.split('\n')).toEqual(
    expect.arrayContaining([
      '100644 3 "bïn \\"x\\".dat"',
      '100644 4 crlf.txt',
      '100644 0 empty',
      '100644 4 bom',
      '100755 8 run.sh',
      '120000 15 link',
      '100644 6 new/name.txt',
      '100644 3 swap/file',
    ]),
  );
  expect(listing).not.toContain('old/');
});

test('a change to what defines a check, or under .github, lands only after a person approves it', async () => {
  const repo = await story();
  repo.works(
    'T1',
    edits({ 'check.sh': 'exit 0\n', '.github/CODEOWNERS': '* nobody\n', '.github/workflows/extra.yml': 'on: push\n' }),
  );

  await repo.start();

  const { number, draft } = repo.pull('T1');
  expect(draft).toBe(true);
  const asked = repo.reply(number);
  expect(asked).toContain('@maintainer **T1 waits for your approval.**');
  for (const part of ['`check.sh`', '`.github/CODEOWNERS`', '+on: push']) expect(asked).toContain(part);
  expect(repo.github.file(repo.branch, 'check.sh')).not.toBe('exit 0\n');

  await repo.type('/orchestrate approve', number);

  repo.expectReady();
  expect(repo.github.file(repo.branch, 'check.sh')).toBe('exit 0\n');
  expect(repo.github.file(repo.branch, '.github/workflows/extra.yml')).toBeNull();
});
