import { execa } from 'execa';
import { expect, test } from 'vitest';
import { committable, loggedIn } from '../install/kit.ts';
import { note, story } from '../kit/story.ts';
import { ROOT, WORKFLOW_PATH } from '../kit/world.ts';
import { laptop } from '../local/kit.ts';
import { actionsFor } from '../stand-ins/actions/index.ts';
import { ActMachine } from './act.ts';
import { openGh } from './gh.ts';

async function lint(cwd) {
  await execa('actionlint', { cwd });
  const { stderr } = await execa('zizmor', ['--offline', '--strict-collection', '.github'], { cwd });
  expect(stderr).toContain('completed');
}

test("act runs the workflow that init wrote, from gh's label to a landed task whose checks gh reads", async () => {
  const user = await laptop({ files: { 'package.json': '{"private":true}', '.nvmrc': '24\n' }, config: 'setup: null' });
  expect((await user.orchestrate('init', '--yes')).status).toBe(0);
  const actions = actionsFor(user.read(WORKFLOW_PATH));
  const repo = await story({ files: committable(user), actions, settings: { Machine: ActMachine } });
  const { github, issue } = repo;
  const again = await user.launch(['init', '--yes', '--repo', 'owner/repo'], { env: loggedIn(github) }).exited;
  expect([again.status, again.stdout]).toEqual([0, expect.not.stringMatching(/^ {2}(created|updated)/m)]);
  const gh = await openGh(github, user.top);
  repo.works('T1', note('T1'));

  await gh('issue', 'edit', issue, '--add-label', 'orchestrate:solo');
  await github.idle();

  expect(github.file(repo.branch, 'notes/T1.txt')).toBe('note T1\n');
  repo.expectReady();
  expect(repo.jobs().find(({ name }) => name === 'work').log).toMatch(/Asked for Node 24[\s\S]*Job succeeded/);
  const checks = JSON.parse(await gh('pr', 'checks', repo.finalPull().number, '--json', 'name,bucket'));
  expect(checks).toContainEqual({ name: 'orchestrate/notes', bucket: 'pass' });
  expect(checks).toContainEqual({ name: 'orchestrate/gate', bucket: 'pass' });

  await gh('issue', 'comment', issue, '--body', '/orchestrate help');
  await github.idle();
  expect(repo.reply()).toContain('### Orchestrate commands');
});

test('actionlint and zizmor pass on each form of the workflow', async () => {
  const user = await laptop({ files: { 'package.json': '{}', 'pyproject.toml': '', 'go.mod': 'go 1.25\n' } });
  const published = ['--action', `owner/orchestrate@${user.git('rev-parse', 'HEAD')}`];
  for (const options of [[], ['--app'], ['--no-app', '--board', ...published]]) {
    expect((await user.orchestrate('init', '--yes', ...options)).stdout).toMatch(/ated +\.github\/workflows/);
    await lint(user.root);
  }
});

test('and on our own', () => lint(ROOT));
