import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { messageOf } from '../core/text/errors.ts';

/** Gives the port, which the system chooses where `port` is 0. */
export async function listen(server: Server, host: string, port: number): Promise<number> {
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    throw new Error(`The server cannot listen on ${host}:${port} (${messageOf(error)}). Change PORT or HOST.`);
  }
  return (server.address() as AddressInfo).port;
}
