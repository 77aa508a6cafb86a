import { expect, test } from 'vitest';
import { Client } from '../../src/github/client.ts';
import { githubPorts } from '../../src/github/ports.ts';
import { repo, setUp } from '../stand-ins/github/test-kit.ts';

async function withIssue(options) {
  const { github, maintainer } = await setUp(options);
  const { apiUrl, serverUrl } = github;
  const client = new Client({ token: github.token(), apiUrl, serverUrl, graphqlUrl: `${apiUrl}/graphql`, ...repo });
  const ports = githubPorts(client, 'orchestrate.yml', {});
  const [issue] = await ports.reader.readIssues([await maintainer.openIssue({ title: 'Greet' })]);
  async function observe(more) {
    const run = { issue, start: {}, branch: 'orchestrate/1', base: 'main', tasks: [], handled: [], ...more };
    return (await ports.reader.observe({ run, version: null })).snapshot;
  }
  return { github, maintainer, ...ports, issue, observe };
}

test("another repository's sub-issue is never taken for this one's issue of the same number", async () => {
  const { maintainer, reader, issues, issue, observe } = await withIssue();
  const own = await maintainer.openIssue({ title: 'Ours', parent: issue.number });
  await maintainer.closeIssue(own);
  const body = '<!-- orchestrate:task.T1.a -->';
  await maintainer.setForeignSubIssues(issue.number, [
    { repository: 'owner/other', number: own, body },
    { repository: 'owner/other', number: 9, closed: true },
    { repository: 'owner/private', redacted: true },
  ]);

  expect((await observe()).issue).toMatchObject({ openSubIssues: [], openElsewhere: [`owner/other#${own}`, null] });
  expect((await reader.issueFacts(issue.number, 'main')).subIssues).toMatchObject([{ title: 'Ours' }]);
  expect(await issues.ensureSubIssues(issue, [{ title: 'T1', body }], 'task')).toMatchObject([{ number: own + 1 }]);
});

test('reviews and their comments are read to the end, with a request only where there is more', async () => {
  const reviewers = Array.from({ length: 11 }, (_, index) => `reviewer${index}`);
  const { github, maintainer, observe } = await withIssue({
    users: Object.fromEntries(reviewers.map((login) => [login, 'write'])),
  });
  const number = await maintainer.openPull({ fork: true, head: 'fix', title: 'Fix', files: { a: 'a\n' } });
  async function read(handled = []) {
    const before = github.requests.length;
    const { reviews } = (await observe({ finalPull: { number }, handled })).pulls.get(number);
    return { reviews, requests: github.requests.length - before };
  }
  for (const login of reviewers.slice(1)) await github.as(login).review(number, { event: 'APPROVE' });
  expect(await read()).toMatchObject({ reviews: { length: 10 }, requests: 1 });

  const comments = Array.from({ length: 201 }, (_, index) => ({ path: 'a', line: 1, body: `${index}` }));
  await github.as(reviewers[0]).review(number, { event: 'REQUEST_CHANGES', comments });
  const { reviews, requests } = await read();
  expect(reviews[10]).toMatchObject({ verdict: 'changes', comments });
  expect(requests).toBe(4);
  expect((await read([reviews[10].id])).requests).toBe(2);
});

test('only the person who is named is taken off an issue', async () => {
  const { github, issues, issue } = await withIssue();
  for (const login of ['maintainer', 'triager']) await issues.assign(issue.number, login);
  await issues.unassign(issue.number, 'triager');
  expect(github.issues()[0].assignees).toEqual(['maintainer']);
});
