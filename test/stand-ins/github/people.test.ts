import { expect, test } from 'vitest';
import { repo, setUp } from './test-kit.ts';

const REVIEWS = `query { repository(owner: "owner", name: "repo") { pullRequests(baseRefName: "main", states: OPEN, last: 5) {
  nodes { isCrossRepository headRefOid latestOpinionatedReviews(first: 5, writersOnly: true) { nodes {
    id author { login } state submittedAt commit { oid } comments(first: 5) { nodes { path line originalLine body } }
  } } } } } }`;

const WORKFLOW = `on:
  push: { branches: ['**', '!topic'] }
  pull_request: { types: [closed], branches: [main] }
  pull_request_review: { types: [submitted] }
jobs: { idle: { if: 'false', runs-on: ubuntu-latest, steps: [] } }
`;

test("a writer's last opinion stands until it is dismissed, and its line comments follow later pushes", async () => {
  const { github, maintainer, query } = await setUp({ files: { '.github/workflows/a.yml': WORKFLOW } });
  const reviews = async () => (await query(REVIEWS)).repository.pullRequests.nodes[0].latestOpinionatedReviews.nodes;
  const oid = await maintainer.push('topic', { 'a.txt': 'one\ntwo\n' });
  const pull = await github.as('triager').openPull({ title: 'Count', head: 'topic' });
  const comments = [1, 2].map((line) => ({ path: 'a.txt', line, body: 'Change this' }));
  await maintainer.review(pull, { event: 'REQUEST_CHANGES', comments });
  await maintainer.review(pull, { event: 'COMMENT', body: 'Any news?' });
  await github.as('outsider').review(pull, { event: 'APPROVE' });
  await maintainer.push('topic', { 'a.txt': 'zero\none\n2\n' });
  const nodes = [
    { line: 2, originalLine: 1 },
    { line: null, originalLine: 2 },
  ];
  expect(await reviews()).toMatchObject([{ state: 'CHANGES_REQUESTED', commit: { oid }, comments: { nodes } }]);
  await maintainer.dismissReview(pull, github.pull(pull).reviews[0].id);
  expect(await reviews()).toEqual([]);

  await maintainer.push('main', { 'b.txt': 'b\n' });
  await maintainer.mergeBranch('topic', 'main');
  expect(github.file('topic', 'b.txt')).toBe('b\n');
  await maintainer.mergePull(pull);
  await github.idle();
  const started = github.runs.map(({ event }) => event);
  expect(started).toEqual([...Array(3).fill('pull_request_review'), 'push', 'push', 'pull_request']);
});

test("a fork's pull request has no branch here, even if one has its name", async () => {
  const { github, maintainer, query } = await setUp();
  const fork = { fork: true, title: 'Fix', head: 'topic', files: { 'a.txt': 'a\n' } };
  const pull = await github.as('outsider').openPull(fork);
  expect(github.branches()).toEqual(['main']);
  await maintainer.push('topic', { 'b.txt': 'b\n' });
  const headRefOid = github.git('rev-parse', `refs/pull/${pull}/head`);
  expect((await query(REVIEWS)).repository.pullRequests.nodes).toMatchObject([{ isCrossRepository: true, headRefOid }]);
  expect(github.file(headRefOid, 'a.txt')).toBe('a\n');
});

test('issues are listed by label, assigned to those who can be, and keep why they were closed', async () => {
  const { github, maintainer, api, query } = await setUp({
    files: { '.github/workflows/a.yml': WORKFLOW.replace('on:', 'on:\n  issues:') },
  });
  await api.issues.create({ ...repo, title: 'Labelled', labels: ['loop'] });
  await api.issues.create({ ...repo, title: 'Plain' });
  expect((await api.issues.listForRepo({ ...repo, labels: 'loop' })).data).toMatchObject([{ number: 1 }]);
  const { data } = await api.issues.addAssignees({ ...repo, issue_number: 1, assignees: ['stranger', 'Triager'] });
  expect(data.assignees).toMatchObject([{ login: 'triager' }]);
  await maintainer.assign(1, 'maintainer');
  await maintainer.closeIssue(1, 'not_planned');
  await api.issues.update({ ...repo, issue_number: 1, state: 'open' });
  const { repository } = await query(`query { repository(owner: "owner", name: "repo") { issue(number: 1) {
    stateReason assignees { totalCount }
    timelineItems(itemTypes: CLOSED_EVENT, last: 1) { nodes { ... on ClosedEvent { id stateReason actor { login } } } }
  } } }`);
  expect(repository.issue).toMatchObject({
    stateReason: 'REOPENED',
    assignees: { totalCount: 2 },
    timelineItems: { nodes: [{ stateReason: 'NOT_PLANNED', actor: { login: 'maintainer' } }] },
  });
  await github.idle();
});
