import { readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { startGitHub } from '../stand-ins/github/index.ts';
import { startModel } from '../stand-ins/model/index.ts';

export const ROOT = join(import.meta.dirname, '../..');
export const WORKFLOW_PATH = '.github/workflows/orchestrate.yml';
export const WORKFLOW = readFileSync(join(ROOT, 'templates/orchestrate.yml'), 'utf8');
export const MODEL_KEY = 'scripted-model-key';
export const BOT = 'github-actions[bot]';

/** Hundreds of jobs load the same bundle. */
const COMPILE_CACHE = join(ROOT, 'node_modules/.cache/jobs');

export function sampleRepository(name) {
  const folder = join(ROOT, 'fixtures/repos', name);
  const paths = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
  return Object.fromEntries(paths.map((path) => [relative(folder, path), readFileSync(path)]));
}

/**
 * A repository on the GitHub stand-in with the real workflow file installed, which runs the built Action.
 * In `files`, null removes a file of the sample. With `liveKey` the agents talk to the real model.
 */
export async function openWorld({ sample, files = {}, liveKey = null, env = {}, ...options }) {
  const model = liveKey ? null : await startModel({ key: MODEL_KEY });
  const more = typeof env === 'function' ? await env(model) : env;
  const all = { ...sampleRepository(sample), [WORKFLOW_PATH]: WORKFLOW, ...files };
  const github = await startGitHub({
    files: Object.fromEntries(Object.entries(all).filter(([, content]) => content !== null)),
    users: { maintainer: 'write', colleague: 'write', triager: 'triage', outsider: 'read' },
    secrets: { ANTHROPIC_API_KEY: liveKey ?? MODEL_KEY },
    actions: { 'OWNER/orchestrate@COMMIT': ROOT },
    env: {
      NODE_COMPILE_CACHE: COMPILE_CACHE,
      ...(model && { ANTHROPIC_BASE_URL: model.url, OPENAI_BASE_URL: `${model.url}/v1` }),
      ...(liveKey && { REAL_SLEEP: 'yes' }),
      ...more,
    },
    ...options,
  });
  return { github, model, close: () => Promise.all([github.close(), model?.close()]) };
}
