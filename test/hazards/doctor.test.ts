import { expect, test } from 'vitest';
import { GIT_PROBES } from '../../src/doctor/live/git-probes.ts';
import { workflowFindings } from '../../src/doctor/workflow.ts';
import { readWorkflow } from '../../src/doctor/workflow-file.ts';
import { about, expectClean, hub, playLive, template, troubles, WORKFLOW } from '../doctor/kit.ts';
import { CONFIG, laptop } from '../local/kit.ts';

const signedIn = (github, scopes = ['repo', 'workflow']) => ({
  GITHUB_API_URL: github.apiUrl,
  GITHUB_SERVER_URL: github.serverUrl,
  GH_TOKEN: github.classicToken('admin', scopes),
});

test('doctor finds the remote, runs the checks, and says what it could not try', async () => {
  const { github } = await hub({ files: { [WORKFLOW]: template() }, secrets: { ANTHROPIC_API_KEY: 'key' } });
  const { launch, orchestrate, git, write, model } = await laptop({ withModel: true });
  const alone = await orchestrate('doctor', '--no-checks', '--json');
  expect([alone.status, alone.json.status]).toEqual([0, 'incomplete']);
  expect(troubles(alone.json.findings)).toEqual(['untried GitHub', 'untried checks']);

  git('remote', 'add', 'origin', 'git@github.localhost:owner/repo.git');
  const env = signedIn(github);
  const doctor = (more, ...args) => launch(['doctor', '--json', ...args], { env: { ...env, ...more } }).exited;
  write({ [CONFIG]: 'setup: "true"\nchecks: { good: "true" }' });
  const sound = await doctor({});
  expect([sound.status, sound.json.status]).toEqual([0, 'passed']);

  write({ [CONFIG]: 'checks: { good: "true", bad: exit 3 }' });
  const broken = await doctor({ GH_TOKEN: 'expired' });
  expect([broken.status, ...troubles(broken.json.findings)]).toEqual([1, 'failed GitHub', 'failed checks']);
  expect(about(broken.json.findings, 'checks')).toContain('bad (`exit 3`)');

  write({ [CONFIG]: 'setup: exit 1\nchecks: { good: "true" }' });
  const noToken = await doctor({ GH_TOKEN: '' });
  expect(troubles(noToken.json.findings).slice(0, 2)).toEqual(['untried GitHub', 'failed checks']);

  for (const args of [['--repo', 'nonsense'], ['--live'], ['--force']])
    expect((await doctor({}, ...args)).status).toBe(2);
  const inUse = await doctor({}, '--live', '--repo', 'owner/repo');
  expect([inUse.status, inUse.json.error]).toEqual([
    2,
    expect.stringContaining('does not look like a scratch repository'),
  ]);
  expect(github.requests.filter(({ write }) => write)).toEqual([]);
  expect(model.costUsd()).toBe(0);
});

test('doctor --live says what it will make, and cleans up after Ctrl-C and after a whole trial', async () => {
  const { github, clientOf } = await hub({ settings: { writesPerMinute: 500 } });
  const { launch } = await laptop();
  const start = (...more) => launch(['doctor', '--live', '--repo', 'owner/repo', ...more], { env: signedIn(github) });

  const first = start();
  const stop = github.intercept(async ({ job }) => {
    if (job !== 'token') return;
    stop();
    first.child.kill('SIGINT');
    await first.sees('Please wait for the clean-up');
  });
  const interrupted = await first.exited;
  expect(interrupted.status).toBe(130);
  expect(interrupted.stdout).toMatch(/^In owner\/repo this will make, and then remove/);
  expect(interrupted.stdout).toContain('not tried   board: The trial was interrupted.');
  await expectClean(github, clientOf());

  const whole = await start('--json').exited;
  expect([whole.status, ...troubles(whole.json.findings)]).toEqual([
    0,
    'untried board',
    'untried deleting branches',
    'untried the App',
  ]);
  await expectClean(github, clientOf());
});

test('a refusal of the largest tree is reported', async () => {
  const { github, clientOf } = await hub();
  github.intercept(({ operationId }) => operationId === 'git/create-tree' && { status: 502 });
  expect(troubles(await playLive(clientOf(), { probes: GIT_PROBES.slice(2) }))).toContain('failed large commits');
});

test('the workflow that init writes is in order', async () => {
  const { orchestrate, read } = await laptop();
  await orchestrate('init', '--yes');
  expect(troubles(workflowFindings(readWorkflow(read(WORKFLOW))))).toEqual([]);
});
