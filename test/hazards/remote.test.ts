import { expect, test } from 'vitest';
import { findCommand } from '../../src/core/commands/parse.ts';
import { hold, note, story } from '../kit/story.ts';
import { laptop } from '../local/kit.ts';

test('--repo reads a run from the state branch, and steers it by a comment', async () => {
  const [repo, { launch }] = [await story(), await laptop()];
  const { github, issue } = repo;
  const env = { GITHUB_API_URL: github.apiUrl, GITHUB_SERVER_URL: github.serverUrl, GH_TOKEN: github.token() };
  const orchestrate = (args, more) => launch([...args, '--repo', 'owner/repo'], { env: { ...env, ...more } }).exited;
  const working = hold(note('T1'));
  repo.works('T1', working.steps);
  await repo.label();
  await working.reached;

  const { json } = await orchestrate(['status', '--json']);
  expect(json).toMatchObject({
    status: 'working',
    branch: repo.branch,
    tasks: [{ id: 'T1', status: 'running' }],
    workers: [{ task: 'T1', worktree: null, runner: expect.stringMatching(/\/owner\/repo\/actions\/runs\/\d+$/) }],
    runs: [{ run: issue }],
  });

  const refused = await orchestrate(['cancel'], { GH_TOKEN: 'expired' });
  expect(refused).toMatchObject({ status: 2, stderr: expect.stringContaining('GitHub refused the token') });
  expect((await orchestrate(['cancel', String(issue)])).status).toBe(0);

  // The stand-in's tokens all belong to the workflow, whose comments are no commands, so the maintainer repeats it.
  await repo.type(repo.reply());
  working.release();
  expect(repo.reply()).toContain('**Cancelled** by maintainer, at iteration 1.');
  expect((await orchestrate(['status'])).stdout).toMatch(/^1 +cancelled +0\/1 .* Write some notes$/m);

  const promise = 'the "notes" are short';
  const loop = await orchestrate(['loop', String(issue), 'add a --budget flag', '--completion-promise', promise]);
  expect(loop.status, loop.stderr).toBe(0);
  expect(findCommand(repo.reply(), [])).toMatchObject({ text: 'add a --budget flag', loop: { promise } });
});
