import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { CLOUD_SECRET, CLOUDS, cloudVariables, googleCredentials } from './clouds.ts';

export { CLOUD_SECRET };
export const FEDERATION = { ruleId: 'fdrl_dummy', organizationId: 'org-dummy', serviceAccountId: 'svac_dummy' };
const REQUEST_TOKEN = 'dummy-request-token';

/**
 * The other ways in to the model stand-in at `url`, whose key is `key`: the three clouds, and a runner's identity
 * tokens with their exchange. Access tokens last `lifeSeconds`.
 */
export async function startSignIn({ url, key, lifeSeconds = 3600 }) {
  const unspent = new Set();
  const accessTokens = [];
  const direct = {
    route: /^\/v1\/messages$/,
    admits: (headers) =>
      accessTokens.some((token) => headers.authorization === `Bearer ${token}`) &&
      headers['anthropic-beta']?.includes('oauth-'),
    unwrap: (body) => body,
  };

  const routes = {
    '/google/subject': () => 'dummy-subject',
    '/google/token': () => ({ access_token: CLOUD_SECRET, token_type: 'Bearer', expires_in: 3600 }),
    '/id-token'({ headers }, query) {
      if (headers.authorization !== `Bearer ${REQUEST_TOKEN}`) return;
      const value = `${query.get('audience')}#${randomUUID()}`;
      unspent.add(value);
      return { value };
    },
    '/v1/oauth/token'({ body }) {
      const { assertion, federation_rule_id: rule, organization_id: organization } = JSON.parse(body);
      const matches = rule === FEDERATION.ruleId && organization === FEDERATION.organizationId;
      if (!matches || !assertion.startsWith('https://api.anthropic.com#') || !unspent.delete(assertion)) return;
      accessTokens.push(`access-${randomUUID()}`);
      return { access_token: accessTokens.at(-1), token_type: 'Bearer', expires_in: lifeSeconds };
    },
  };

  async function answer({ url: path, headers }, body) {
    const { pathname, searchParams } = new URL(path, url);
    const refused = {
      status: 401,
      content: JSON.stringify({
        error: { message: `Unknown caller: ${headers['x-api-key'] ?? headers.authorization}` },
      }),
    };
    if (routes[pathname]) {
      const reply = routes[pathname]({ headers, body }, searchParams);
      return reply ? { status: 200, content: JSON.stringify(reply) } : refused;
    }
    const way = [direct, ...CLOUDS].find(({ route }) => route.test(pathname));
    if (!way) return { status: 404, content: '{}' };
    if (!way.admits(headers)) return refused;

    const {
      anthropic_version = headers['anthropic-version'],
      anthropic_beta = headers['anthropic-beta'] ?? '',
      ...rest
    } = JSON.parse(body);
    const reply = await fetch(`${url}/v1/messages`, {
      method: 'POST',
      headers: { 'x-api-key': key, 'anthropic-version': anthropic_version, 'anthropic-beta': String(anthropic_beta) },
      body: JSON.stringify(way.unwrap(rest, way.route.exec(pathname)[1])),
    });
    const content = await reply.text();
    if (!reply.ok) return { status: reply.status, content };
    return { status: 200, type: way.type ?? 'text/event-stream', content: way.wrap?.(content) ?? content };
  }

  const server = createServer(async (request, response) => {
    const { status, type = 'application/json', content } = await answer(request, await text(request));
    response.writeHead(status, { 'content-type': type, connection: 'close' }).end(content);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const own = `http://127.0.0.1:${server.address().port}`;
  const folder = mkdtempSync(join(tmpdir(), 'sign-in-'));
  writeFileSync(join(folder, 'google.json'), JSON.stringify(googleCredentials(own)));

  return {
    /** The worker's environment for `bedrock`, `vertex`, `foundry` and `oidc`. */
    env: {
      ...cloudVariables(own, join(folder, 'google.json')),
      oidc: {
        ANTHROPIC_BASE_URL: own,
        ACTIONS_ID_TOKEN_REQUEST_URL: `${own}/id-token?api-version=2.0`,
        ACTIONS_ID_TOKEN_REQUEST_TOKEN: REQUEST_TOKEN,
      },
    },
    accessTokens,
    close() {
      server.close();
      server.closeAllConnections();
      rmSync(folder, { recursive: true });
    },
  };
}
