import { expect, test } from 'vitest';
import { hold, note, story, task } from '../kit/story.ts';

test('the gate is shut while any sub-issue is open, one that a person added or reopened too', async () => {
  const repo = await story();
  const { maintainer, github } = repo;
  const agent = hold(note('T2'));
  repo.plans(task('T1'), task('T2', { needs: ['T1'] }));
  repo.works('T1', note('T1'));
  repo.works('T2', agent.steps);

  await repo.label();
  await agent.reached;
  const extra = await maintainer.openIssue({ title: 'Tell the team', body: '', parent: repo.issue });
  agent.release();
  await github.idle();

  expect(repo.gate()).toMatchObject({ state: 'pending', description: `Still open: #${extra} is open` });
  expect(repo.finalPull().draft).toBe(true);
  expect(repo.status()).toContain(`**Next:** The gate is shut: #${extra} is open.`);

  await maintainer.closeIssue(extra);
  await repo.sweep();
  repo.expectReady();

  const { number } = repo.subIssues().find(({ title }) => title === 'Write note T1');
  await maintainer.reopenIssue(number);
  await github.idle();
  expect(github.issue(number).state).toBe('open');
  expect(repo.gate().state).toBe('pending');
  expect(repo.finalPull().draft).toBe(true);
});

test("a person's push to the integration branch is checked before the gate opens again", async () => {
  const repo = await story();
  repo.works('T1', note('T1'));
  await repo.start();
  repo.expectReady();
  const { number, body } = repo.finalPull();
  await repo.maintainer.editIssue(number, { body: `My own words.\n\n${body}` });

  await repo.maintainer.push(repo.branch, { 'notes/mine.txt': 'BUG\n' }, 'Add a note');
  await repo.sweep();

  expect(repo.reply()).toContain('fails its checks (notes)');
  expect(repo.gate()).toMatchObject({
    state: 'pending',
    description: 'Still open: the head of the branch fails its checks',
  });
  expect(repo.finalPull().draft).toBe(true);

  await repo.maintainer.push(repo.branch, { 'notes/mine.txt': 'mended\n' }, 'Mend the note');
  await repo.type('/orchestrate continue');

  repo.expectReady();
  expect(repo.finalPull().body).toMatch(/^My own words\.[\s\S]*Ready for your review/);
});

test("it says so when the repository's own CI waits for a click", async () => {
  const ci =
    'name: Tests\non: pull_request\njobs:\n  test:\n    runs-on: ubuntu-latest\n    steps:\n      - run: sh check.sh\n';
  const repo = await story({ files: { '.github/workflows/ci.yml': ci } });
  repo.works('T1', note('T1'));

  await repo.start();

  const held = repo.github.runs.find(({ conclusion }) => conclusion === 'action_required');
  for (const text of [repo.reply(), repo.status(), repo.finalPull().body]) {
    expect(text).toContain(
      "The repository's own CI has not run: GitHub holds it until someone with write access approves [Tests](",
    );
    expect(text).toContain(`/actions/runs/${held.id})`);
  }
});
