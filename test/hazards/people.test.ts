import { expect, test } from 'vitest';
import { bash, config, hold, note, story, task, WORKFLOW, WORKFLOW_PATH } from '../kit/story.ts';
import { MODEL_KEY } from '../kit/world.ts';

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

test("retry takes up the task's branch with guidance, and a person's pushes before and during it are kept", async () => {
  const repo = await story({ files: config('attempts: 1') });
  const second = hold([bash('cat notes/hint.txt notes/T1.txt'), ...note('T1')]);
  repo.works('T1', note('T1', 'BUG one'), second.steps);
  await repo.start();
  const stuck = repo.pull('T1');
  repo.reply(stuck.number);

  const mine = await repo.maintainer.push(stuck.head, { 'notes/hint.txt': 'a hint\n' }, 'Add a hint');
  await repo.maintainer.comment(stuck.number, '/orchestrate retry read "the hint"\r\nand drop --that word');
  await second.reached;
  await repo.maintainer.push(stuck.head, { 'notes/mine.txt': 'by hand\n' }, 'Add a note');
  second.release();
  await repo.github.idle();

  const retry = repo.model.conversations.at(-1);
  expect(retry.attempt).toBe(2);
  expect(retry.prompt).toContain('read "the hint"\nand drop --that word');
  expect(retry.toolResults[0]).toContain('a hint\nBUG one');
  repo.expectReady();
  expect(repo.github.git('rev-list', repo.branch)).toContain(mine);
  expect(repo.github.file(repo.branch, 'notes/mine.txt')).toBe('by hand\n');
  expect(repo.github.file(repo.branch, 'notes/T1.txt')).toBe('note T1\n');
  expect(repo.github.pulls().filter(({ head }) => head === stuck.head)).toHaveLength(1);
});

test('each missing permission, key and setting is named in turn, and no work is paid for twice', async () => {
  const lacking = (permissions) => ({
    [WORKFLOW_PATH]: permissions.reduce((text, name) => text.replace(`      ${name}: write\n`, ''), WORKFLOW),
  });
  const missing = ['contents', 'actions', 'checks', 'statuses'];
  const repo = await story({ files: lacking(missing), secrets: {}, settings: { actionsCanOpenPulls: false } });
  repo.works('T1', note('T1'));
  repo.expectFailedJobs();
  const goOn = () => repo.type('/orchestrate continue');
  async function grant(reply = repo.reply()) {
    expect(reply).toContain(`Add \`${missing.shift()}: write\` under the \`control\` job's \`permissions\``);
    await repo.maintainer.push('main', lacking(missing), 'Mend the workflow');
    await goOn();
  }

  await repo.start();
  await grant();
  await grant();
  expect(repo.reply()).toMatch(/^@maintainer [\s\S]*ANTHROPIC_API_KEY/);
  repo.github.secrets.ANTHROPIC_API_KEY = MODEL_KEY;
  await goOn();
  await grant();
  const [setting, statuses] = repo.replies();
  expect(setting).toContain('tick "Allow GitHub Actions to create and approve pull requests"');
  repo.github.settings.actionsCanOpenPulls = true;
  await grant(statuses);

  repo.expectReady();
});
