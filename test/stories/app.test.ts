import { expect, test } from 'vitest';
import { config, note, story, WORKFLOW, WORKFLOW_PATH } from '../kit/story.ts';
import { APP_BOT } from '../stand-ins/github/index.ts';

const isMint = ({ operationId }) => operationId === 'apps/create-installation-access-token';

test('the App heeds only signed webhooks that concern it, and spends nothing until the config says `ci: true`', async () => {
  const repo = await story({ mode: 'app', ci: false });
  const { github, maintainer, app } = repo;
  const [server] = repo.servers;
  repo.works('T1', note('T1'));
  repo.expectFailedJobs();

  const requests = github.requests.length;
  await maintainer.label(repo.issue, 'bug');
  await maintainer.push('feature', { 'other.txt': 'A change' });
  await repo.type('The settings are in .github/orchestrate.yml.');
  const { payload } = github.deliveries.find(({ action }) => action === 'labeled');
  const forged = { ...payload, label: { name: 'orchestrate:solo' } };
  expect(await app.deliver(server, 'issues', forged, 'not the secret')).toBe(400);
  await github.idle();
  expect(github.requests).toHaveLength(requests);

  const pull = await maintainer.openPull({ title: 'A change', head: 'feature' });
  await repo.start();
  expect(repo.reply()).toContain('`ci: true`');
  expect(github.runs).toEqual([]);
  expect(github.branches()).toEqual(['feature', 'main']);
  expect(github.statuses(github.pull(pull).headSha)).toEqual([]);

  // No webhook tells of this change or of the next. The sweep finds them, among installations that fail or are idle.
  github.settings.dropWebhooks = true;
  const project = github.createProject();
  await maintainer.push('main', config(`ci: true\nproject: ${project.url}`));
  await maintainer.unlabel(repo.issue, 'orchestrate:solo');
  await repo.label();
  github.settings.dropWebhooks = false;
  const broken = app.install({ account: 'broken', repositories: ['broken/repo'], permissions: { metadata: 'read' } });
  app.installation.repositories.unshift(...Array.from({ length: 150 }, (_, index) => `owner/idle-${index}`));
  await repo.sweep();

  repo.expectReady();
  expect(repo.gate('feature').state).toBe('success');
  expect(repo.jobs().filter(({ name }) => name !== 'work')).toEqual([]);
  expect(github.requests.filter(({ path }) => path.includes('idle-'))).toEqual([]);
  expect(server.log).toMatch(new RegExp(`"subject":"installation ${broken.id}".*permissions in app.yml`));
  const writing = [...github.tokens.values()].filter(({ permissions }) => permissions.contents === 'write');
  expect(new Set(writing.flatMap(({ repositories }) => repositories))).toEqual(new Set(['owner/repo']));

  // No workflow could hear of a card. The App needs no sweep for it.
  await maintainer.addCard(project, { title: 'One more thing' }, 'Todo');
  await github.idle();
  expect(repo.gate()).toMatchObject({ state: 'pending', description: expect.stringContaining('One more thing') });

  // A rate limit that outlasts a controller is waited out on a timer, with no runner.
  const runs = github.runs.length;
  const until = github.now() + 10 * 60_000;
  github.intercept(() => github.now() < until && { status: 429, headers: { 'retry-after': 300 } });
  await repo.type('/orchestrate help');
  expect(repo.reply()).toContain('/orchestrate');
  expect(github.runs).toHaveLength(runs);

  expect(await server.stop()).toBe(0);
  expect(JSON.parse(server.log.trim().split('\n').at(-1))).toMatchObject({ msg: 'Stopped', working: 0 });
  for (const secret of ['ghs_', 'PRIVATE KEY', 'sha256=', app.webhookSecret]) expect(server.log).not.toContain(secret);
});

test("other people's pull requests get a green gate, and a run's commits never do that way", async () => {
  const repo = await story({ mode: 'app' });
  const { github, maintainer } = repo;
  const outsider = github.as('outsider');
  const gateOf = (number) => github.statuses(github.pull(number).headSha).map(({ state }) => state);
  const former = await maintainer.push('orchestrate/7', { 'a.txt': 'a' });
  await maintainer.push('orchestrate/7', { 'b.txt': 'b' });
  await maintainer.push('orchestrate/7-T1', { 'c.txt': 'c' }, 'A task', { from: 'orchestrate/7' });
  await maintainer.push('feature', { 'd.txt': 'd' });
  await maintainer.push('help', { 'e.txt': 'e' }, 'Help', { from: 'orchestrate/7' });

  const others = [
    await maintainer.openPull({ title: 'A feature', head: 'feature' }),
    await outsider.openPull({ title: 'A namesake', head: 'orchestrate/7', fork: true, files: { 'f.txt': 'f' } }),
  ];
  const ours = [
    await maintainer.openPull({ title: 'The final one', head: 'orchestrate/7' }),
    await maintainer.openPull({ title: 'Into the run', head: 'help', base: 'orchestrate/7' }),
  ];
  for (const [index, commit] of [former, 'orchestrate/7', 'orchestrate/7-T1'].entries()) {
    await maintainer.createBranch(`copy-${index}`, commit);
    ours.push(await maintainer.openPull({ title: 'A copy', head: `copy-${index}` }));
  }
  await github.idle();
  expect(others.map(gateOf)).toEqual([['success'], ['success']]);

  await maintainer.push('feature', { 'd.txt': 'more' });
  await github.idle();
  expect(gateOf(others[0])).toEqual(['success']);
  await repo.sweep();
  expect(others.map(gateOf)).toEqual([['success'], ['success']]);
  expect(ours.flatMap(gateOf)).toEqual([]);
});

test('the Action uses App credentials for the board, publishes with them only with `ci: true`, and leaves no token alive', async () => {
  // biome-ignore lint/suspicious/noTemplateCurlyInString: these are the workflow's expressions
  const inputs = ['mode: control', 'app-id: ${{ secrets.APP_ID }}', 'app-private-key: ${{ secrets.APP_KEY }}'];
  const repo = await story({
    files: { [WORKFLOW_PATH]: WORKFLOW.replace(/mode: control.*/, inputs.join('\n          ')) },
  });
  const { github, maintainer } = repo;
  const app = github.createApp();
  Object.assign(github.secrets, { APP_ID: String(app.id), APP_KEY: app.privateKey });
  repo.works('T1', note('T1'));

  const project = github.createProject();
  const minted = () => github.requests.filter(isMint).map(({ body }) => body);

  await repo.type('/orchestrate help');
  repo.reply();
  expect(minted()).toEqual([]);

  await repo.type(`/orchestrate solo --project ${project.url}`);
  repo.expectReady();
  expect(github.cards(project)).toHaveLength(1);
  expect([repo.finalPull().author, repo.gate().creator]).not.toContain(APP_BOT);
  const forBoard = { organization_projects: 'write', issues: 'read', pull_requests: 'read' };
  for (const body of minted()) expect(body).toEqual({ repositories: ['repo'], permissions: forBoard });

  await maintainer.push('main', config('ci: true'));
  await maintainer.push(repo.branch, { 'notes/more.txt': 'by hand\n' });
  await github.idle();
  repo.replies();
  expect(repo.gate()).toMatchObject({ state: 'success', creator: APP_BOT });
  expect([...github.tokens.keys()]).toEqual([]);

  // That push started a runner, and so does a review. A fork's pull request does not, nor one that is no run's.
  const started = (event) => repo.jobs().filter(({ run }) => run.event === event).length;
  const outsider = github.as('outsider');
  await maintainer.push('feature', { 'a.txt': 'a' });
  const fork = await outsider.openPull({ title: 'A namesake', head: repo.branch, fork: true, files: { 'b.txt': 'b' } });
  for (const number of [fork, await maintainer.openPull({ title: 'A feature', head: 'feature' })]) {
    await maintainer.review(number, { body: 'No.' });
    await maintainer.closePull(number);
  }
  await maintainer.review(repo.finalPull().number, { event: 'APPROVE' });
  await github.idle();
  expect(['push', 'pull_request', 'pull_request_review'].map(started)).toEqual([1, 0, 1]);
});
