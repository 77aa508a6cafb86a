import { readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { APP_BOT, startGitHub } from '../stand-ins/github/index.ts';
import { startModel } from '../stand-ins/model/index.ts';

export const ROOT = join(import.meta.dirname, '../..');
export const WORKFLOW_PATH = '.github/workflows/orchestrate.yml';
export const WORKFLOW = readFileSync(join(ROOT, 'templates/orchestrate.yml'), 'utf8');
export const APP_WORKFLOW = readFileSync(join(ROOT, 'templates/orchestrate-app.yml'), 'utf8');
export const CONFIG = '.github/orchestrate.yml';
export const CLI = join(ROOT, 'dist/cli.js');
export const SWEEP_MINUTES = 180;
export const MODEL_KEY = 'scripted-model-key';
export const BOT = 'github-actions[bot]';

/** Whether a login is Orchestrate's, as the Action or as the App. */
export const isOurs = (login) => login === BOT || login === APP_BOT;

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
 * In the `mode` 'app' the built server runs too, and the config gets `ci: true` unless `ci` is false.
 */
export async function openWorld({
  sample,
  files = {},
  liveKey = null,
  env = {},
  mode = 'action',
  ci = mode === 'app',
  ...options
}) {
  const model = liveKey ? null : await startModel({ key: MODEL_KEY });
  const more = typeof env === 'function' ? await env(model) : env;
  const all = { ...sampleRepository(sample), [WORKFLOW_PATH]: mode === 'app' ? APP_WORKFLOW : WORKFLOW, ...files };
  if (ci) all[CONFIG] = `${all[CONFIG] ?? ''}ci: true\n`;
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
  const close = () => Promise.all([github.close(), model?.close()]);
  if (mode !== 'app') return { github, model, close, bot: BOT, servers: [] };

  const app = github.createApp();
  const servers = [];
  /** Starts one more replica, and waits for its first sweep. */
  async function serve() {
    const settings = { NODE_COMPILE_CACHE: COMPILE_CACHE, SWEEP_MINUTES, ...(liveKey && { REAL_SLEEP: 'yes' }) };
    servers.push(await app.serve([CLI, 'serve'], settings));
    await github.idle();
  }
  await serve().catch((error) => close().then(() => Promise.reject(error)));
  return { github, model, close, bot: app.bot, app, servers, serve };
}
