import { expect, test } from 'vitest';
import { report, story, write } from '../kit/story.ts';

test('a title of emoji, a body at the limit, a long thread and a huge log fit GitHub and the system', async () => {
  const body = `Write a note.\n\n<div><!--\n\nhidden wish\n\n--></div>\n\n${'>'.repeat(9000)}\n\n`.padEnd(
    65_536,
    '語*',
  );
  const check = "head -c 20000000 <(yes '::error::語 ##[error]'); sh check.sh";
  const files = { '.github/orchestrate.yml': `flows:\n  solo: [worker]\nchecks:\n  notes: ${JSON.stringify(check)}\n` };
  const repo = await story({ author: 'outsider', body, files });
  await repo.maintainer.editIssue(repo.issue, { title: '🎉'.repeat(256) });
  for (let count = 0; count < 120; count++)
    await repo.github.as('outsider').comment(repo.issue, `Remark ${count}. `.padEnd(65_536, '[a]'));
  const summary = 'Done.\n::error::forged\r::error::forged ##[error]forged';
  repo.works('T1', [write('notes/T1.txt', 'note\n'), report({ summary })]);

  await repo.type('/Orchestrate SOLO\r\n\r\nOn Monday, someone wrote:\r\n> /orchestrate cancel');

  repo.expectReady();
  expect(repo.finalPull().title).toMatch(/^(🎉)+…$/u);
  const prompt = JSON.stringify(repo.model.conversations);
  expect(prompt).toContain('Write a note.');
  expect(prompt).not.toContain('hidden wish');
  for (const { log } of repo.jobs()) expect(log).not.toMatch(/^\s*::error|##\[error/m);
});
