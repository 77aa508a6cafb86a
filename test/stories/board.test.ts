import { expect, test } from 'vitest';
import { board } from '../demo/board.ts';
import { loop } from '../demo/loop.ts';
import { config, note, story, task } from '../kit/story.ts';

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

test("a person's task from a fork, a review with line comments and a conflict with the base all end in a green gate", async () => {
  const repo = await story({ files: config('approve: always') });
  const { github, maintainer } = repo;
  repo.plans(task('T1'));
  await repo.start();
  repo.reply();
  await repo.type('/orchestrate assign T1 @colleague');
  await repo.type('/orchestrate approve');
  expect(repo.reply()).toContain('@colleague **T1 is yours');

  const files = { 'notes/T1.txt': 'by a person\n' };
  const pull = await github
    .as('colleague')
    .openPull({ fork: true, head: 'mine', base: repo.branch, title: 'T1', files });
  await repo.sweep();
  expect(repo.reply(pull)).toContain('It comes from a fork.');
  await repo.type('/orchestrate approve', pull);
  repo.expectReady();

  repo.works('R1', note('T1', 'reworded'));
  repo.works('M1', note('T1', 'reworded, and from main'));
  const comments = [{ path: 'notes/T1.txt', line: 1, body: 'Reword this line.' }];
  await maintainer.review(repo.finalPull().number, { event: 'REQUEST_CHANGES', body: 'Nearly.', comments });
  await maintainer.push('main', { 'notes/T1.txt': 'from main\n' });
  await github.idle();

  repo.expectReady();
  expect(repo.prompts('R1')[0]).toContain('notes/T1.txt:1: Reword this line.');
  await maintainer.mergePull(repo.finalPull().number);
  await github.idle();
  expect(github.file('main', 'notes/T1.txt')).toBe('reworded, and from main\n');
});
