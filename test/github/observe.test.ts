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
