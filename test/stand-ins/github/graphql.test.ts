import { expect, test } from 'vitest';
import { clients, refused, repo, setUp } from './test-kit.ts';

const inRepository = (fields) => `{ repository(owner: "owner", name: "repo") { ${fields} } }`;

test('a query outside the schema, its bounds or the stand-in is refused and recorded', async () => {
  const { github, query } = await setUp();
  const cases = {
    colour: 'Cannot query field',
    forkCount: 'does not implement Repository.forkCount',
    'issues { nodes { id } }': '`first` or `last`',
    'issues(first: 101) { nodes { id } }': '1 to 100',
    'issues(first: 1, filterBy: { milestone: "1" }) { totalCount }': 'does not implement: milestone',
    'issues(first: 100) { nodes { subIssues(first: 100) { nodes { labels(first: 100) { nodes { id } } } } } }':
      '500000',
  };
  for (const [fields, message] of Object.entries(cases)) {
    await expect(query(inRepository(fields))).rejects.toThrow(message);
    expect(github.violations.splice(0)).toEqual([expect.stringContaining(message)]);
  }
});

test('what is missing or forbidden is an error beside the rest of the data', async () => {
  const { github, maintainer } = await setUp();
  await maintainer.openIssue({ title: 'One' });
  const { query } = clients(github, { issues: 'read' });
  await expect(
    query(inRepository('a: issue(number: 1) { title } b: issue(number: 2) { id } defaultBranchRef { name }')),
  ).rejects.toMatchObject({
    data: { repository: { a: { title: 'One' }, b: null, defaultBranchRef: null } },
    errors: [{ type: 'NOT_FOUND', path: ['repository', 'b'] }, { type: 'FORBIDDEN' }],
  });
  await expect(query('{ nodes(ids: ["gone"]) { id } }')).rejects.toMatchObject({
    data: { nodes: [null] },
    errors: [{ type: 'NOT_FOUND' }],
  });
});

test('mutations run in order, each counts as a write, and lists page by cursor', async () => {
  const { github, query, maintainer } = await setUp({ settings: { writesPerMinute: 4 } });
  await maintainer.label(await maintainer.openIssue({ title: 'Parent' }), 'go');
  const { id, issue } = (await query(inRepository('id issue(number: 1) { id }'))).repository;
  const create = (title) =>
    `${title}: createIssue(input: { repositoryId: "${id}", parentIssueId: "${issue.id}", title: "${title}" }) { issue { id } }`;
  const { a, b } = await query(`mutation { ${create('a')} ${create('b')} }`);
  const block = `mutation { addBlockedBy(input: { issueId: "${b.issue.id}", blockingIssueId: "${a.issue.id}" }) { clientMutationId } }`;
  await query(block);
  await expect(query(block)).rejects.toThrow('already been taken');
  await refused(query(block), 403, 'secondary rate limit');
  expect(github.issue(3)).toMatchObject({ title: 'b', parent: 1, blockedBy: [2] });

  const look = `query($after: String) ${inRepository(`issues(first: 5, labels: ["go"], states: OPEN) { nodes {
    subIssues(first: 1, after: $after) { nodes { title author { login } } pageInfo { hasNextPage endCursor } }
    timelineItems(last: 5, itemTypes: [LABELED_EVENT]) { nodes { ... on LabeledEvent { actor { login } label { name } } } }
  } }`)}`;
  const [first] = (await query(look)).repository.issues.nodes;
  expect(first.timelineItems.nodes).toEqual([{ actor: { login: 'maintainer' }, label: { name: 'go' } }]);
  const [second] = (await query(look, { after: first.subIssues.pageInfo.endCursor })).repository.issues.nodes;
  expect(second.subIssues).toMatchObject({
    nodes: [{ title: 'b', author: { login: 'github-actions' } }],
    pageInfo: { hasNextPage: false },
  });
});

test('refs lead to commits, statuses, files and pull requests', async () => {
  const { github, api, query, maintainer } = await setUp();
  const sha = await maintainer.push('run/1', { 'runs/big': 'x'.repeat(600_000) });
  await api.pulls.create({ ...repo, title: 'Run', head: 'run/1', base: 'main', draft: true });
  await maintainer.setStatus(sha, { context: 'gate', state: 'pending' });
  const { object, refs } = (
    await query(
      inRepository(`
    object(expression: "run/1:runs") { ... on Tree { entries { name object { ... on Blob { isTruncated byteSize } } } } }
    refs(refPrefix: "refs/heads/run/", first: 5) { nodes { name
      target { oid ... on Commit { status { context(name: "gate") { state } } } }
      associatedPullRequests(first: 5, states: [OPEN]) { nodes { id isDraft } } } }`),
    )
  ).repository;
  expect(object.entries).toEqual([{ name: 'big', object: { isTruncated: true, byteSize: 600_000 } }]);
  expect(refs.nodes).toMatchObject([{ name: '1', target: { oid: sha, status: { context: { state: 'PENDING' } } } }]);
  const [{ associatedPullRequests }] = refs.nodes;
  const { id } = (await query('{ repository(owner: "owner", name: "repo") { id } }')).repository;
  const deletion = `{ name: "refs/heads/run/1", beforeOid: "${sha}", afterOid: "${'0'.repeat(40)}" }`;
  await query(`mutation {
    markPullRequestReadyForReview(input: { pullRequestId: "${associatedPullRequests.nodes[0].id}" }) { clientMutationId }
    updateRefs(input: { repositoryId: "${id}", refUpdates: [${deletion}] }) { clientMutationId } }`);
  expect(github.pulls()).toMatchObject([{ draft: false, state: 'closed' }]);
});
