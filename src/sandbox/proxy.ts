import { once } from 'node:events';
import {
  createServer,
  type IncomingHttpHeaders,
  type IncomingMessage,
  request,
  type Server,
  type ServerResponse,
} from 'node:http';
import { connect, type Socket } from 'node:net';
import { type Duplex, pipeline } from 'node:stream';
import { hostOf } from '../core/host-rule.ts';
import { type AllowedHosts, type Endpoint, Refused } from './hosts.ts';

const HOP_BY_HOP = ['connection', 'keep-alive', 'proxy-authorization', 'proxy-connection', 'te', 'upgrade'];

const MAX_REFUSALS = 5;

/** A proxy for connections that are accepted elsewhere, with an account of what it refused and who is connected. */
export function createProxy(hosts: AllowedHosts) {
  const refusals = new Set<string>();
  const clients = new Set<Socket>();
  return {
    server: proxyServer(hosts, (message) => refusals.size < MAX_REFUSALS && refusals.add(message)),
    refusals,
    admit(client: Socket): Socket {
      clients.add(client.once('close', () => clients.delete(client)));
      client.setNoDelay().allowHalfOpen = true;
      return client;
    },
    dropClients(): void {
      for (const client of clients) client.destroy();
    },
  };
}

/** Takes CONNECT and plain requests, and reaches the allowed hosts alone. */
function proxyServer(hosts: AllowedHosts, onRefusal: (message: string) => void): Server {
  const explain = (error: Error) => {
    if (!(error instanceof Refused)) return { status: 502, text: `The sandbox's proxy failed: ${error}\n` };
    onRefusal(error.message);
    return { status: 403, text: `${error.message}\n` };
  };

  async function forward(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    const url = URL.parse(incoming.url ?? '');
    if (url?.protocol !== 'http:') throw new Error('it takes CONNECT or a full http:// address');
    const upstream = await dial(hosts, { host: hostOf(url), port: Number(url.port || 80) }, response);
    const outgoing = request({
      createConnection: () => upstream,
      method: incoming.method,
      path: url.pathname + url.search,
      // The client's own Host header could name another site on the same server.
      headers: { ...endToEnd(incoming.headers), host: url.host },
    });
    // Before the answer `once` reports an error, and after it the pipeline does.
    outgoing.on('error', () => {});
    incoming.pipe(outgoing);
    const [answer] = (await once(outgoing, 'response')) as [IncomingMessage];
    response.writeHead(answer.statusCode ?? 502, endToEnd(answer.headers));
    pipeline(answer, response, () => {});
  }

  async function tunnel(incoming: IncomingMessage, client: Duplex, head: Buffer): Promise<void> {
    const url = new URL(`https://${incoming.url}`);
    const upstream = await dial(hosts, { host: hostOf(url), port: Number(url.port || 443) }, client);
    client.write('HTTP/1.1 200 Connection established\r\n\r\n');
    upstream.write(head);
    splice(client, upstream);
  }

  return createServer((incoming, response) => {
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
}

/** Joins a client to a listed service on the runner's loopback, whatever protocol the two speak. */
export function relay(hosts: AllowedHosts, service: Endpoint, client: Socket): void {
  client.on('error', () => client.destroy());
  dial(hosts, service, client).then(
    (upstream) => splice(client, upstream),
    () => client.destroy(),
  );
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
