import { expect, test } from 'vitest';
import { CONFIG, edits, note, story } from '../kit/story.ts';

const WITH_TESTS = {
  [CONFIG]: 'checks:\n  test: for one in tests/*.sh; do sh "$one"; done\n',
  'tests/first.sh': 'test -f notes/first.txt\n',
};
const failingTest = edits({ 'tests/new.sh': 'test -f notes/T1.txt || { echo "T1 is missing"; exit 1; }\n' });

test('tdd, which auto picks when tests first are asked for: the harness must see the new test fail', async () => {
  const repo = await story({ files: WITH_TESTS, body: 'Add a note. Write the tests first.' });
  repo.works('T1', edits({ 'tests/new.sh': 'true\n' }), failingTest, note('T1'), note('T1', 'tidied'));

  await repo.type('/orchestrate custom "tdd-guide"');

  repo.expectReady();
  expect(repo.prompts('T1').map((prompt) => /Phase: (\w+)/.exec(prompt)[1])).toEqual([
    'tests',
    'tests',
    'code',
    'tidy',
  ]);
  expect(repo.prompts('T1')[2]).toContain('T1 is missing');
  expect(repo.github.file(repo.branch, 'notes/T1.txt')).toBe('tidied\n');
  expect(repo.finalPull().body).toContain(
    'With only the new tests (`tests/new.sh`) added, the harness saw `test` fail.',
  );
  expect(repo.status()).toContain('**Pattern:** tdd, because the plan asks for tests first.');
});
