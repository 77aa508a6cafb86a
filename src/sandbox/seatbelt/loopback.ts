import { once } from 'node:events';
import { type AddressInfo, createServer, type Server } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { execa } from 'execa';
import { withinAwake } from '../awake.ts';
import type { Reach } from '../confinement.ts';
import { find } from '../programs.ts';
import { createProxy } from '../proxy.ts';

const HOST = '127.0.0.1';
/** Whoever listens here has the turn. Unlike a lock file, a port is freed when its process is killed. */
const TURN_PORT = 21_081;
const RETRY_MS = 100;

/** One command's share of the machine's only loopback. */
export async function openLoopback(reach: Reach) {
  const others = await listeningPorts();
  const { server, refusals, admit, dropClients } = createProxy(reach);
  const listener = createServer((client) => server.emit('connection', admit(client)));
  const spare = createServer();
  const [proxyPort, port] = await Promise.all([listen(listener, 0), listen(spare, 0)]);
  spare.close();
  const open = [proxyPort, port, ...reach.hosts.local.map((service) => service.port)];
  return {
    proxy: { host: HOST, port: proxyPort },
    /** Free for the command's own server. */
    port,
    closedPorts: others.filter((other) => !open.includes(other)),
    refusals,
    close(): void {
      listener.close();
      dropClients();
    },
  };
}

/**
 * Waits until no other command on the machine has the turn, and returns a way to give it up. After `ms` it goes on
 * without, in case some other program has that port.
 */
export function takeTurn(ms: number, stopping: AbortSignal): Promise<() => void> {
  return withinAwake(ms, async (late) => {
    const holder = createServer((client) => client.destroy());
    const take = () => listen(holder, TURN_PORT).catch(() => null);
    while (!(await take()) && !late.aborted && !stopping.aborted) await sleep(RETRY_MS);
    return () => void holder.close();
  });
}

async function listen(server: Server, port: number): Promise<number> {
  await once(server.listen(port, HOST), 'listening');
  return (server.address() as AddressInfo).port;
}

/** netstat writes an address as `127.0.0.1.5432`, `::1.5432` or `*.5432`. */
async function listeningPorts(): Promise<number[]> {
  const { stdout } = await execa(find('netstat') ?? '/usr/sbin/netstat', ['-an', '-p', 'tcp'], { stdin: 'ignore' });
  return [...new Set([...stdout.matchAll(/\.(\d+) +\S+ +LISTEN/g)].map(([, port]) => Number(port)))];
}
