import { copyFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { strFromU8, unzipSync, zipSync } from 'fflate';
import { expect, onTestFinished, test } from 'vitest';
import { parse } from 'yaml';
import { refused, repo, setUp } from './test-kit.ts';

const root = join(import.meta.dirname, '../../..');
const template = readFileSync(join(root, 'templates/orchestrate.yml'), 'utf8');

const PRELUDE = `
import { appendFileSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
const { env } = process;
const call = (path, body) => fetch(env.GITHUB_API_URL + '/repos/owner/repo' + path, {
  method: body ? 'POST' : 'GET',
  body: JSON.stringify(body),
  headers: { authorization: 'token ' + env['INPUT_GITHUB-TOKEN'] },
});`;

/** The workflow that users install, with small scripts in the place of the Action's two modes. */
async function install({ work = '', control = '', files } = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'action-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  copyFileSync(join(root, 'action.yml'), join(folder, 'action.yml'));
  mkdirSync(join(folder, 'dist'));
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  const { main } = parse(readFileSync(join(folder, 'action.yml'), 'utf8')).runs;
  writeFileSync(join(folder, main), `${PRELUDE}\nif (env.INPUT_MODE === 'work') { ${work} } else { ${control} }`);
  const kit = await setUp({
    files: { '.github/workflows/orchestrate.yml': template, ...files },
    actions: { 'OWNER/orchestrate@COMMIT': folder },
    secrets: { ANTHROPIC_API_KEY: 'key', OTHER: 'other' },
  });
  const workflow = { ...repo, workflow_id: 'orchestrate.yml' };
  const dispatch = async (inputs) =>
    (await kit.api.actions.createWorkflowDispatch({ ...workflow, ref: 'main', inputs, return_run_details: true })).data
      .workflow_run_id;
  return { ...kit, workflow, dispatch };
}

const conclusions = (run) => run.jobs.map(({ conclusion }) => conclusion);
const requestFrom = (github, name) =>
  new Promise((resolve) => github.intercept(({ job }) => void (job === name && resolve())));

test("people's events start runs, a job's do not, and a job's token dies with it", async () => {
  const { github, maintainer } = await install({
    control: `await call('/issues/1/labels', { labels: ['orchestrate:again'] });
      appendFileSync(env.GITHUB_STEP_SUMMARY, env['INPUT_GITHUB-TOKEN']);`,
  });
  await maintainer.openIssue({ title: 'Feature' });
  await maintainer.comment(1, 'Just talk');
  await maintainer.label(1, 'orchestrate:feature');
  await github.idle();
  await maintainer.closeIssue(1);
  await maintainer.reopenIssue(1);
  github.settings.dropEvents = true;
  await maintainer.comment(1, '/orchestrate status');
  github.schedule();
  await github.idle();
  expect(github.issue(1).labels).toContain('orchestrate:again');
  expect(github.runs.map(({ event, conclusion }) => `${event} ${conclusion}`)).toEqual([
    'issue_comment skipped',
    'issues success',
    'issues skipped',
    'issues skipped',
    'schedule success',
  ]);
  const [work, control] = github.runs[1].jobs;
  expect([work.started, control.secrets]).toEqual([false, []]);
  const reply = await fetch(`${github.apiUrl}/repos/owner/repo`, {
    headers: { authorization: `token ${control.summary}` },
  });
  expect([control.summary.slice(0, 4), reply.status]).toEqual(['ghs_', 401]);
});

test('a dispatched worker has the key, cannot write, and uploads with the real artifact library', async () => {
  const library = join(root, 'node_modules/@actions/artifact/lib/artifact.js');
  const { github, api, workflow, dispatch } = await install({
    work: `console.log('write:', (await call('/issues', { title: 'No' })).status);
      writeFileSync('result.json', env['INPUT_ANTHROPIC-API-KEY'] + env.VITEST);
      const { default: client } = await import(${JSON.stringify(library)});
      await client.uploadArtifact('result', ['result.json'], '.', { retentionDays: 2 });
      await client.uploadArtifact('result', ['result.json'], '.').catch((error) => console.log(error.message));`,
  });
  await refused(dispatch({ task: '1' }), 422, 'Unexpected inputs');
  async function finished() {
    const run_id = await dispatch({ job: '1-a' });
    await github.idle();
    const [{ id }] = (await api.actions.listWorkflowRunArtifacts({ ...repo, run_id })).data.artifacts;
    return async () => {
      const { data } = await api.actions.downloadArtifact({ ...repo, artifact_id: id, archive_format: 'zip' });
      return unzipSync(new Uint8Array(data));
    };
  }
  const download = await finished();
  expect(strFromU8((await download())['result.json'])).toBe('keyundefined');
  expect(github.runs[0].jobs[0]).toMatchObject({
    secrets: ['ANTHROPIC_API_KEY'],
    log: expect.stringMatching(/write: 403.*already exists/s),
  });
  const listed = async (created) => (await api.actions.listWorkflowRuns({ ...workflow, created })).data.workflow_runs;
  expect(await listed('>=2020-01-01')).toMatchObject([{ display_title: 'Orchestrate 1-a', conclusion: 'success' }]);
  expect(await listed('<2020-01-01T00:00:00Z')).toEqual([]);
  github.advance(3 * 86_400_000);
  await refused(download(), 410);

  github.tamperArtifact = () => zipSync({ other: new Uint8Array() });
  expect(Object.keys(await (await finished())())).toEqual(['other']);
});

test('after a cancel, a kill or a lost runner, the `always()` job still runs', async () => {
  const { github, api, dispatch } = await install({ work: `setInterval(() => {}, 1000); await call('');` });
  for (const stop of [
    (run_id) => api.actions.cancelWorkflowRun({ ...repo, run_id }),
    (id) => github.kill(id, 'work'),
  ]) {
    const working = requestFrom(github, 'work');
    const id = await dispatch({ job: '1' });
    await working;
    await stop(id);
    await github.idle();
  }
  expect(github.runs.map(conclusions)).toEqual([
    ['cancelled', 'success'],
    ['failure', 'success'],
  ]);
  const run = { ...repo, run_id: github.runs[0].id };
  await refused(api.actions.cancelWorkflowRun(run), 409);

  github.settings.dropJob = (_, name) => (name === 'work' ? 'never-starts' : 'dies');
  github.rerun(run.run_id);
  await github.idle();
  expect((await api.actions.getWorkflowRun(run)).data).toMatchObject({ run_attempt: 2, conclusion: 'failure' });
  expect((await api.actions.listJobsForWorkflowRun(run)).data.jobs).toMatchObject([
    { runner_id: null, steps: [] },
    { runner_id: expect.any(Number) },
  ]);
});

test("sleeps pass on the stand-in's clock, shortest first, up to the job's time limit", async () => {
  const { github, maintainer } = await install({
    control: `const minutes = { 1: 10, 2: 5, 3: 20 }[env.GITHUB_RUN_NUMBER];
      await sleep(minutes * 60_000);
      await call('/issues/1/comments', { body: String(minutes) });`,
  });
  await maintainer.openIssue({ title: 'Clock' });
  for (let count = 0; count < 3; count++) github.schedule();
  await github.idle();
  expect(github.comments(1).map(({ body }) => body)).toEqual(['5', '10']);
  expect(github.runs[2].conclusion).toBe('cancelled');
  expect(github.now() - Date.now()).toBeGreaterThan(10 * 60_000);
});

test("a job's pull request leaves the repository's CI held, and a person's push runs it", async () => {
  const ci = `on: { pull_request: {}, push: { branches: [main] } }
jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - { id: first, run: 'echo "event=$GITHUB_EVENT_NAME" >> "$GITHUB_OUTPUT"' }
      - run: echo \${{ steps.first.outputs.event }}`;
  const { github, api, maintainer } = await install({ files: { '.github/workflows/ci.yml': ci } });
  const head_sha = await maintainer.push('topic', { a: 'a' });
  await api.pulls.create({ ...repo, title: 'Topic', head: 'topic', base: 'main' });
  const { data } = await api.actions.listWorkflowRunsForRepo({ ...repo, head_sha, status: 'action_required' });
  expect(data.workflow_runs).toMatchObject([{ status: 'completed', event: 'pull_request' }]);
  await maintainer.push('topic', { b: 'b' });
  await maintainer.comment(1, 'On a pull request');
  await maintainer.mergePull(1);
  await github.idle();
  expect(github.runs.map(({ jobs }) => jobs[0]?.log)).toEqual([undefined, 'pull_request\n', '', 'push\n', '']);
});
