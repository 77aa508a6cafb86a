import { existsSync, readdirSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { stamped } from '../../src/install/stamp.ts';
import { story } from '../kit/story.ts';
import { CONFIG, WORKFLOW_PATH } from '../kit/world.ts';
import { laptop } from '../local/kit.ts';
import { actionsFor } from '../stand-ins/actions/index.ts';
import { startGitHub } from '../stand-ins/github/index.ts';
import { committable, loggedIn } from './kit.ts';

const COPY = '.github/actions/orchestrate';
const outcomes = ({ json }) => Object.fromEntries(json.files.map(({ path, outcome }) => [path, outcome]));

test("what init writes offline runs from the default branch's copy, also on another branch's push", async () => {
  const user = await laptop({ files: { '.gitignore': 'dist\n*.gz\n*.zip\n', 'package.json': '{"type":"module"}' } });
  const config = user.read(CONFIG);

  const { status, stdout } = await user.orchestrate('init', '--yes');

  expect(status).toBe(0);
  expect(stdout).toMatch(
    /Next:[\s\S]*git add [\s\S]*gh secret set ANTHROPIC_API_KEY[\s\S]*--add-label orchestrate:solo/,
  );
  expect(user.read(CONFIG)).toBe(config);
  expect(readdirSync(join(user.root, COPY))).toEqual(['.gitattributes', 'action.yml', 'bundle.br', 'start']);

  const repo = await story({ files: committable(user), actions: actionsFor(user.read(WORKFLOW_PATH)) });
  await repo.maintainer.push('orchestrate/9-T1', { [`${COPY}/start`]: 'console.log("the other copy ran")' });
  await repo.github.idle();
  expect(repo.jobs()).toMatchObject([{ name: 'control', conclusion: 'success', run: { event: 'push' } }]);
  expect(repo.jobs()[0].log).not.toContain('the other copy ran');
});

test('with a token it makes the labels and the board; again, it upgrades and keeps what a person edited', async () => {
  const github = await startGitHub({ users: { maintainer: 'admin' }, settings: { actionsCanOpenPulls: false } });
  onTestFinished(() => github.close());
  const user = await laptop({ files: { 'go.mod': 'module notes\n\ngo 1.25.1\n' } });
  rmSync(join(user.root, CONFIG));
  user.git('remote', 'add', 'origin', 'git@github.localhost:owner/repo.git');
  const init = (...args) => user.launch(['init', '--json', ...args], { env: loggedIn(github) }).exited;

  const first = await init('--board', '--action', 'owner/orchestrate@v1');

  expect([first.status, github.violations]).toEqual([0, []]);
  expect(github.labels().map(({ name }) => name)).toContain('orchestrate:feature');
  expect(first.json.next.join('\n')).toMatch(/secret set PROJECT_TOKEN\nActions may not open them\. Tick/);
  expect(user.read(CONFIG)).toMatch(/^# yaml-language-server: \$schema=\.\/orchestrate\.schema\n/);
  expect(user.read(CONFIG)).toContain(`\nproject: ${github.projects()[0].url}\n`);
  expect(JSON.parse(user.read('.github/orchestrate.schema'))).toHaveProperty('$schema');
  expect(existsSync(join(user.root, COPY))).toBe(false);

  const workflow = user.read(WORKFLOW_PATH);
  const edited = `${user.read('.github/orchestrate.schema')}my own line\n`;
  const older = stamped(workflow.replace('timeout-minutes: 15', 'timeout-minutes: 14')).replaceAll('\n', '\r\n');
  user.write({ [WORKFLOW_PATH]: older, '.github/orchestrate.schema': edited });
  const second = await init('--yes', '--board');

  expect(Object.values(outcomes(second))).toEqual(['updated', 'kept', 'unchanged']);
  expect(second.stderr).toContain('\n-my own line');
  expect([user.read(WORKFLOW_PATH), user.read('.github/orchestrate.schema')]).toEqual([workflow, edited]);
  expect([github.projects().length, github.labels().length]).toEqual([1, 9]);
});

test('it writes through no link', async () => {
  const user = await laptop();
  symlinkSync(user.temp, join(user.root, '.github/workflows'));

  const { status, stderr } = await user.orchestrate('init', '--yes');

  expect([status, stderr]).toEqual([2, expect.stringContaining('.github/workflows is a link')]);
  expect(user.git('status', '--short')).toBe('?? .github/workflows');
});
