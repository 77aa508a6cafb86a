import { expect, test, vi } from 'vitest';
import { RateLimited } from '../../src/controller/ports.ts';
import { Client } from '../../src/github/client.ts';
import { githubPorts } from '../../src/github/ports.ts';
import { repo, setUp } from '../stand-ins/github/test-kit.ts';

vi.mock('node:timers/promises', async (original) => ({ ...(await original()), setTimeout: async () => {} }));

async function connect() {
  const { github, maintainer } = await setUp({ settings: { writesPerMinute: 1000 } });
  const { apiUrl, serverUrl } = github;
  const client = new Client({ token: github.token(), apiUrl, serverUrl, graphqlUrl: `${apiUrl}/graphql`, ...repo });
  const { reader, issues } = githubPorts(client, 'orchestrate.yml', {});
  const openIssues = async (count) =>
    reader.readIssues(
      await Array.fromAsync({ length: count }, (_, index) => maintainer.openIssue({ title: `Task ${index}` })),
    );
  function answerOnce(reply) {
    const stop = github.intercept(() => {
      stop();
      return reply;
    });
  }
  return { github, maintainer, client, reader, issues, openIssues, answerOnce };
}

test('a reply that breaks off, or a query that breaks down, is asked for again and never taken for empty', async () => {
  const { maintainer, reader, answerOnce } = await connect();
  const issue = await maintainer.openIssue({ title: 'Greet' });
  await maintainer.comment(issue, '/orchestrate cancel');

  answerOnce({ status: 200, breaksOff: true });
  expect(await reader.commentsSince(1000)).toMatchObject([{ body: '/orchestrate cancel' }]);
  answerOnce({ status: 200, breaksOff: true });
  expect(await reader.canWrite('maintainer')).toBe(true);
  answerOnce({ status: 200, body: { errors: [{ message: 'Something went wrong while executing your query.' }] } });
  expect(await reader.readIssues([issue])).toMatchObject([{ title: 'Greet' }]);
});

test('each form of rate limit is waited out for as long as it says, and nothing more is sent', async () => {
  const { github, client, issues, openIssues, answerOnce } = await connect();
  const threads = await openIssues(6);
  const now = Math.floor(github.now() / 1000) * 1000;
  vi.spyOn(client, 'now').mockReturnValue(now);
  const graphql = (error, headers) => ({
    status: 200,
    body: { errors: [error] },
    headers: { 'x-ratelimit-reset': now / 1000 + 3000, ...headers },
  });
  const close = () => issues.close(threads, 'completed');
  const tooQuick = { type: 'UNPROCESSABLE', message: 'was submitted too quickly' };

  for (const [act, reply, seconds] of [
    [close, graphql({ type: 'RATE_LIMITED', message: 'Exceeded' }, { 'x-ratelimit-remaining': 0 }), 3001],
    [close, graphql({ type: 'RATE_LIMITED', message: 'Exceeded' }, { 'retry-after': 90 }), 90],
    [close, graphql({ message: 'You have exceeded a secondary rate limit.' }), 60],
    [close, graphql(tooQuick), 60],
    [
      () => issues.ensureComment(1, 'Hello', false),
      { status: 422, body: { message: 'Failed', errors: [tooQuick] } },
      60,
    ],
  ]) {
    answerOnce(reply);
    const error = await act().catch((thrown) => thrown);
    expect(error).toBeInstanceOf(RateLimited);
    expect(error.until).toBe(now + seconds * 1000);
  }
  await client.rest.repos.get(repo);
  expect(github.issues().filter(({ state }) => state === 'closed')).toEqual([]);
});

test('a task that a hundred others need gets the fifty links that GitHub takes', async () => {
  const { github, issues, openIssues } = await connect();
  const all = await openIssues(101);
  const wanted = all.map((issue, index) => ({ issue, blockedBy: index > 0 ? [all[0]] : [] }));
  await issues.ensureBlockers(wanted, all);
  expect(github.issues().filter(({ blockedBy }) => blockedBy.length > 0)).toHaveLength(50);
});

test('a required status is found beyond the first hundred', async () => {
  const { github, client, reader } = await connect();
  const sha = github.git('rev-parse', 'main').trim();
  for (let index = 0; index <= 100; index++)
    await client.rest.repos.createCommitStatus({ ...repo, sha, context: `shard${index}`, state: 'failure' });
  expect(await reader.ownChecks(sha, ['shard0'])).toMatchObject([{ name: 'shard0', state: 'failed' }]);
});

test('the widest reading of an issue costs four of the thousand points that a repository has each hour', async () => {
  const { github, maintainer, reader } = await connect();
  await reader.survey(null);
  await reader.issueFacts(await maintainer.openIssue({ title: 'Greet' }), 'main');
  expect(github.requests.map(({ points }) => points)).toEqual([1, 4]);
});
