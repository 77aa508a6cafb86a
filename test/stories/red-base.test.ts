import { expect, test } from 'vitest';
import { CONFIG, note, story } from '../kit/story.ts';
import { sampleRepository } from '../kit/world.ts';

const LINT = `grep -Hn TYPO notes/*.txt | sed -E 's/:TYPO.*/:1: error: a typo/' | { ! grep .; }`;

test('a red base costs nothing, and once it is waived the work lands with its annotations', async () => {
  const config = String(sampleRepository('notes')[CONFIG]).replace('checks:\n', 'checks:\n  lint: sh lint.sh\n');
  const repo = await story({ files: { [CONFIG]: config, 'lint.sh': LINT, 'notes/old.txt': 'fine\nTYPO\n' } });

  await repo.start();
  expect(repo.reply()).toContain('**`lint` already fails on `main`,**');
  expect(repo.model.conversations).toEqual([]);

  repo.works('T1', note('T1', 'TYPO'), note('T1'));
  await repo.type('/orchestrate waive lint');

  repo.expectReady();
  expect(repo.prompts('T1')[1]).toContain('These failures are new');
  const head = repo.github.git('rev-parse', repo.branch).trim();
  expect(repo.github.checkRuns(head).find(({ name }) => name === 'orchestrate/lint')).toMatchObject({
    conclusion: 'neutral',
    annotations: [{ path: 'notes/old.txt', start_line: 2, annotation_level: 'warning', message: 'a typo' }],
  });
});
