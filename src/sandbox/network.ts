import { spawn } from 'node:child_process';
import { on, once } from 'node:events';
import { closeSync, openSync } from 'node:fs';
import type { Server } from 'node:net';
import { text } from 'node:stream/consumers';
import { PROXY_PORT } from '../core/config/access.ts';
import type { Reach } from './confinement.ts';
import { type Endpoint, endpointOf } from './hosts.ts';
import { locate } from './programs.ts';
import { createProxy } from './proxy.ts';

export const PROXY: Endpoint = { host: '127.0.0.1', port: PROXY_PORT };

/** Each connection costs the worker two file descriptors. */
const MAX_CONNECTIONS = 256;

/** Runs in a new network namespace: listens there, hands each socket to the worker, and ends when told to. */
const LISTEN = `
process.on('disconnect', () => process.exit());
for (const [index, endpoint] of JSON.parse(process.argv[1]).entries()) {
  const server = require('node:net').createServer();
  server.listen(endpoint, () => process.send({ index, pid: process.pid }, server));
}`;

/**
 * A network namespace with nothing but a loopback, on which the worker itself answers as the proxy and as each listed
 * local service. Making one costs a start of Node, so commands take turns in it; no process is needed to keep it.
 */
export interface Network {
  /** Put before a command line to run it in this network. */
  enter: string[];
  /** Drops the last command's connections, and returns what it was refused. */
  reset(): string[];
  close(): void;
}

export async function openNetwork(reach: Reach): Promise<Network> {
  const nsenter = locate('nsenter');
  const inside = ({ host, port }: Endpoint) => ({ host: host === 'localhost' ? '127.0.0.1' : host, port });
  const local = [...reach.hosts.local, ...reach.registries.local.map(endpointOf)];
  const services = [...new Map(local.map((service) => [JSON.stringify(inside(service)), service])).values()];
  const { listeners, namespaces } = await listenInNewNamespace([PROXY, ...services.map(inside)]);

  const { server, refusals, admit, relay, dropClients } = createProxy(reach);
  for (const [index, listener] of listeners) {
    const service = services[index - 1];
    listener.maxConnections = MAX_CONNECTIONS;
    // A failed accept concerns the one client, and must not end the worker.
    listener.unref().on('error', () => {});
    listener.on('connection', (client) => {
      admit(client);
      if (service) relay(service, client);
      else server.emit('connection', client);
    });
  }

  const held = Object.entries(namespaces);
  return {
    enter: [nsenter, '--preserve-credentials', ...held.map(([kind, fd]) => `--${kind}=/proc/${process.pid}/fd/${fd}`)],
    reset() {
      dropClients();
      const refused = [...refusals];
      refusals.clear();
      return refused;
    },
    close() {
      for (const listener of listeners.values()) listener.close();
      for (const [, fd] of held) closeSync(fd);
    },
  };
}

async function listenInNewNamespace(endpoints: Endpoint[]) {
  const lowPorts = endpoints.some(({ port }) => port < 1024) ? ['--cap-add', 'CAP_NET_BIND_SERVICE'] : [];
  const namespace = ['--unshare-user', '--unshare-net', '--die-with-parent', '--ro-bind', '/', '/', ...lowPorts];
  // execa's channel carries no sockets.
  const child = spawn(locate('bwrap'), [...namespace, process.execPath, '-e', LISTEN, JSON.stringify(endpoints)], {
    env: {},
    cwd: '/',
    stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
  });
  const complaint = child.stderr && text(child.stderr);
  const listeners = new Map<number, Server>();
  for await (const [{ index, pid }, listener] of on(child, 'message', { close: ['disconnect'] })) {
    listeners.set(index, listener);
    if (listeners.size < endpoints.length) continue;
    const namespaces = { user: openSync(`/proc/${pid}/ns/user`, 'r'), net: openSync(`/proc/${pid}/ns/net`, 'r') };
    child.disconnect();
    // Until it ends, the child accepts connections too.
    await once(child, 'exit');
    return { listeners, namespaces };
  }
  for (const listener of listeners.values()) listener.close();
  throw new Error(`The sandbox's network did not start: ${(await complaint)?.trim()}`);
}
