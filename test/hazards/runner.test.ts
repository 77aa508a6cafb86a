import { expect, test } from 'vitest';
import { story, WORKFLOW, WORKFLOW_PATH } from '../kit/story.ts';

test("a job whose toolchain step fails before Orchestrate's own is charged nothing", async () => {
  const repo = await story({ files: { [WORKFLOW_PATH]: WORKFLOW.replace('    steps:\n', '$&      - run: exit 1\n') } });
  repo.expectFailedJobs();

  await repo.start();

  expect(repo.status()).toContain('it never started');
  expect(repo.status()).toContain('**Spend:** $0.00 of');
});
