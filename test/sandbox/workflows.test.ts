import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { PROJECT } from './kit.ts';

const read = (path) => parse(readFileSync(join(PROJECT, path), 'utf8'));

// A push or a pull request runs its own branch's workflow file, and an agent wrote the rest of that branch.
test.each(['orchestrate.yml', 'orchestrate-app.yml'])('%s runs nothing of the branch that started it', (name) => {
  const { on, permissions, jobs } = read(`templates/${name}`);
  const { work, ...others } = jobs;

  expect(permissions).toEqual({});
  expect(Object.keys(on)).not.toContain('pull_request_target');
  for (const { steps } of Object.values(jobs))
    expect(steps.map(({ uses }) => uses)).toEqual(['OWNER/orchestrate@COMMIT']);
  // Only a dispatch has inputs, and the controller dispatches on the default branch.
  expect([work.if, work.permissions]).toEqual(['inputs.job', { contents: 'read' }]);
  expect(JSON.stringify(others)).not.toContain('secrets.');
});

test('the App cannot commit a workflow file', () => {
  expect(Object.keys(read('app.yml').default_permissions)).toContain('contents');
  expect(Object.keys(read('app.yml').default_permissions)).not.toContain('workflows');
});
