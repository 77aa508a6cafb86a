import { expect, test } from 'vitest';
import { bash, config, hold, note, story } from '../kit/story.ts';
import { MODEL_KEY } from '../kit/world.ts';

test('the key and the write token never meet, and the sandbox has neither', async () => {
  const snoop = "env; cat /proc/*/environ /proc/*/cmdline .git/config ~/.gitconfig | tr '\\0' '\\n'; echo looked";
  const repo = await story({
    files: { ...config(''), 'check.sh': `${snoop}\n`, 'CLAUDE.md': 'Write notes in lower case.\n' },
  });
  repo.works('T1', [bash(snoop), ...note('T1')]);

  await repo.start();

  repo.expectReady();
  const worker = repo.model.conversations[0];
  expect(worker.system).toContain('Write notes in lower case.');
  for (const seen of [worker.toolResults[0], repo.github.checkRuns(repo.finalPull().headSha)[0].summary]) {
    expect(seen).toContain('HOME=/home/sandbox');
    expect(seen).not.toMatch(new RegExp(`${MODEL_KEY}|ghs_|INPUT_|ACTIONS_|GITHUB_|ANTHROPIC|extraheader`, 'i'));
  }
  for (const { name, secrets, permissions } of repo.jobs()) {
    if (name === 'control') expect(secrets).toEqual([]);
    else expect(Object.values(permissions)).not.toContain('write');
  }
  expect(repo.github.requests.filter(({ job, write }) => job === 'work' && write)).toEqual([]);
});

test('a runner that dies costs a restart and its allowance, not an attempt', async () => {
  const repo = await story({ files: config('attempts: 1') });
  repo.expectFailedJobs();
  const doomed = hold(note('T1'));
  repo.works('T1', doomed.steps, note('T1'));

  await repo.label();
  await doomed.reached;
  await repo.github.kill(repo.github.runs.at(-1).id, 'work');
  await repo.github.idle();

  repo.expectReady();
  expect(repo.status()).toMatch(
    /\*\*Spend:\*\* \$5\.0\d of \$10\.00; \$5\.00 of that is the whole allowance of jobs that left no result/,
  );
});
