import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, vi } from 'vitest';
import { z } from 'zod';
import { createAnthropicEngine } from '../../src/agents/anthropic/engine.ts';
import { openKeyring } from '../../src/agents/credentials.ts';
import { openEngines } from '../../src/agents/engines.ts';
import { createMeter } from '../../src/agents/meter.ts';
import { KNOWN_PRICES } from '../../src/core/job/prices.ts';
import { TOOLS } from '../../src/core/job/team.ts';
import { openSandbox } from '../../src/sandbox/open.ts';
import { report, startModel } from '../stand-ins/model/index.ts';

export const KEY = 'sk-test-secret';
export const WORKER = { name: 'worker', prompt: 'Do the task.', tools: [...TOOLS], model: null, effort: 'high' };
export const JUDGE = { ...WORKER, name: 'judge', tools: ['read', 'shell'] };
export const DONE = report({ summary: 'Done' });
export const REPORTED = { kind: 'reported', report: { summary: 'Done' } };

export const priced = (name) => ({ name, price: KNOWN_PRICES.get(name) });

export const castAs = (model, agent = { engine: 'anthropic', provider: 'anthropic' }) => ({
  name: 'default',
  agent,
  model,
});

export const stoppedBy = (reason, words) => ({
  kind: 'stopped',
  stop: { reason, message: expect.stringMatching(words) },
});

/** A working copy, a home and a scratch folder. Whatever the test opens later is closed before they are removed. */
export function makeFolders(files = {}) {
  const root = mkdtempSync(join(tmpdir(), 'agent-'));
  const [dir, home, scratch] = ['work', 'home', 'scratch'].map((name) => join(root, name));
  for (const folder of [dir, home, scratch]) mkdirSync(folder);
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, path)), { recursive: true });
    writeFileSync(join(dir, path), content);
  }
  onTestFinished(() => rmSync(root, { recursive: true }));
  return { root, dir, home, scratch, read: (path, encoding = 'utf8') => readFileSync(join(dir, path), encoding) };
}

export const assignmentWith = ({ role = WORKER, ...changes }) => ({
  role,
  task: 'T1',
  attempt: 1,
  context: 'Keep it small.',
  prompt: 'Mend the greeting.',
  readOnly: !role.tools.includes('edit'),
  quiet: false,
  report: {
    schema: z.object({ summary: z.string().max(20) }),
    asText: { instructions: 'Print a summary.', read: (text) => ({ summary: text.trim() }) },
  },
  ...changes,
});

/** The built-in agent with a working copy, the real sandbox and the stand-in, until the test ends. */
export async function openDesk({ files = {}, allowanceUsd = 10, bytesPerToken = 4, ...options } = {}) {
  const { root, dir, home, scratch, read } = makeFolders(files);
  const model = await startModel({ key: KEY, bytesPerToken });
  const sandbox = await openSandbox({ scratch, hosts: [] });
  onTestFinished(() => Promise.all([model.close(), sandbox.close()]));

  const log = [];
  const meter = createMeter(allowanceUsd);
  const { apiKey = KEY, model: usual = priced('claude-sonnet-5-6'), ...rest } = options;
  const engineWith = (changes) =>
    createAnthropicEngine({
      keyring: openKeyring({ keys: { anthropic: apiKey } }, { ANTHROPIC_BASE_URL: model.url }),
      deadline: Date.now() + 3_600_000,
      log: (line) => log.push(line),
      mcp: [],
      sandbox,
      meter,
      ...rest,
      ...changes,
    });
  const engine = engineWith({});

  /** Scripts the model, and gives the agent an assignment. */
  function play(steps, { by = engine, ...changes } = {}) {
    const assignment = assignmentWith({ casting: castAs(usual), dir, home, ...changes });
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
    read,
    results: () => model.conversations.at(-1).toolResults,
  };
}

/** The engines as a job opens them, with one agent that plays every role. */
export async function openTeam(agent, model, { files, allowanceUsd = 10, mcp = [], ...options } = {}) {
  const folders = makeFolders(files);
  const { dir, home, scratch } = folders;
  const log = [];
  const engines = await openEngines({
    team: { agents: { default: agent }, domains: [], mcp, prices: model ? { [model.name]: model.price } : {} },
    keys: {},
    hosts: [],
    deadline: Date.now() + 3_600_000,
    log: (line) => log.push(line),
    ...{ scratch, allowanceUsd, ...options },
  });
  onTestFinished(engines.close);
  const assign = (changes) =>
    engines.engine.run(assignmentWith({ casting: castAs(model, agent), dir, home, ...changes }));
  return { ...folders, ...engines, log, assign };
}

/** Sets the worker's environment until the test ends. */
export function setVariables(variables) {
  for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, value);
  onTestFinished(() => vi.unstubAllEnvs());
}
