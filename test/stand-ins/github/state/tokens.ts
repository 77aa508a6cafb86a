import { randomBytes } from 'node:crypto';
import { Refusal } from '../errors.ts';

/** `permissions` is written as in a workflow file. The token is longer than 40 characters, as GitHub's now are. */
export function issueToken(store, permissions, { run, job } = {}) {
  const secret = `ghs_15368_${randomBytes(48).toString('base64url')}`;
  store.tokens.set(secret, { permissions, run, job });
  return secret;
}

export function authenticate(store, authorization = '') {
  const [scheme, credential = ''] = authorization.split(' ');
  const secret = /^basic$/i.test(scheme) ? Buffer.from(credential, 'base64').toString().split(':')[1] : credential;
  const token = store.tokens.get(secret);
  if (token) return token;
  throw new Refusal(401, authorization ? 'Bad credentials' : 'Requires authentication', {
    headers: { 'www-authenticate': 'Basic realm="GitHub"' },
  });
}

export function allows({ permissions }, scope, level) {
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
