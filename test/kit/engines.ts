import { expect } from 'vitest';
import { WORKFLOW, WORKFLOW_PATH } from './world.ts';

const KEY_INPUT = /anthropic-api-key: .*/;
export const withInputs = (...lines) => ({ [WORKFLOW_PATH]: WORKFLOW.replace(KEY_INPUT, lines.join('\n          ')) });

export function expectNote(repo) {
  repo.expectReady();
  expect(repo.github.file(repo.branch, 'notes/T1.txt')).toBe('note T1\n');
  expect(repo.status()).toContain(`**Spend:** $${repo.model.costUsd().toFixed(2)} of`);
}
