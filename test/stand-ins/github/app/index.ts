import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { APP_BOT, install, mintToken, readManifest, registerApp } from './apps.ts';
import { Host } from './host.ts';
import { announce, deliver } from './webhooks.ts';

export function supportApps(store) {
  Object.assign(store, { app: null, hosts: new Set(), deliveries: [], manifests: new Map() });
  for (const kind of ['event', 'webhook']) store.on(kind, (event) => announce(store, event));
}

/** Registers the App from app.yml and installs it. `installation` may change its `permissions` or `repositories`. */
export function createApp(store, installation) {
  const { id, privateKey, webhookSecret } = registerApp(store, readManifest());
  const first = install(store, installation);
  const settings = {
    APP_ID: String(id),
    PRIVATE_KEY: privateKey,
    WEBHOOK_SECRET: webhookSecret,
    GITHUB_API_URL: store.apiUrl,
    GITHUB_SERVER_URL: store.serverUrl,
    HOST: '127.0.0.1',
    PORT: '0',
  };
  return {
    id,
    privateKey,
    webhookSecret,
    settings,
    bot: APP_BOT,
    installation: first,
    install: (more) => install(store, more),
    /** `permissions` as app.yml spells them; all of them by default. */
    token: (permissions) => mintToken(store, first, { permissions }).token,
    serve: (argv, env) => Host.start(store, argv, { ...settings, ...env }),
    /** Sends a webhook of the test's own making. */
    deliver: (host, name, payload, secret) => deliver(store, host, name, payload, secret),
  };
}

/** What a person's click on "Create GitHub App" gives: the code that can be turned into credentials, once. */
export function acceptManifest(store, manifest) {
  const code = randomUUID();
  store.manifests.set(code, manifest);
  return code;
}

/** Until no workflow runs and no server has work in hand. */
export async function allIdle(store) {
  for (;;) {
    await store.runner.idle();
    if ([...store.hosts].some((host) => host.isAwake || host.inHand > 0)) await once(store, 'tick');
    else if (store.runner.isIdle) return;
  }
}
