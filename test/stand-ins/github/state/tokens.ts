import { randomBytes } from 'node:crypto';
import { Refusal } from '../errors.ts';
import { ACTIONS_BOT, FULL_NAME } from './store.ts';

const ACTIONS_APP_ID = 15368;

/**
 * `permissions` is written as in a workflow file. `facts` may give the `actor`, a job's `run` and `job`, or an App's
 * `appId`, `installation`, `repositories` and `expiresAt`. The token has GitHub's long form, `ghs_APPID_JWT`.
 */
export function issueToken(store, permissions, facts = {}) {
  const jwt = [27, 180, 64].map((size) => randomBytes(size).toString('base64url')).join('.');
  const secret = `ghs_${facts.appId ?? ACTIONS_APP_ID}_${jwt}`;
  store.tokens.set(secret, { secret, permissions, actor: ACTIONS_BOT, ...facts });
  return secret;
}

/** Whether the token was made for `owner/repo`. */
export const reachesRepository = ({ repositories = [FULL_NAME] }) => repositories.includes(FULL_NAME);

export function authenticate(store, authorization = '') {
  const [scheme, credential = ''] = authorization.split(' ');
  const secret = /^basic$/i.test(scheme) ? Buffer.from(credential, 'base64').toString().split(':')[1] : credential;
  const token = store.tokens.get(secret);
  if (token && !(token.expiresAt <= store.now())) return token;
  throw new Refusal(401, authorization ? 'Bad credentials' : 'Requires authentication', {
    headers: { 'www-authenticate': 'Basic realm="GitHub"' },
  });
}

export function allows(token, scope, level) {
  const { permissions } = token;
  if (!reachesRepository(token) && !scope.startsWith('organization')) return false;
  if (scope === 'metadata') return level === 'read';
  const granted = typeof permissions === 'string' ? permissions.replace('-all', '') : permissions[scope];
  return granted === 'write' || granted === level;
}

export function demand(token, scope, level) {
  if (allows(token, scope, level)) return;
  throw new Refusal(403, 'Resource not accessible by integration', {
    headers: { 'x-accepted-github-permissions': `${scope.replace('-', '_')}=${level}` },
  });
}

export const canWrite = (permissions) => permissions === 'write-all' || Object.values(permissions).includes('write');

export const scopeOf = (issue) => (issue.pull ? 'pull-requests' : 'issues');
