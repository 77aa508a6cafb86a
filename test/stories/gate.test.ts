import { expect, test } from 'vitest';
import { hold, note, story } from '../kit/story.ts';

test('the gate is shut while any sub-issue is open, one that a person added or reopened too; held CI is named', async () => {
  const ci =
    'name: Tests\non: pull_request\njobs:\n  test:\n    runs-on: ubuntu-latest\n    steps:\n      - run: sh check.sh\n';
  const repo = await story({
    files: { '.github/workflows/ci.yml': ci },
    body: '- [ ] Write note T1\n- [ ] Write note T2\n',
  });
  const { maintainer, github } = repo;
  const agent = hold(note('T2'));
  repo.plays('worker', note('T1'), agent.steps);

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

  expect(repo.gate().state).toBe('success');
  expect(repo.finalPull().draft).toBe(false);
  const held = github.runs.findLast(({ conclusion }) => conclusion === 'action_required');
  for (const text of [repo.reply(), repo.status(), repo.finalPull().body]) {
    expect(text).toContain(
      "The repository's own CI has not run: GitHub holds it until someone with write access approves [Tests](",
    );
    expect(text).toContain(`/actions/runs/${held.id})`);
  }

  const { number } = repo.subIssues().find(({ title }) => title === 'Write note T1');
  await maintainer.reopenIssue(number);
  await github.idle();
  expect(github.issue(number).state).toBe('open');
  expect(repo.gate().state).toBe('pending');
  expect(repo.finalPull().draft).toBe(true);
});
