import { expect, test } from 'vitest';
import { clients, refused, repo, setUp } from './test-kit.ts';

test('what GitHub does not publish, or the stand-in does not know, is refused and recorded', async () => {
  const { github, api } = await setUp();
  await refused(api.request('GET /repos/owner/repo/nothing'), 404);
  await refused(api.issues.create({ ...repo, title: 'A', colour: 'red' }), 422, 'colour');
  await refused(api.issues.create({ ...repo }), 422);
  await refused(api.pulls.list({ ...repo, state: 'merged' }), 422, 'state');
  await refused(api.pulls.list({ ...repo, label: 'bug' }), 422, 'label');
  await refused(api.repos.listTags(repo), 501);
  await refused(api.issues.create({ ...repo, title: 'A', milestone: 1 }), 501, 'milestone');
  expect(github.violations.splice(0)).toHaveLength(7);
});

test('a token does only what its permissions say', async () => {
  const { github, api: all } = await setUp();
  const { api } = clients(github, { contents: 'read' });
  expect((await api.repos.get(repo)).data).toMatchObject({ default_branch: 'main', private: true });
  await refused(api.git.createBlob({ ...repo, content: 'x' }), 403, 'Resource not accessible by integration');
  await refused(api.pulls.list(repo), 403);
  expect((await fetch(`${github.apiUrl}/repos/owner/repo`)).status).toBe(401);

  const access = (username) => all.repos.getCollaboratorPermissionLevel({ ...repo, username });
  expect((await access('triager')).data).toMatchObject({ permission: 'read', role_name: 'triage' });
  await refused(access('nobody'), 404);
  await refused(github.as('outsider').push('main', { a: 'a' }), 403);
});

test('issues, labels and comments keep their state, sizes and pages', async () => {
  const { github, api, maintainer } = await setUp();
  const { data: parent } = await api.issues.create({ ...repo, title: 'Parent' });
  await refused(api.issues.create({ ...repo, title: 'Child', parent_issue_id: parent.number }), 422);
  await api.issues.create({ ...repo, title: 'Child', parent_issue_id: parent.id });
  const child = { ...repo, issue_number: 2 };
  await api.issues.addLabels({ ...child, labels: ['a/b', 'c'] });
  await api.issues.removeLabel({ ...child, name: 'a/b' });
  await refused(api.issues.removeLabel({ ...child, name: 'a/b' }), 404);
  await refused(api.issues.createLabel({ ...repo, name: 'C' }), 422, 'already_exists');
  await api.issues.createLabel({ ...repo, name: 'd', color: 'aabbcc' });
  await api.issues.update({ ...child, state: 'closed', state_reason: 'not_planned' });
  expect(github.issue(2)).toMatchObject({ parent: 1, labels: ['c'], state: 'closed', stateReason: 'not_planned' });
  expect((await api.issues.get(child)).data.user).toMatchObject({ login: 'github-actions[bot]', type: 'Bot' });
  await refused(api.issues.createComment({ ...child, body: 'x'.repeat(65_537) }), 422, 'too long');

  const comment_id = (await api.issues.createComment({ ...child, body: 'first' })).data.id;
  for (const body of ['second', 'third']) await maintainer.comment(1, body);
  const react = async () =>
    (await api.reactions.createForIssueComment({ ...repo, comment_id, content: 'eyes' })).status;
  expect([await react(), await react()]).toEqual([201, 200]);
  expect(await api.paginate(api.issues.listCommentsForRepo, { ...repo, per_page: 2 })).toHaveLength(3);
  github.advance(60_000);
  const since = (await api.issues.updateComment({ ...repo, comment_id, body: 'edited' })).data.updated_at;
  const { data } = await api.issues.listCommentsForRepo({ ...repo, since, sort: 'updated', direction: 'asc' });
  expect(data).toMatchObject([{ body: 'edited', reactions: { eyes: 1 } }]);
  expect((await api.issues.listComments(child)).data).toHaveLength(1);
});

test('a pull request needs commits, a branch, the setting and no twin; a review must point into its diff', async () => {
  const { github, api, maintainer } = await setUp();
  const open = (head) => api.pulls.create({ ...repo, title: 'Change', head, base: 'main', draft: true });
  await refused(open('missing'), 422, 'head');
  await api.git.createRef({ ...repo, ref: 'refs/heads/topic', sha: github.git('rev-parse', 'main') });
  await refused(open('topic'), 422, 'No commits between');
  await maintainer.push('topic', { 'a.txt': 'one\ntwo\n' });
  github.settings.actionsCanOpenPulls = false;
  await refused(open('topic'), 403, 'not permitted to create');
  github.settings.actionsCanOpenPulls = true;
  await open('topic');
  await refused(open('topic'), 422, 'already exists');
  expect((await api.pulls.list({ ...repo, head: 'owner:topic' })).data).toMatchObject([{ number: 1, draft: true }]);
  expect((await api.pulls.list({ ...repo, head: 'owner:other' })).data).toEqual([]);

  const pull = { ...repo, pull_number: 1 };
  const review = (line) =>
    api.pulls.createReview({ ...pull, event: 'COMMENT', comments: [{ path: 'a.txt', line, body: 'Why?' }] });
  await review(2);
  await refused(review(3), 422, 'Line could not be resolved');
  await refused(maintainer.mergePull(1), 405, 'draft');
  await api.git.deleteRef({ ...repo, ref: 'heads/topic' });
  expect(github.pull(1)).toMatchObject({ state: 'closed', reviews: [{ state: 'COMMENTED' }] });
  await refused(api.pulls.update({ ...pull, state: 'open' }), 422);
  await api.pulls.update({ ...pull, title: 'Renamed' });
});

test.each([true, false])('closing keywords wait for the default branch (fast-forward merges: %s)', async (marks) => {
  const { github, api, maintainer } = await setUp({ settings: { fastForwardMarksMerged: marks } });
  for (const title of ['In a body', 'In a commit', 'In a body, off the default branch'])
    await maintainer.openIssue({ title });
  await maintainer.push('all', { a: 'a' });
  const sha = await maintainer.push('task', { b: 'b' }, 'Fixes #2', { from: 'all' });
  const task = await maintainer.openPull({ title: 'Task', body: 'Closes #3', head: 'task', base: 'all' });
  await api.git.updateRef({ ...repo, ref: 'heads/all', sha });
  expect(github.pull(task).state).toBe(marks ? 'merged' : 'open');
  expect(github.issue(2).state).toBe('open');
  await maintainer.mergePull(await maintainer.openPull({ title: 'All', body: 'Closes #1', head: 'all' }), 'squash');
  expect(github.issues().map(({ state }) => state)).toEqual(['closed', 'closed', 'open']);
});

test('a check summary is limited in bytes, and a status description in characters', async () => {
  const { github, api } = await setUp();
  const sha = github.git('rev-parse', 'main');
  const check = (summary) =>
    api.checks.create({ ...repo, name: 'test', head_sha: sha, conclusion: 'success', output: { title: 'T', summary } });
  await refused(check('é'.repeat(40_000)), 422, 'bytesize');
  await check('old');
  await check('new');
  expect((await api.checks.listForRef({ ...repo, ref: sha })).data.check_runs).toMatchObject([
    { output: { summary: 'new' } },
  ]);
  await refused(api.repos.createCommitStatus({ ...repo, sha, state: 'success', description: 'x'.repeat(141) }), 422);
  for (const state of ['pending', 'success']) await api.repos.createCommitStatus({ ...repo, sha, state });
  expect(github.statuses(sha).map(({ state }) => state)).toEqual(['success', 'pending']);
});

test("rate limits lift on the stand-in's clock", async () => {
  const { github, api } = await setUp({ settings: { writesPerMinute: 1, requestsPerHour: 3 } });
  const write = () => api.git.createBlob({ ...repo, content: 'x' });
  await write();
  await expect(write()).rejects.toMatchObject({ status: 403, response: { headers: { 'retry-after': '60' } } });
  github.advance(60_000);
  expect((await write()).headers['x-ratelimit-remaining']).toBe('0');
  await refused(api.repos.get(repo), 403, 'API rate limit exceeded');
  github.advance(3_600_000);
  expect(Date.parse((await api.repos.get(repo)).headers.date)).toBeGreaterThan(Date.now() + 3_000_000);
});

test('an intercepted write fails before or after it takes effect', async () => {
  const { github, api } = await setUp();
  github.intercept(async ({ body }) => ({ status: 502, after: body.title === 'Kept' }));
  for (const title of ['Lost', 'Kept']) await refused(api.issues.create({ ...repo, title }), 502);
  expect(github.issues()).toMatchObject([{ title: 'Kept' }]);
  expect(github.requests[1]).toMatchObject({ operationId: 'issues/create', status: 502, write: true });
});
