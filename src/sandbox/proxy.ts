import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type IncomingMessage, request, type ServerResponse } from 'node:http';
import { connect, isIP, type Socket } from 'node:net';
import { type Duplex, pipeline } from 'node:stream';
import { connect as connectTls, TLSSocket } from 'node:tls';
import type { Reach } from './confinement.ts';
import { type AllowedHosts, type Endpoint, endpointOf, Refused } from './hosts.ts';
import { withoutEcho } from './registries/echo.ts';
import { explainDenial, headersFor } from './registries/request.ts';

const HOP_BY_HOP = ['connection', 'keep-alive', 'proxy-authorization', 'proxy-connection', 'te', 'upgrade'];

const MAX_REFUSALS = 5;

/** Node 24 hangs up on a tunnel that answers before the request has taken its socket, as with Yarn 1 and pnpm 10. */
const HANDSHAKE_DELAY_MS = 25;

/**
 * A proxy for connections that are accepted elsewhere, with an account of what it refused and who is connected.
 * It takes CONNECT and plain requests, reaches the allowed hosts alone, and follows no redirect.
 */
export function createProxy({ hosts, registries }: Reach) {
  const refusals = new Set<string>();
  const clients = new Set<Socket>();
  /** The connections on which the proxy answers in a registry's name. */
  const origins = new WeakMap<Duplex, string>();

  const note = (message: string) => refusals.size < MAX_REFUSALS && refusals.add(message);
  const explain = (error: Error) => {
    const isRefused = error instanceof Refused;
    const text = isRefused ? error.message : `The sandbox's proxy failed: ${error}`;
    note(text);
    return { status: isRefused ? 403 : 502, text: `${text}\n` };
  };

  async function forward(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    const origin = origins.get(incoming.socket);
    const url = URL.parse(incoming.url ?? '', origin);
    if (!url || (origin ? url.origin !== origin : url.protocol !== 'http:'))
      throw new Error('it takes CONNECT or a full http:// address');
    const registry = registries.holding(url);
    const headers = registry ? headersFor(registry, url, incoming) : endToEnd(incoming.headers);
    const target = endpointOf(url);
    const socket = await dial(registry ? registries.hosts : hosts, target, response);
    const upstream = url.protocol === 'https:' ? await secure(socket, target) : socket;
    const outgoing = request({
      createConnection: () => upstream,
      method: incoming.method,
      path: url.pathname + url.search,
      // The client's own Host header could name another site on the same server.
      headers: { ...headers, host: url.host },
    });
    // Before the answer `once` reports an error, and after it the pipeline does.
    outgoing.on('error', () => {});
    if (registry) outgoing.end();
    else incoming.pipe(outgoing);
    const [answer] = (await once(outgoing, 'response')) as [IncomingMessage];
    const body = registry ? withoutEcho(answer, registry.secrets) : answer;
    if (registry) {
      // A session would be as good as the token.
      delete answer.headers['set-cookie'];
      if (answer.statusCode === 401 || answer.statusCode === 403) note(explainDenial(registry, headers));
    }
    response.writeHead(answer.statusCode ?? 502, endToEnd(answer.headers));
    pipeline(body, response, (error) => error instanceof Refused && note(error.message));
  }

  async function tunnel(incoming: IncomingMessage, client: Duplex, head: Buffer): Promise<void> {
    const target = endpointOf(new URL(`https://${incoming.url}`));
    const registry = registries.at(target);
    const far = registry ?? (await dial(hosts, target, client));
    client.write('HTTP/1.1 200 Connection established\r\n\r\n');
    if (head.length > 0) client.unshift(head);
    if (far instanceof URL) answerAs(far, client);
    else splice(client, far);
  }

  function answerAs({ protocol, origin }: URL, client: Duplex): void {
    const serve = (socket: Duplex): void => {
      origins.set(socket, origin);
      server.emit('connection', socket);
    };
    const shakeHands = (): void => {
      if (!client.destroyed) serve(new TLSSocket(client, { isServer: true, secureContext: registries.tls?.context }));
    };
    if (protocol === 'https:') client.once('readable', () => setTimeout(shakeHands, HANDSHAKE_DELAY_MS));
    else serve(client);
  }

  const server = createServer((incoming, response) => {
    forward(incoming, response).catch((error) => {
      const { status, text } = explain(error);
      response.statusCode = status;
      response.end(text);
    });
  }).on('connect', (incoming, client, head) => {
    client.on('error', () => client.destroy());
    tunnel(incoming, client, head).catch((error) => {
      const { status, text } = explain(error);
      const reason = status === 403 ? 'Forbidden' : 'Bad Gateway';
      client.resume().end(`HTTP/1.1 ${status} ${reason}\r\nContent-Length: ${Buffer.byteLength(text)}\r\n\r\n${text}`);
    });
  });

  return {
    server,
    refusals,
    admit(client: Socket): Socket {
      clients.add(client.once('close', () => clients.delete(client)));
      client.setNoDelay().allowHalfOpen = true;
      return client;
    },
    /** Joins a client to a registry or a listed service on the runner's loopback, whatever protocol the two speak. */
    relay(service: Endpoint, client: Socket): void {
      client.on('error', () => client.destroy());
      const registry = registries.at(service);
      if (registry) answerAs(registry, client);
      else
        dial(hosts, service, client).then(
          (upstream) => splice(client, upstream),
          () => client.destroy(),
        );
    },
    dropClients(): void {
      for (const client of clients) client.destroy();
    },
  };
}

/** Resolves once the server has proved its name, so that nothing is sent to an impostor. */
async function secure(socket: Socket, { host }: Endpoint): Promise<Socket> {
  const secured = connectTls({ socket, host, servername: isIP(host) ? undefined : host, rejectUnauthorized: true });
  await once(
    secured.on('error', () => {}),
    'secureConnect',
  );
  return secured;
}

/** Connects to an allowed host, for no longer than `client` lasts. */
async function dial(hosts: AllowedHosts, target: Endpoint, client: Duplex | ServerResponse): Promise<Socket> {
  const addresses = await hosts.resolve(target);
  if (client.destroyed) throw new Error('the client has gone');
  const upstream = connect({
    ...target,
    allowHalfOpen: true,
    noDelay: true,
    autoSelectFamily: true,
    lookup: (_host, _options, found) => found(null, addresses),
  });
  // After a clean end the client's last bytes may still be on their way out.
  client.once('close', () => (upstream.writableEnded ? upstream.destroySoon() : upstream.destroy()));
  await once(upstream, 'connect');
  // Whoever uses the socket deals with its errors while it matters; a late one must not end the worker.
  return upstream.unref().on('error', () => {});
}

function splice(client: Duplex, upstream: Socket): void {
  upstream.on('error', () => client.destroy());
  client.pipe(upstream).pipe(client);
}

function endToEnd(headers: IncomingHttpHeaders): IncomingHttpHeaders {
  return Object.fromEntries(Object.entries(headers).filter(([name]) => !HOP_BY_HOP.includes(name)));
}
