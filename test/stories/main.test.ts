import { expect, test } from 'vitest';
import { checkout } from '../demo/checkout.ts';
import { note, story, task, WORKFLOW } from '../kit/story.ts';

test.for(['action', 'app'])(
  '%s: a labelled issue becomes checked pull requests, and merging the last one ends the run',
  async (mode) => {
    const repo = await story({ mode, sample: checkout.sample, body: checkout.issue.body });
    const { github, model } = repo;
    checkout.script(model);

    await repo.start('feature');

    // Each task is a sub-issue, and the third is blocked by the other two.
    const [discounts, shipping, total] = repo.subIssues();
    expect(repo.subIssues().map(({ title, state }) => [title, state])).toEqual([
      ['Add discount codes', 'closed'],
      ['Add shipping by weight', 'open'],
      ['Add the checkout total', 'open'],
    ]);
    expect(total.blockedBy).toEqual([discounts.number, shipping.number]);
    expect(shipping.body).toContain('- Shipping is 300 cents for each started kilogram');

    // T1 failed a real test once, and saw that failure.
    expect(
      model.conversations
        .filter(({ task }) => task === 'T1')
        .map(({ role }) => role)
        .slice(0, 2),
    ).toEqual(['tdd-guide', 'debugger']);
    expect(repo.prompts('T1')[0]).not.toContain('899.1');
    expect(repo.prompts('T1')[1]).toContain('899.1');
    expect(model.conversations.at(-1).system).toContain('Money is always a whole number of cents.');

    // T2 ran out of attempts.
    const stuck = repo.pull('T2');
    expect(stuck).toMatchObject({ draft: true, state: 'open', base: repo.branch });
    const [red] = github.checkRuns(stuck.headSha);
    expect(red).toMatchObject({ name: 'orchestrate/test', conclusion: 'failure' });
    expect(red.summary).toContain('a started kilogram counts');
    const escalation = repo.reply(stuck.number);
    expect(escalation).toContain(
      '@maintainer **T2 needs you.** It failed 3 attempts. T3 must wait for it; other tasks go on.',
    );
    expect(escalation).toContain('`/orchestrate retry <guidance>`');
    expect(escalation).toContain('3. Tried: Rounded down instead.');
    expect(escalation).toContain('300 !== 600');

    expect(repo.status()).toContain('### Orchestrate: needs you · Task 2/3');
    expect(repo.status()).toContain(
      `**Next:** T2 is stuck: type \`/orchestrate retry <guidance>\` on #${stuck.number}.`,
    );
    expect(repo.status()).toContain(
      `- [x] **T1** Add discount codes (#${discounts.number}) · landed in #${repo.pull('T1').number} after 2 attempts`,
    );
    expect(repo.status()).toContain(`- [ ] **T3** Add the checkout total (#${total.number}) · waits for T2`);
    expect(repo.status()).toContain('- setup: `npm ci`\n- test: `npm test`');
    expect(repo.finalPull()).toMatchObject({ draft: true, base: 'main' });
    expect(repo.gate()).toMatchObject({
      state: 'pending',
      description: 'Still open: T2 has not landed and T3 has not landed',
    });

    await repo.type(`/orchestrate retry ${checkout.guidance}`, stuck.number);

    expect(repo.prompt('debugger')).toContain(checkout.guidance);
    expect(repo.prompts('T3')[0]).toContain('Rounded the weight up, as asked.');
    expect(repo.pull('T3').reviews[0].comments).toMatchObject([{ path: 'src/checkout.js', line: 7 }]);
    repo.expectReady();
    expect(repo.subIssues().map(({ state }) => state)).toEqual(['closed', 'closed', 'closed']);
    expect(github.pulls()).toHaveLength(4);
    expect(github.checkRuns(repo.finalPull().headSha)).toMatchObject([
      { name: 'orchestrate/test', conclusion: 'success' },
    ]);
    expect(repo.status()).toContain('### Orchestrate: ready to merge · 3 tasks finished');
    expect(repo.status()).toContain(`**Spend:** $${model.costUsd().toFixed(2)} of $10.00.`);
    expect(github.comments(repo.issue)).toHaveLength(2);
    expect(github.file('main', 'src/checkout.js')).toBeNull();
    expect(new Set(github.pulls().map(({ author }) => author))).toEqual(new Set([repo.bot]));
    // The App needs no runner of its own. The Action needs one after each job, for the label and for the command.
    const starts = (job) => repo.jobs().filter(({ name }) => name === job).length;
    expect(starts('control')).toBe(mode === 'app' ? 0 : starts('work') + 2);

    await repo.maintainer.mergePull(repo.finalPull().number, 'squash');
    await github.idle();

    expect(github.file('main', 'src/checkout.js')).toContain('export function total');
    expect(github.issue(repo.issue)).toMatchObject({ state: 'closed', labels: [] });
    expect(github.branches()).toEqual(['main', 'orchestrate-state']);
    expect(github.git('ls-tree', '-r', '--name-only', 'orchestrate-state')).toMatch(
      /^README.md\narchive\/1\/label-[\w-]+\.json\n?$/,
    );
  },
);

test('a task that passes first time costs two runner starts, also where GitHub leaves its pull request open', async () => {
  const repo = await story({ settings: { fastForwardMarksMerged: false } });
  repo.plans(task('T1'), task('T2', { needs: ['T1'] }));
  for (const id of ['T1', 'T2']) repo.works(id, note(id));

  await repo.start();

  repo.expectReady();
  for (const { state, number } of [repo.pull('T1'), repo.pull('T2')]) {
    expect(state).toBe('closed');
    expect(repo.reply(number)).toContain(`Landed on \`${repo.branch}\``);
  }
  const starts = repo.jobs().map(({ run, name }) => `${/\d+-(\w+)/.exec(run.title)?.[1] ?? 'label'} ${name}`);
  expect(starts).toEqual([
    'label control',
    ...['plan', 'T1', 'T2'].flatMap((job) => [`${job} work`, `${job} control`]),
  ]);
});

test('a lone task has no sub-issue, its only pull request is the final one, and a re-run spends nothing', async () => {
  const repo = await story({ defaultBranch: 'release/1.x' });
  repo.plans(task('T1'));
  repo.works('T1', note('T1'));

  await repo.start();

  repo.expectReady();
  expect(repo.subIssues()).toEqual([]);
  expect(repo.github.pulls()).toMatchObject([{ head: repo.branch, base: 'release/1.x', title: 'Write some notes' }]);
  expect(repo.finalPull().body).toContain(`Closes #${repo.issue}`);

  const [work, control] = repo.jobs().slice(-2);
  expect(work.summary).toContain('**The task passed.**');
  expect(work.summary).toMatch(/^\| notes passed \|/m);
  expect(control.summary).toMatch(/- Job \S+ ended, and spent [\s\S]*- Landed \w{7}\.\n/);
  expect(control.summary).toContain(`**Next:** Review and merge #${repo.finalPull().number}.`);

  const requests = repo.model.requests.length;
  await repo.github.rerun(repo.github.runs.at(-1).id);
  await repo.github.idle();
  expect(repo.model.requests).toHaveLength(requests);
});

test('the install is one workflow file of at most 60 lines and one secret', () => {
  expect(WORKFLOW.trimEnd().split('\n').length).toBeLessThanOrEqual(60);
  expect(WORKFLOW.match(/secrets\.\w+/g)).toEqual(['secrets.ANTHROPIC_API_KEY']);
});
