import { expect, test } from 'vitest';
import { asks, concludes, config, fails, HOUR, note, silent, story, task } from '../sim/story.ts';

/** T1 has been handed over before any task began, and T2 needs it. */
async function handedTo(whom, more = '') {
  const repo = story({ files: config(`approve: always\n${more}`) });
  repo.plans(task('T1'), task('T2', { needs: ['T1'] }));
  await repo.start();
  repo.reply();
  await repo.type(`/orchestrate assign T1 ${whom}`);
  await repo.type('/orchestrate approve');
  return { repo, subIssue: repo.subIssues()[0].number };
}

test("a person's task waits for their pull request, which goes through the same checks", async () => {
  const { repo, subIssue } = await handedTo('@colleague');
  const colleague = repo.as('colleague');
  expect(repo.github.issue(subIssue).assignees).toEqual(['colleague']);
  expect(repo.reply(subIssue)).toContain('@colleague **T1 is yours');
  expect(repo.jobs('task')).toEqual([]);

  colleague.push('mine', { 'notes/T1.txt': 'BUG\n' }, 'Try', { from: repo.branch });
  colleague.push('other', { 'notes/other.txt': 'other\n' }, 'Other', { from: repo.branch });
  colleague.openPull({ head: 'other', base: repo.branch, title: `For owner/other#${subIssue}` });
  const pull = colleague.openPull({
    head: 'mine',
    base: repo.branch,
    title: `For #${subIssue}`,
    body: 'My words.',
    draft: true,
  });
  await repo.sweep();
  expect(repo.jobs('verify')).toEqual([]);

  colleague.markReady(pull);
  await repo.sweep();
  await repo.sweep();
  expect(repo.reply(pull)).toMatch(/^@colleague \*\*T1 did not pass[\s\S]*a note says BUG/);
  expect(repo.jobs('verify')).toHaveLength(1);

  colleague.push('mine', { 'notes/T1.txt': 'mended\n' });
  await repo.sweep();
  repo.expectReady();
  expect(repo.github.file(repo.branch, 'notes/T1.txt')).toBe('mended\n');
  expect(repo.github.pulls().find(({ number }) => number === pull)).toMatchObject({ body: 'My words.' });
  expect(repo.github.branches()).toContain('mine');
});

test('a silent person is reminded once, and the task can go back to an agent', async () => {
  const { repo, subIssue } = await handedTo('@colleague');
  repo.reply(subIssue);

  for (const _ of [1, 2]) {
    await repo.pass(50 * HOUR);
    await repo.sweep();
  }

  expect(repo.reply(subIssue)).toContain('@colleague **T1 still waits for your pull request.**');
  await repo.type('/orchestrate assign default', subIssue);
  repo.expectReady();
  expect(repo.github.issue(subIssue).assignees).toEqual([]);
});

test.each(['seen', 'not yet seen'])(
  'a task that is handed on leaves its issue and a pull request that was %s',
  async (when) => {
    const { repo, subIssue } = await handedTo('@colleague');
    const colleague = repo.as('colleague');
    colleague.push('mine', { 'notes/T1.txt': 'mine\n' }, 'Try', { from: repo.branch });
    const pull = colleague.openPull({ head: 'mine', base: repo.branch, title: `For #${subIssue}`, draft: true });
    if (when === 'seen') await repo.type('/orchestrate assign T1 @colleague');
    expect(repo.replies(pull)).toEqual([]);

    await repo.type('/orchestrate assign T1 @maintainer');

    expect(repo.github.issue(subIssue).assignees).toEqual(['maintainer']);
    expect(repo.reply(pull)).toMatch(/^@colleague \*\*T1 has been handed to someone else.*assign T1 @colleague`/);
    expect(repo.github.issue(pull).state).toBe('open');

    await repo.type('/orchestrate assign T1 @colleague');
    expect(repo.github.issue(subIssue).assignees).toEqual(['colleague']);
    expect(repo.run().tasks[0].pull.number).toBe(pull);
    repo.replies(subIssue);
  },
);

test('a person whom GitHub will not assign is named, and no agent takes the task meanwhile', async () => {
  const { repo, subIssue } = await handedTo('@nobody');
  expect(repo.reply(subIssue)).toContain('GitHub would not assign nobody.');
  expect(repo.jobs('task')).toEqual([]);
});

test('a registered agent can be given a task, but only with a model that has a price', async () => {
  const repo = story();
  repo.works('T1', fails(), fails(), fails());
  await repo.start();
  repo.reply(repo.pull('T1').number);
  const replyTo = async (text) => (await repo.type(`/orchestrate ${text}`)) && repo.reply();

  expect(await replyTo('register big --engine anthropic --model unheard-of')).toContain('has no known price');
  expect(await replyTo('assign T1 big')).toContain('one of the agents: default.');
  expect(await replyTo('register big --engine anthropic --model claude-opus-5-6')).toContain('big is registered');
  await repo.type('/orchestrate assign T1 big');

  repo.expectReady();
  const { agent, settings } = repo.jobs('T1').at(-1);
  expect(agent).toBe('big');
  expect(settings.team.prices).toHaveProperty(['claude-opus-5-6']);
});

test('a question frees the runner and holds the gate; a secret is never taken as an answer', async () => {
  const repo = story();
  repo.plans(task('T1'), task('T2'), task('T3'));
  repo.works('T1', asks('Which port?'));
  repo.works('T2', concludes('secret', 'DEPLOY_KEY, to call the service'));
  await repo.start();
  const [first, second] = repo.subIssues().map(({ number }) => number);
  expect(repo.reply(first)).toContain('**T1 has a question.**\n\nWhich port?');
  expect(repo.reply(second)).toContain('**T2 needs a secret. Do not type it here.**');
  expect(repo.run().jobs).toEqual([]);

  for (const [thread, text] of [
    [first, `ghp_${'a'.repeat(36)}`],
    [second, 'hunter2'],
  ]) {
    await repo.type(`/orchestrate answer ${text}`, thread);
    expect(repo.reply(thread)).toContain('a secret never goes in a comment');
    expect(JSON.stringify(repo.run())).not.toContain(text);
  }
  await repo.type('/orchestrate answer 8080', first);
  await repo.type('/orchestrate retry Use a fake.', second);

  repo.expectReady();
  expect(repo.jobs('T1').at(-1).guidance).toEqual(['The question was: Which port?\nThe answer: 8080']);
  expect(repo.pull('T1').body).toContain('**Understood:** I am to: Write note T1.');
});

test('under `land: review` a request for changes goes to the debugger once, and an approval lands', async () => {
  const repo = story({ files: config('land: review') });
  repo.works('T1', note('T1'), note('T1', 'shorter'));
  await repo.start();
  const { number, draft } = repo.pull('T1');
  expect(draft).toBe(false);
  expect(repo.reply(number)).toContain('**T1 waits for your review.**');

  repo.as('outsider').review(number, 'approve', 'Fine.');
  repo
    .as('colleague')
    .review(number, 'changes', 'Too long.<!-- hidden -->', [{ path: 'notes/T1.txt', line: 1, body: 'Cut this.' }]);
  await repo.sweep();
  await repo.sweep();
  expect(repo.jobs('T1').map(({ guidance }) => guidance.join())).toEqual([
    '',
    expect.stringMatching(/Too long\.\n>\s+> notes\/T1.txt:1: Cut this\.$/),
  ]);
  repo.reply(number);

  repo.as('colleague').review(number, 'approve', '');
  await repo.idle();
  repo.expectReady();
  expect(repo.github.file(repo.branch, 'notes/T1.txt')).toBe('shorter\n');
});

test('a request for changes on the final pull request shuts the gate and becomes a task', async () => {
  const repo = story();
  await repo.start();
  repo.expectReady();

  repo.maintainer.review(repo.finalPull().number, 'changes', 'Add a second note.');
  await repo.until(() => repo.finalPull().draft);
  await repo.idle();

  repo.expectReady();
  expect(repo.jobs('R1')).toHaveLength(1);
  expect(repo.jobs('R1')[0].task.description).toContain('> Add a second note.');
});

test('a review that is too long for one task loses no comment', async () => {
  const repo = story();
  await repo.start();
  repo.expectReady();
  const comments = [1, 2, 3].map((line) => ({ path: 'notes/T1.txt', line, body: 'x'.repeat(25_000) }));

  repo.maintainer.review(repo.finalPull().number, 'changes', '', comments);
  await repo.idle();

  repo.expectReady();
  const asked = ['R1', 'R2'].map((id) => repo.jobs(id)[0].task.description.match(/T1.txt:\d(?=: x{25000})/g));
  expect(asked).toEqual([['T1.txt:1', 'T1.txt:2'], ['T1.txt:3']]);
});

test('a job that stays silent is stopped and started again', async () => {
  const repo = story({ mode: 'app', settings: { dropEvents: false } });
  repo.works('T1', silent());
  repo.label();
  await repo.until(() => repo.turns('write:T1').length > 0);

  await repo.pass(3 * HOUR);
  await repo.sweep();

  repo.expectReady();
  expect(repo.jobs('T1')).toHaveLength(2);
});

test('`status` shows the share done, who holds what, the iteration and the history', async () => {
  const { repo, subIssue } = await handedTo('@colleague');
  repo.reply(subIssue);
  const status = async (options) => (await repo.type(`/orchestrate status ${options}`)) && repo.reply();

  const whole = await status('');
  expect(whole).toContain('**Done:** 0 of 2 (0%).\n**Iteration:** 0. **Pending:** own tasks 2.');
  expect(whole).toContain('| colleague | person | T1 (waiting) | 0 | $0.00 |');
  expect(whole).toContain('typed assign (maintainer)');
  expect(await status('--agents-only')).toMatch(/^\| Who[^*]+$/);
  expect(await status('--modules-only')).toMatch(/^\*\*Done[^|]+with colleague[^|]+$/);
  expect(await status('--agent @colleague --verbose')).not.toContain('| default');
  expect(await status('--agent nobody')).toBe('Nobody here is called nobody. There are default and colleague.');
});
