import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { RUN_FORMAT, runSchema } from '../../src/core/run/run-schema.ts';
import { statusSummary } from '../../src/views/status.ts';

// Users have such files on their state branch and in .git/orchestrate/. Never edit the fixture: migrate it.
test('a run that was stored in format 1 opens whole', () => {
  const stored = JSON.parse(readFileSync(join(import.meta.dirname, '../../fixtures/states/format-1.json'), 'utf8'));

  const run = runSchema.parse(stored);

  expect(run).toMatchObject({ ...stored, format: RUN_FORMAT });
  expect(statusSummary(run)).toContain('ready to merge · 2 tasks finished');
});
