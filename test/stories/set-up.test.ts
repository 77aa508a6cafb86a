import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { CONFIG, config, note, story, WORKFLOW, WORKFLOW_PATH } from '../kit/story.ts';
import { MODEL_KEY } from '../kit/world.ts';

async function mendAndFinish(repo, mend) {
  await repo.sweep();
  expect(repo.replies()).toEqual([]);
  await mend();
  await repo.type('/orchestrate continue');
  repo.expectReady();
}

async function oneTask(options) {
  const repo = await story(options);
  repo.works('T1', note('T1'));
  return repo;
}

const without = (permission) => ({ files: { [WORKFLOW_PATH]: WORKFLOW.replace(`      ${permission}: write\n`, '') } });
const restoreWorkflow = (repo) => () =>
  repo.maintainer.push('main', { [WORKFLOW_PATH]: WORKFLOW }, 'Mend the workflow');

test('a bad config names the file, the line and the fix, once', async () => {
  const repo = await oneTask({ files: config('paralel: 2') });

  await repo.start();

  expect(repo.reply()).toContain(
    '`.github/orchestrate.yml`, line 6: `paralel` is not a setting. Did you mean `parallel`?',
  );
  expect(repo.model.requests).toEqual([]);
  await mendAndFinish(repo, () => repo.maintainer.push('main', config('parallel: 2'), 'Mend the config'));
});

test('with no checks to be found, nothing is spent', async () => {
  const repo = await story({ files: { [CONFIG]: null } });

  await repo.start('feature');

  expect(repo.reply()).toContain('No checks were found');
  expect(repo.model.requests).toEqual([]);
});

test('a missing key is named once', async () => {
  const repo = await oneTask({ secrets: {} });

  await repo.start();

  expect(repo.reply()).toMatch(/^@maintainer [\s\S]*ANTHROPIC_API_KEY/);
  await mendAndFinish(repo, () => Object.assign(repo.github.secrets, { ANTHROPIC_API_KEY: MODEL_KEY }));
});

test('the setting that lets Actions open pull requests is named once, and no work is paid for twice', async () => {
  const repo = await oneTask();
  repo.expectFailedJobs();
  repo.github.settings.actionsCanOpenPulls = false;

  await repo.start();

  expect(repo.reply()).toContain('tick "Allow GitHub Actions to create and approve pull requests"');
  await mendAndFinish(repo, () => Object.assign(repo.github.settings, { actionsCanOpenPulls: true }));
});

test.each(['actions', 'checks', 'statuses', 'contents'])(
  'a missing `%s` permission is named once',
  async (permission) => {
    const repo = await oneTask(without(permission));
    repo.expectFailedJobs();

    await repo.start();

    expect(repo.reply()).toContain(`Add \`${permission}: write\` under the \`control\` job's \`permissions\``);
    await mendAndFinish(repo, restoreWorkflow(repo));
  },
);

test('a result whose files do not make the tree that was checked does not land', async () => {
  const repo = await oneTask();
  repo.github.tamperArtifact = (_run, zip) => {
    const forged = strFromU8(unzipSync(zip)['result.json']).replace('"text":"note T1', '"text":"BUG');
    return Buffer.from(zipSync({ 'result.json': strToU8(forged) }));
  };

  await repo.start();

  expect(repo.reply()).toContain('its files do not make the tree that was checked');
  expect(repo.github.pulls()).toEqual([]);
});
