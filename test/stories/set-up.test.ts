import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { note, story, WORKFLOW, WORKFLOW_PATH } from '../kit/story.ts';
import { MODEL_KEY } from '../kit/world.ts';

test('each missing permission, key and setting is named in turn, and no work is paid for twice', async () => {
  const lacking = (permissions) => ({
    [WORKFLOW_PATH]: permissions.reduce((text, name) => text.replace(`      ${name}: write\n`, ''), WORKFLOW),
  });
  const missing = ['contents', 'actions', 'checks', 'statuses'];
  const repo = await story({ files: lacking(missing), secrets: {}, settings: { actionsCanOpenPulls: false } });
  repo.works('T1', note('T1'));
  repo.expectFailedJobs();
  const goOn = () => repo.type('/orchestrate continue');
  async function grant(reply = repo.reply()) {
    expect(reply).toContain(`Add \`${missing.shift()}: write\` under the \`control\` job's \`permissions\``);
    await repo.maintainer.push('main', lacking(missing), 'Mend the workflow');
    await goOn();
  }

  await repo.start();
  await grant();
  await grant();
  expect(repo.reply()).toMatch(/^@maintainer [\s\S]*ANTHROPIC_API_KEY/);
  repo.github.secrets.ANTHROPIC_API_KEY = MODEL_KEY;
  await goOn();
  await grant();
  const [setting, statuses] = repo.replies();
  expect(setting).toContain('tick "Allow GitHub Actions to create and approve pull requests"');
  repo.github.settings.actionsCanOpenPulls = true;
  await grant(statuses);

  repo.expectReady();
});

test('a result whose files do not make the tree that was checked does not land', async () => {
  const repo = await story();
  repo.works('T1', note('T1'));
  repo.github.tamperArtifact = (_run, zip) => {
    const forged = strFromU8(unzipSync(zip)['result.json']).replace('"text":"note T1', '"text":"BUG');
    return Buffer.from(zipSync({ 'result.json': strToU8(forged) }));
  };

  await repo.start();

  expect(repo.reply()).toContain('its files do not make the tree that was checked');
  expect(repo.github.pulls()).toEqual([]);
});
