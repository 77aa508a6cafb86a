import { expect, test } from 'vitest';
import { board } from '../demo/board.ts';
import { loop } from '../demo/loop.ts';
import { story } from '../kit/story.ts';

async function played(demo) {
  const repo = await story({ files: demo.files, body: demo.issue.body });
  const said = [];
  demo.script(repo.model);
  const project = await demo.play({ ...repo, say: (text) => said.push(text) });
  return { repo, said, cards: repo.github.cards(project) };
}

test('a card added by hand holds the gate, and the issue, closed early, is reopened', async () => {
  const { repo, cards } = await played(board);

  expect(repo.replies()).toEqual([
    expect.stringContaining('Still open:\n\n- the card "Tell the mailing list" is open'),
    expect.stringContaining('is ready for your review'),
  ]);
  expect(repo.github.issue(repo.issue).state).toBe('open');
  expect(repo.gate().state).toBe('success');
  expect(cards).toMatchObject([
    { title: 'Write the note on features', status: 'Done', fields: { Attempt: 1, Agent: 'default' } },
    { title: 'Write the note on fixes', status: 'Done' },
    { title: 'Tell the mailing list', status: 'Done' },
  ]);
});

test('a loop empties every source, and only then says so', async () => {
  const { repo, said, cards } = await played(loop);

  expect(repo.reply()).toMatch(
    /ALL_TASKS_COMPLETE after 4 iterations[\s\S]*<promise>every note is one line<\/promise>/,
  );
  expect(repo.prompt('code-reviewer')).toContain('every note is one line');
  expect(said).toContain('Iteration: 3 of at most 100. Pending: own tasks 0, follow-ups 0, board 1, TODO.md 1.');
  expect(repo.github.file(repo.branch, 'TODO.md')).toContain('- [x] Write the note on thanks');
  expect(cards.map(({ status }) => status)).toEqual(['Done', 'Done', 'Done', 'Done']);
});
