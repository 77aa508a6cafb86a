import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { z } from 'zod';
import { createAnthropicEngine } from '../../src/agents/anthropic/engine.ts';
import { createMeter } from '../../src/agents/meter.ts';
import { KNOWN_PRICES } from '../../src/core/prices.ts';
import { openSandbox } from '../../src/sandbox/bubblewrap.ts';
import { report, startModel } from '../stand-ins/model/index.ts';

export const KEY = 'sk-test-secret';
export const WORKER = { name: 'worker', prompt: 'Do the task.', writes: true, effort: 'high' };
export const DONE = report({ summary: 'Done' });
export const REPORTED = { kind: 'reported', report: { summary: 'Done' } };

export const priced = (name) => ({ name, price: KNOWN_PRICES.get(name) });

/** The built-in agent with a working copy, the real sandbox and the stand-in, until the test ends. */
export async function openDesk({ files = {}, allowanceUsd = 10, bytesPerToken = 4, ...options } = {}) {
  const root = mkdtempSync(join(tmpdir(), 'agent-'));
  const [dir, home, scratch] = ['work', 'home', 'scratch'].map((name) => join(root, name));
  for (const folder of [dir, home, scratch]) mkdirSync(folder);
  for (const [path, content] of Object.entries(files)) writeFileSync(join(dir, path), content);
  const model = await startModel({ key: KEY, bytesPerToken });
  const sandbox = await openSandbox({ scratch, hosts: [] });
  onTestFinished(async () => {
    await Promise.all([model.close(), sandbox.close()]);
    rmSync(root, { recursive: true });
  });

  const log = [];
  const meter = createMeter(allowanceUsd);
  const engineWith = (changes) =>
    createAnthropicEngine({
      apiKey: KEY,
      model: priced('claude-sonnet-5-6'),
      baseUrl: model.url,
      deadline: Date.now() + 3_600_000,
      log: (line) => log.push(line),
      sandbox,
      meter,
      ...options,
      ...changes,
    });
  const engine = engineWith({});

  /** Scripts the model, and gives the agent an assignment. */
  function play(steps, { by = engine, ...changes } = {}) {
    const assignment = {
      role: WORKER,
      task: 'T1',
      attempt: 1,
      context: 'Keep it small.',
      prompt: 'Mend the greeting.',
      report: { schema: z.object({ summary: z.string().max(20) }) },
      dir,
      home,
      ...changes,
    };
    model.script({ role: assignment.role.name, task: assignment.task }, steps);
    return by.run(assignment);
  }

  return {
    root,
    dir,
    model,
    sandbox,
    meter,
    engine,
    engineWith,
    log,
    play,
    read: (path, encoding = 'utf8') => readFileSync(join(dir, path), encoding),
    results: () => model.conversations.at(-1).toolResults,
  };
}
