import { randomBytes } from 'node:crypto';
import { Refusal } from '../errors.ts';
import { RateLimits } from './rate-limits.ts';
import { hasRole } from './store.ts';
import { allows } from './tokens.ts';

/** A person's classic token. It has rate limits of its own, and reaches the repository only with the `repo` scope. */
export function classicToken(store, login, scopes) {
  const secret = `ghp_${randomBytes(18).toString('hex')}`;
  const canRead = !store.isPrivate || (scopes.includes('repo') && hasRole(store, login, 'read'));
  const canWrite = scopes.includes('repo') && hasRole(store, login, 'write');
  const permissions = canWrite ? 'write-all' : canRead ? 'read-all' : {};
  store.tokens.set(secret, { actor: login, scopes, permissions, limits: new RateLimits(store) });
  return secret;
}

/** On the projects of `owner`, a person has the role that they have in the repository. */
export function mayUseProjects(store, token, owner, level) {
  if (token.scopes) return token.actor === owner.login || hasRole(store, token.actor, level);
  // No workflow file can grant this, not even with `write-all`.
  const isInstallation = !token.job && typeof token.permissions === 'object';
  return isInstallation && owner.type === 'Organization' && allows(token, 'organization-projects', level);
}

export function demandProjectScope({ scopes }, level) {
  const enough = level === 'read' ? ['read:project', 'project'] : ['project'];
  if (!scopes || enough.some((scope) => scopes.includes(scope))) return;
  const message = `Your token has not been granted the required scopes to execute this query: ['${enough[0]}']`;
  throw Object.assign(new Refusal(403, message), { type: 'INSUFFICIENT_SCOPES' });
}

export function demandProjects({ store, token }, owner, level) {
  demandProjectScope(token, level);
  if (mayUseProjects(store, token, owner, level)) return;
  const message = token.scopes
    ? `${token.actor} does not have the correct permissions`
    : 'Resource not accessible by integration';
  throw new Refusal(403, message);
}
