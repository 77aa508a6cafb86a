import { generateKeyPairSync, randomBytes, verify } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { Refusal } from '../errors.ts';
import { once } from '../schemas/description.ts';
import { FULL_NAME, OWNER } from '../state/store.ts';
import { issueToken } from '../state/tokens.ts';

export const APP_BOT = 'orchestrate[bot]';
const HOUR = 3_600_000;

export const readManifest = () => parse(readFileSync(new URL('../../../../app.yml', import.meta.url), 'utf8'));
export const newKeys = () =>
  generateKeyPairSync('rsa', { modulusLength: 2048, privateKeyEncoding: { type: 'pkcs1', format: 'pem' } });
const keys = once(newKeys);

export function registerApp(store, manifest) {
  if (store.app) throw new Error('The stand-in holds one App');
  store.app = {
    id: store.nextId(),
    slug: APP_BOT.replace('[bot]', ''),
    manifest,
    ...keys(),
    webhookSecret: randomBytes(20).toString('hex'),
    installations: [],
  };
  return store.app;
}

/** Any repository but `owner/repo` is only a name, with no file in it. */
export function install(store, { account = OWNER, repositories = [FULL_NAME], suspended = false, permissions } = {}) {
  const { app } = store;
  const granted = permissions ?? app.manifest.default_permissions;
  const installation = { id: store.nextId(), account, repositories, suspended, permissions: granted };
  app.installations.push(installation);
  return installation;
}

export const installationOn = (store, name = FULL_NAME) =>
  store.app?.installations.find(({ repositories }) => repositories.includes(name));

/** A token's permissions are kept as a workflow file spells them: `pull-requests`, `organization-projects`. */
export function mintToken(store, installation, { permissions = installation.permissions, repositories: names } = {}) {
  if (installation.suspended) throw new Refusal(403, 'This installation has been suspended');
  if (Object.entries(permissions).some(([name, level]) => ![level, 'write'].includes(installation.permissions[name]))) {
    throw new Refusal(422, 'The permissions requested are not granted to this installation.');
  }
  const repositories = names?.map((name) => `${installation.account}/${name}`) ?? installation.repositories;
  if (!repositories.every((name) => installation.repositories.includes(name))) {
    throw new Refusal(
      422,
      'There is at least one repository that does not exist or is not accessible to the parent installation.',
    );
  }
  const expiresAt = store.now() + HOUR;
  const spelled = Object.entries(permissions).map(([name, level]) => [name.replaceAll('_', '-'), level]);
  const facts = { actor: APP_BOT, appId: store.app.id, installation, repositories, expiresAt };
  return { token: issueToken(store, Object.fromEntries(spelled), facts), permissions, expiresAt };
}

/** Its times are held against the real clock, which is the only one that the signer has. */
export function authenticateApp({ app }, authorization = '') {
  const [, signed, claims, signature] = /^bearer ([\w-]+\.([\w-]+))\.([\w-]+)$/i.exec(authorization) ?? [];
  const isSigned =
    app && signed && verify('sha256', Buffer.from(signed), app.publicKey, Buffer.from(signature, 'base64url'));
  if (!isSigned) throw new Refusal(401, 'A JSON web token could not be decoded');
  const { iss, iat, exp } = JSON.parse(Buffer.from(claims, 'base64url'));
  const now = Date.now() / 1000;
  if (String(iss) !== String(app.id)) throw new Refusal(404, 'Integration not found');
  if (!(iat <= now && exp > now && exp <= now + 600)) throw new Refusal(401, 'The JSON web token is out of its time');
  return { actor: APP_BOT };
}
