import { crc32 } from 'node:zlib';
import { notFound, Refusal } from '../errors.ts';
import { repositoryShape, userShape } from '../rest/shapes.ts';
import { FULL_NAME, OWNER, timestamp } from '../state/store.ts';
import { authenticate } from '../state/tokens.ts';
import { authenticateApp, installationOn, mintToken, registerApp } from './apps.ts';

const appShape = ({ id, slug, manifest }) => ({
  id,
  slug,
  name: manifest.name,
  owner: userShape(OWNER),
  html_url: `http://github.localhost/apps/${slug}`,
  permissions: manifest.default_permissions,
  events: manifest.default_events,
});

export const installationShape = (store, { id, account, suspended, permissions }) => ({
  id,
  account: userShape(account),
  app_id: store.app.id,
  app_slug: store.app.slug,
  permissions,
  repository_selection: 'selected',
  suspended_at: suspended ? store.timestamp() : null,
});

export function namedRepository(store, full_name) {
  const [owner, name] = full_name.split('/');
  const other = { id: crc32(full_name), name, full_name, owner: userShape(owner) };
  return { ...repositoryShape(store), ...(full_name !== FULL_NAME && other) };
}

function installationToken(store, authorization) {
  const token = authenticate(store, authorization);
  if (!token.installation) throw new Refusal(403, 'Resource not accessible by integration');
  return token;
}

/** Operation id to `[authenticate, handler]`. These need no permission, and belong to no repository. */
export const appRoutes = {
  'apps/get-authenticated': [authenticateApp, (store) => ({ body: appShape(store.app) })],

  'apps/list-installations': [
    authenticateApp,
    (store, _, __, { page }) => ({ body: page(store.app.installations).map((one) => installationShape(store, one)) }),
  ],

  'apps/get-repo-installation': [
    authenticateApp,
    (store, { owner, repo }) => ({
      body: installationShape(store, installationOn(store, `${owner}/${repo}`) ?? notFound()),
    }),
  ],

  'apps/create-installation-access-token': [
    authenticateApp,
    (store, { installation_id }, { permissions, repositories }) => {
      const installation = store.app.installations.find(({ id }) => id === installation_id) ?? notFound();
      const { expiresAt, ...minted } = mintToken(store, installation, { permissions, repositories });
      return { status: 201, body: { ...minted, expires_at: timestamp(expiresAt) } };
    },
  ],

  'apps/list-repos-accessible-to-installation': [
    installationToken,
    (store, _, __, { page, token: { repositories } }) => ({
      body: {
        total_count: repositories.length,
        repositories: page(repositories).map((name) => namedRepository(store, name)),
      },
    }),
  ],

  'apps/revoke-installation-access-token': [
    installationToken,
    (store, _, __, { token }) => {
      store.tokens.delete(token.secret);
      return { status: 204 };
    },
  ],

  'apps/create-from-manifest': [
    () => ({}),
    (store, { code }) => {
      const app = registerApp(store, store.manifests.get(code) ?? notFound());
      store.manifests.delete(code);
      return { status: 201, body: { ...appShape(app), pem: app.privateKey, webhook_secret: app.webhookSecret } };
    },
  ],
};
