import { expect, test } from 'vitest';
import { story } from '../kit/story.ts';

test('state that cannot be saved is named on the issue, and starts no chain of runners', async () => {
  const repo = await story();
  repo.expectFailedJobs();
  const conflict = { status: 409, body: { message: 'Conflict' } };
  repo.github.intercept(({ operationId }) =>
    operationId === 'repos/create-or-update-file-contents' ? conflict : undefined,
  );

  await repo.start();

  expect(repo.reply()).toContain("The run's state could not be saved: Conflict");
  expect(repo.github.runs).toHaveLength(1);
});
