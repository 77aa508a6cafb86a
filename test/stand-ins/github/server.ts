import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { serveBlob, serveTwirp } from './actions/artifacts.ts';
import { Refusal, Violation } from './errors.ts';
import { serveGit } from './git/smart-http.ts';
import { prepareGraphql } from './graphql/serve.ts';
import { prepareRest } from './rest/serve.ts';
import { authenticate } from './state/tokens.ts';

const BODY_LIMIT = 40 * 1024 * 1024;

export async function listen(store) {
  const server = createServer(async (incoming, response) => {
    // A job that is killed while it sends leaves half a request.
    const raw = await buffer(incoming).catch(() => undefined);
    if (!raw) return;
    const { method, headers } = incoming;
    const request = { method, headers, raw, url: new URL(store.apiUrl + incoming.url) };
    send(store, response, await answering(store, request, () => route(store, request)));
  });
  // A busy test process must not close a connection just as a job reuses it.
  server.keepAliveTimeout = 0;
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  store.apiUrl = `http://127.0.0.1:${port}`;
  // @actions/artifact refuses any other kind of name as GitHub Enterprise Server. Git resolves this one to loopback.
  store.serverUrl = `http://github.localhost:${port}`;
  return server;
}

function route(store, request) {
  const path = request.url.pathname;
  if (path.startsWith('/_clock/')) return store.sleepers.serve(request);
  if (path.startsWith('/_blobs/')) return serveBlob(store, request);
  if (path.startsWith('/twirp/')) return serveTwirp(store, request);
  if (/^\/[\w-]+\/[\w.-]+\/(info\/refs|git-upload-pack|git-receive-pack)$/.test(path)) return serveGit(store, request);
  return serveApi(store, request);
}

async function serveApi(store, request) {
  const { method, url, headers, raw } = request;
  const record = { method, path: url.pathname, route: url.pathname, write: method !== 'GET' };
  store.requests.push(record);
  let resource = '';
  const reply = await answering(store, request, async () => {
    if (raw.length > BODY_LIMIT) throw new Refusal(413, 'The request is too large');
    const body = parseJson(raw);
    const isGraphql = method === 'POST' && url.pathname === '/graphql';
    const call = isGraphql ? prepareGraphql(store, body) : prepareRest(store, request, body);
    Object.assign(record, call.facts, { body });
    const token = (call.authenticate ?? authenticate)(store, headers.authorization);
    Object.assign(record, { actor: token.actor, run: token.run?.id, job: token.job?.name });
    resource = call.resource;

    const fault = await intercepted(store, record);
    if (!fault) return call.perform(token);
    if (fault.after) await answering(store, request, () => call.perform(token));
    return { body: { message: 'Intercepted by the test' }, ...fault };
  });
  record.status = reply.status ?? 200;
  return { ...reply, headers: { ...(resource && store.limits.headers(resource)), ...reply.headers } };
}

async function intercepted(store, record) {
  for (const interceptor of [...store.interceptors]) {
    const fault = await interceptor(record);
    if (fault?.status) return fault;
  }
}

function parseJson(raw) {
  try {
    return raw.length ? JSON.parse(raw) : undefined;
  } catch {
    throw new Violation(400, 'Problems parsing JSON');
  }
}

/** Turns a thrown error into a reply. Anything but an ordinary refusal is recorded as a violation. */
async function answering(store, { method, url }, act) {
  try {
    return await act();
  } catch (error) {
    const isRefusal = error instanceof Refusal;
    if (!isRefusal || error instanceof Violation) {
      store.violations.push(`${method} ${url.pathname}: ${isRefusal ? error.message : error.stack}`);
    }
    const { status = 500, message, errors, headers } = error;
    return { status, headers, body: { message, errors, status: String(status) } };
  }
}

function send(store, response, { status = 200, headers, body, breaksOff }) {
  const isJson = body !== undefined && !Buffer.isBuffer(body);
  response.writeHead(status, {
    date: new Date(store.now()).toUTCString(),
    ...(isJson && { 'content-type': 'application/json; charset=utf-8' }),
    ...headers,
  });
  const content = isJson ? JSON.stringify(body) : body;
  if (breaksOff) response.write(content.slice(0, 1), () => response.destroy());
  else response.end(content);
}
