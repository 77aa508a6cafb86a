import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { writeSummary } from '../../src/action/summary.ts';
import { descendants, parseMarkdown } from '../../src/core/text/markdown.ts';
import { workSummary } from '../../src/views/step-summary.ts';
import { emptyResult } from '../../src/worker/run-job.ts';
import { story } from '../sim/story.ts';

test("a work job's summary masks secrets before it escapes or cuts them, and keeps an agent's words inert", async () => {
  const repo = story();
  await repo.start();
  repo.expectReady();
  const folder = mkdtempSync(join(tmpdir(), 'summary-'));
  const file = join(folder, 'summary.md');
  writeFileSync(file, '');
  const key = 'key_of_the_model';
  vi.stubEnv('GITHUB_STEP_SUMMARY', file);
  vi.stubEnv('INPUT_ANTHROPIC-API-KEY', key);
  onTestFinished(() => {
    vi.unstubAllEnvs();
    rmSync(folder, { recursive: true });
  });
  const [job] = repo.jobs('task');
  const words = `![x](x.png) | <img src=x>\n# ${key} ghp_${'a'.repeat(36)}`;
  const failure = { kind: 'checks', type: 'test_failure', headline: `${'.'.repeat(390)}${key}`, detail: '' };
  const tests = { passed: 3, failed: 1, skipped: 0 };
  const result = {
    ...emptyResult(job, { reason: 'service', message: words }),
    costUsd: 0.25,
    seconds: 30,
    attempts: [{ summary: words, failure, agentSeconds: 20, decision: { next: 'retry', reason: 'A test failed.' } }],
    work: { changes: [], checks: [{ name: 'test', outcome: 'failed', seconds: 5, tests, output: `\`\`\`\n${words}` }] },
  };

  await writeSummary({ job, result }, workSummary);

  const summary = readFileSync(file, 'utf8');
  expect(summary).toContain('| retry: A test failed. | 20 s | – |');
  expect(summary).toContain('| test failed | 3 passed, 1 failed, 0 skipped | 5 s |');
  expect(summary).toContain('**Cost:** $0.25 of');
  expect(summary).not.toMatch(/key\\?_of|ghp/);
  const active = [...descendants(parseMarkdown(summary))].filter(({ type }) => ['image', 'html'].includes(type));
  expect(active.map(({ value }) => value)).toEqual([expect.stringMatching(/^<details>/), '</details>']);
});
