import { appRoutes } from '../app/routes.ts';
import { notFound, Refusal, Violation, watched } from '../errors.ts';
import { checkRequest, completeReply, findOperation } from '../schemas/operations.ts';
import { FULL_NAME } from '../state/store.ts';
import { demand } from '../state/tokens.ts';
import { actionsRoutes } from './actions.ts';
import { checksRoutes } from './checks.ts';
import { contentsRoutes } from './contents.ts';
import { gitRoutes } from './git.ts';
import { issuesRoutes } from './issues.ts';
import { pullsRoutes } from './pulls.ts';
import { reposRoutes } from './repos.ts';
import { settingsRoutes } from './settings.ts';

/**
 * Operation id to `[permission, handler]`. The permission is needed for reading on GET and for writing otherwise;
 * it is a function where it depends on the target.
 */
const routes = {
  ...appRoutes,
  ...actionsRoutes,
  ...checksRoutes,
  ...contentsRoutes,
  ...gitRoutes,
  ...issuesRoutes,
  ...pullsRoutes,
  ...reposRoutes,
  ...settingsRoutes,
};

/** Describes a REST request, and gives the function that carries it out. */
export function prepareRest(store, { method, url, headers }, body) {
  const { operation, params } = findOperation(method, url.pathname);
  const { operationId, route } = operation;
  const query = Object.fromEntries(url.searchParams);
  const write = method !== 'GET';
  const [authenticate] = appRoutes[operationId] ?? [];

  function perform(token) {
    if (!routes[operationId]) throw new Violation(501, `The stand-in does not implement ${operationId}`);
    const version = headers['x-github-api-version'] ?? '2022-11-28';
    if (version !== '2022-11-28') throw new Violation(400, `The stand-in does not implement API version ${version}`);
    const typed = checkRequest(operation, { params, query, body });
    const [scope, handle] = routes[operationId];
    if (!authenticate) {
      if (!store.limits.takeRequest('core')) throw new Refusal(403, 'API rate limit exceeded for installation.');
      if (`${params.owner}/${params.repo}`.toLowerCase() !== FULL_NAME) notFound();
      demand(token, typeof scope === 'function' ? scope(store, typed.params) : scope, write ? 'write' : 'read');
      store.limits.takeWrites(write ? 1 : 0);
    }

    const options = watched({ ...typed.query, ...body });
    const replyHeaders = {};
    const reply = handle(store, typed.params, options.values, {
      token,
      actor: token.actor,
      wantsRaw: /vnd\.github(\.v3)?\.raw/.test(headers.accept ?? ''),
      page: (items) => pageOf(items, options.values, url, replyHeaders),
    });
    options.assertAllRead();
    const { status = 200 } = reply;
    return {
      status,
      headers: { ...replyHeaders, ...reply.headers },
      body: completeReply(operation, status, reply.body),
    };
  }

  return { resource: 'core', facts: { route, operationId, params, query, write }, authenticate, perform };
}

function pageOf(items, { page = 1, per_page = 30 }, url, headers) {
  const size = Math.min(per_page || 30, 100);
  const last = Math.ceil(items.length / size);
  const targets = { ...(page > 1 && { prev: page - 1, first: 1 }), ...(page < last && { next: page + 1, last }) };
  const links = Object.entries(targets).map(([relation, number]) => {
    const target = new URL(url);
    target.searchParams.set('page', number);
    return `<${target}>; rel="${relation}"`;
  });
  if (links.length) headers.link = links.join(', ');
  return items.slice((page - 1) * size, page * size);
}
