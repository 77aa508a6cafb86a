import { expect, test } from 'vitest';
import { BOARD_URL, config, fails, hold, note, story, task } from '../sim/story.ts';

const withBoard = (options) => story({ files: config(`project: ${BOARD_URL}`), ...options });
const cardOf = (repo, id) => repo.board.card(repo.subIssues().find(({ title }) => title.endsWith(id)).number);

test.each(['action', 'app'])('each task is a card that follows it: %s', async (mode) => {
  const repo = story({ mode });
  const working = hold(note('T3'));
  repo.plans(task('T1'), task('T2'), task('T3'), task('T4', { needs: ['T2'] }));
  repo.works('T1', fails(), note('T1'));
  repo.works('T2', fails(), fails(), fails());
  repo.works('T3', working);

  repo.maintainer.comment(repo.issue, `/orchestrate plain --project ${BOARD_URL}`);
  await repo.until(() => repo.subIssues().length === 4 && cardOf(repo, 'T2')?.status === 'Needs Human');

  expect(cardOf(repo, 'T1')).toMatchObject({ status: 'Done', attempt: 2, agent: 'default', costUsd: 0.1 });
  expect(['T3', 'T4'].map((id) => cardOf(repo, id).status)).toEqual(['In Progress', 'Todo']);
  working.release();
  await repo.idle();
  repo.reply(repo.pull('T2').number);
  await repo.type('/orchestrate retry T2');
  repo.expectReady();
  expect(repo.board.cards.map(({ status }) => status)).toEqual(['Done', 'Done', 'Done', 'Done']);
});

test("a lone task's card is the issue, which is done only with the merge", async () => {
  const repo = withBoard();

  await repo.start();

  repo.expectReady();
  expect(repo.board.cards).toMatchObject([{ issue: repo.issue, status: 'In Review' }]);
  repo.maintainer.mergePull(repo.finalPull().number);
  await repo.idle();
  expect(repo.board.cards).toMatchObject([{ status: 'Done' }]);
});

test('a card added by hand holds the gate, and so does one dragged out of Done', async () => {
  const repo = withBoard();
  repo.plans(task('T1'), task('T2'));
  repo.label();
  await repo.until(() => repo.board.cards.length === 2);

  const card = repo.maintainer.addCard({ title: 'Tell @everyone', status: 'Todo' });
  await repo.idle();
  expect(repo.gate().description).toBe('Still open: the card "Tell @everyone" is open');
  expect(repo.status()).toContain('The gate is shut: the card "Tell @\u200Beveryone" is open.');

  repo.maintainer.moveCard(card, 'Done');
  await repo.sweep();
  repo.expectReady();

  repo.maintainer.moveCard(cardOf(repo, 'T1').id, 'Todo');
  await repo.sweep();
  expect(repo.gate().description).toBe(`Still open: the card of #${cardOf(repo, 'T1').issue} is open`);
  expect(cardOf(repo, 'T1').status).toBe('Todo');
  expect(repo.finalPull().draft).toBe(true);
});

test("on a shared board, only a writer's card that names the run holds the gate", async () => {
  const repo = withBoard();
  repo.maintainer.addCard({ title: 'Plan the party', status: 'Todo' });
  await repo.start();
  repo.expectReady();

  const theirs = repo.as('outsider').openIssue({ title: 'Me too', body: `As in #${repo.issue}.` });
  repo.maintainer.addCard({ issue: theirs, status: 'Todo' });
  repo.as('triager').addCard({ title: `Stop #${repo.issue}` });
  repo.maintainer.addCard({ title: `About #12 and owner/other#${repo.issue}` });
  await repo.sweep();
  expect(repo.gate().state).toBe('success');

  repo.maintainer.addCard({ title: 'Announce it', body: `After #${repo.issue}.` });
  await repo.sweep();
  expect(repo.gate().description).toBe('Still open: the card "Announce it" is open');
});

test("on the run's own board, neither an outsider's card nor the run's own pull request holds the gate", async () => {
  const repo = withBoard();
  repo.plans(task('T1'), task('T2'));
  await repo.start();
  repo.expectReady();

  const theirs = repo.as('outsider').openIssue({ title: 'Me too' });
  // As the board's automations add them.
  for (const issue of [theirs, repo.finalPull().number]) repo.board.add(null, { issue });
  repo.maintainer.moveCard(repo.finalPull().number, 'In Review');
  repo.as('triager').moveCard(cardOf(repo, 'T1').id, 'Todo');
  await repo.sweep();
  expect(repo.gate().state).toBe('success');

  repo.maintainer.moveCard(theirs, 'Todo');
  await repo.sweep();
  expect(repo.gate().description).toBe(`Still open: the card of #${theirs} is open`);
});

test.each([
  ['maintainer', 'done by maintainer', 'success'],
  ['triager', '**needs a person**', 'pending'],
])('a card that %s moves to Done is not moved back, and reads as "%s"', async (who, standing, state) => {
  const repo = withBoard();
  repo.plans(task('T1'), task('T2'));
  repo.works('T2', fails(), fails(), fails());
  await repo.start();

  repo.as(who).moveCard(cardOf(repo, 'T2').id, 'Done');
  await repo.sweep();

  expect(repo.status()).toContain(standing);
  expect(cardOf(repo, 'T2').status).toBe('Done');
  expect(repo.gate().state).toBe(state);
  for (const thread of [repo.issue, repo.pull('T2').number]) repo.replies(thread);
});

test('while the board cannot be reached the tasks go on, it is said once, and the gate stays shut', async () => {
  const repo = withBoard();
  repo.expectFailedJobs();
  repo.board.isReachable = false;
  repo.plans(task('T1'), task('T2', { needs: ['T1'] }));

  await repo.start();
  await repo.sweep();

  expect(repo.reply()).toContain('@maintainer **The board cannot be reached.**');
  expect(repo.subIssues().map(({ state }) => state)).toEqual(['closed', 'closed']);
  expect(repo.gate().description).toBe('Still open: the board cannot be reached');

  repo.board.isReachable = true;
  await repo.type('/orchestrate continue');
  repo.expectReady();
  expect(repo.board.cards).toHaveLength(2);

  repo.board.isReachable = false;
  await repo.sweep();
  expect(repo.gate().state).toBe('pending');
  await repo.type('/orchestrate cancel');
  expect(repo.replies()).toEqual([expect.stringContaining('cannot be reached'), expect.stringContaining('Cancelled')]);
});

test('a run without a board says once how to get one', async () => {
  const repo = story();
  await repo.start();
  repo.expectReady();
  expect(repo.status().match(/This run has no board/g)).toHaveLength(1);
});
