import { once } from 'node:events';
import { mkdtemp, rm, stat } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { execa } from 'execa';
import { expect, onTestFinished, test } from 'vitest';
import { CLI } from '../kit/world.ts';
import { newKeys } from '../stand-ins/github/app/apps.ts';
import { setUp } from '../stand-ins/github/test-kit.ts';

test('an App is registered from app.yml, and its server starts only with sound settings', async () => {
  const { github } = await setUp();
  const cwd = await mkdtemp(join(tmpdir(), 'serve-'));
  onTestFinished(() => rm(cwd, { recursive: true }));
  function serve(args, more = {}) {
    const env = { PORT: '0', GITHUB_API_URL: github.apiUrl, GITHUB_SERVER_URL: github.serverUrl, ...more };
    const child = execa(process.execPath, [CLI, 'serve', ...args], { cwd, env, extendEnv: false, reject: false });
    onTestFinished(() => void child.kill());
    return child;
  }
  const firstWords = async (child) => String(await once(child.stdout, 'data'));

  const bare = await serve([], { WEBHOOK_SECRET: ' ', PRIVATE_KEY: 'not a key', SWEEP_MINUTES: 'often' });
  expect(bare.exitCode).toBe(2);
  expect(bare.stderr.match(/(?<=^- )\w+/gm)).toEqual(['APP_ID', 'PRIVATE_KEY', 'WEBHOOK_SECRET', 'SWEEP_MINUTES']);

  const registering = serve(['--register', 'https://orchestrate.example.com/', '--org', 'owner']);
  const start = new URL(/http\S+/.exec(await firstWords(registering))[0]);
  const page = await (await fetch(start)).text();
  const manifest = JSON.parse(/value="(.*)"/.exec(page)[1].replaceAll('&quot;', '"'));
  expect(page).toContain(`action="${github.serverUrl}/organizations/owner/settings/apps/new${start.search}"`);
  expect(manifest).toMatchObject({
    public: false,
    hook_attributes: { url: 'https://orchestrate.example.com/api/github/webhooks' },
  });
  expect(manifest.default_permissions).not.toHaveProperty('workflows');
  const back = `${manifest.redirect_url}?code=${github.acceptManifest(manifest)}&state=`;
  expect((await fetch(`${back}another`)).status).toBe(404);
  await fetch(`${back}${start.searchParams.get('state')}`);
  expect((await registering).exitCode).toBe(0);
  expect((await stat(join(cwd, 'orchestrate.env'))).mode & 0o777).toBe(0o600);
  expect((await serve(['--register', 'https://orchestrate.example.com'])).stderr).toContain('orchestrate.env exists');

  const saved = ['--settings', 'orchestrate.env'];
  expect((await serve(saved, { PRIVATE_KEY: newKeys().privateKey })).stderr).toContain(
    'GitHub would not accept the App',
  );
  const running = serve(saved);
  const { port } = JSON.parse(await firstWords(running));
  expect(await (await fetch(`http://127.0.0.1:${port}/health`)).json()).toMatchObject({ status: 'ok' });
  expect((await fetch(`http://127.0.0.1:${port}/probot/setup`)).status).toBe(404);
  running.kill('SIGTERM');
  expect((await running).exitCode).toBe(0);
});
