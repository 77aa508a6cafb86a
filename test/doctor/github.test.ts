import { expect, test } from 'vitest';
import { BOARD_PROBE } from '../../src/doctor/live/board-probe.ts';
import { GIT_PROBES } from '../../src/doctor/live/git-probes.ts';
import { ISSUE_PROBES } from '../../src/doctor/live/issue-probes.ts';
import { JOB_PROBE } from '../../src/doctor/live/job-probe.ts';
import { inspectScratch } from '../../src/doctor/live/scratch.ts';
import { repositoryFindings } from '../../src/doctor/repository.ts';
import { about, CONFIG, expectClean, hub, playLive, template, troubles, WORKFLOW } from './kit.ts';

const secrets = { ANTHROPIC_API_KEY: 'key' };
const PROJECT = 'https://github.com/orgs/owner/projects/1';

test('a sound set-up passes, each setting that is wrong has its fix, and nothing is written', async () => {
  const { github, clientOf } = await hub({ files: { [WORKFLOW]: template() }, secrets });
  expect(troubles(await repositoryFindings(clientOf()))).toEqual([]);
  expect(troubles(await repositoryFindings(clientOf('maintainer')))).toEqual([
    'untried secrets',
    'untried pull requests',
    'untried branch protection',
  ]);
  expect((await inspectScratch(clientOf())).signsOfUse).toEqual(['workflows']);

  github.secrets = {};
  Object.assign(github.settings, {
    actionsCanOpenPulls: false,
    workflowState: 'disabled_inactivity',
    rulesets: [
      { name: 'Everything', include: ['**'], exclude: ['orchestrate-state'], rules: ['creation', 'non_fast_forward'] },
      { name: 'Keep', include: ['**'], rules: ['deletion'] },
      { name: 'Main', include: ['main'], rules: ['creation'], checks: ['build', 'orchestrate/gate'] },
    ],
    protections: [{ pattern: '*', requiresApprovingReviews: true }],
  });
  const findings = await repositoryFindings(clientOf());
  expect(troubles(findings)).toEqual([
    ...['failed workflow', 'failed secrets', 'failed pull requests'],
    ...['failed rulesets', 'warning rulesets', 'warning rulesets', 'failed branch protection'],
  ]);
  expect(about(findings, 'workflow')).toContain('gh workflow enable orchestrate.yml --repo owner/repo');
  expect(about(findings, 'secrets')).toContain('gh secret set ANTHROPIC_API_KEY --repo owner/repo');
  expect(about(findings, 'rulesets')).toContain('`orchestrate/*` must obey `creation`, by the ruleset "Everything"');
  expect(about(findings, 'rulesets')).toContain('`main` requires `orchestrate/gate`');
  expect(about(findings, 'branch protection')).toMatch(/^`orchestrate-state` must obey `pull_request`/);
  expect(github.requests.filter(({ write }) => write)).toEqual([]);
});

test('with the App the gate may be required, Actions need not open pull requests, and the board is only read', async () => {
  const { github, clientOf } = await hub({
    files: { [WORKFLOW]: template('orchestrate-app.yml'), [CONFIG]: `ci: true\nproject: ${PROJECT}` },
    settings: {
      actionsCanOpenPulls: false,
      organizationSecrets: ['ANTHROPIC_API_KEY'],
      rulesets: [{ include: ['main'], rules: [], checks: ['orchestrate/gate'] }],
    },
  });
  const project = github.createProject();
  const findings = await repositoryFindings(clientOf());
  expect(troubles(findings)).toEqual(['untried App']);
  expect(about(findings, 'board')).toContain('The first run adds `In Review`, `Needs Human`');
  expect(troubles(await repositoryFindings(clientOf('admin', ['repo'])))).toContain('untried board');
  github.as('maintainer').closeProject(project.id);
  expect(about(await repositoryFindings(clientOf()), 'board')).toContain('Reopen it');
  expect(github.requests.filter(({ write }) => write)).toEqual([]);
});

test('a missing workflow and a broken config are named, and what depends on them is not passed', async () => {
  const { clientOf } = await hub({ files: { [CONFIG]: 'budget: lots' } });
  const findings = await repositoryFindings(clientOf());
  expect(troubles(findings)).toEqual(['failed pushed config', 'failed workflow', 'untried secrets']);
  expect(about(findings, 'pushed config')).toContain('line 1');
});

const PROBES = [...GIT_PROBES.slice(0, 2), ...ISSUE_PROBES, JOB_PROBE, BOARD_PROBE];

test('the live trial reports what it saw, and leaves a repository that still looks like scratch', async () => {
  const { github, clientOf } = await hub();
  const findings = await playLive(clientOf(), { probes: PROBES });
  expect(troubles(findings)).toEqual(['untried deleting branches', 'untried the App']);
  expect(about(findings, 'landing')).toContain('marked its pull request merged');
  expect(about(findings, 'deleted state')).toContain('is refused');
  expect(about(findings, 'actor policies')).toContain('let github-actions[bot] start a run');
  await expectClean(github, clientOf());
  expect((await inspectScratch(clientOf())).signsOfUse).toEqual([]);
});

test('it tells the other way too, wherever the stand-in can go either way', async () => {
  const settings = {
    fastForwardMarksMerged: false,
    staleShaRecreatesFile: true,
    signsApiCommits: false,
    refusesInheritedWorkflowChanges: true,
    actionsCanOpenPulls: false,
    dropJob: (_, job) => ({ sandbox: 'dies', slim: 'never-starts' })[job],
  };
  const { github, clientOf } = await hub({ settings });
  const findings = await playLive(clientOf('admin', ['repo', 'workflow']), { probes: PROBES });
  expect(troubles(findings)).toEqual([
    ...['failed bubblewrap', 'untried ubuntu-slim', 'untried pull requests', 'warning signatures'],
    ...['failed inherited workflows', 'untried board', 'untried deleting branches', 'untried the App'],
  ]);
  expect(about(findings, 'landing')).toContain('did not mark its pull request merged');
  expect(about(findings, 'deleted state')).toContain('makes the file anew');
  await expectClean(github, clientOf());
});

test('it cleans up after a write whose answer was lost, and says what it could not remove', async () => {
  const { github, clientOf } = await hub();
  const client = clientOf('admin', ['repo']);
  const probes = [GIT_PROBES[1], JOB_PROBE];
  const mend = github.intercept(({ operationId }) => {
    if (operationId === 'pulls/create') return { status: 502, after: true };
    if (operationId === 'git/delete-ref') return { status: 502 };
  });
  const findings = await playLive(client, { probes });
  expect(troubles(findings)).toEqual([
    ...[
      'untried landing',
      "untried the job's token and the runners",
      'untried deleting branches',
      'untried the App',
      'failed clean-up',
    ],
  ]);
  expect(about(findings, "the job's token and the runners")).toContain('gh auth refresh -s workflow');
  expect(about(findings, 'clean-up')).toContain('refs/heads/orchestrate-doctor/task');

  mend();
  expect(troubles(await playLive(client, { probes: [] }))).toEqual(['untried deleting branches', 'untried the App']);
  await expectClean(github, client);
});
