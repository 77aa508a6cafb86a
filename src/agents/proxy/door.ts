import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';

export type Handler = (request: IncomingMessage, response: ServerResponse) => void;

/** The proxy's port on the worker's loopback. Every command in the sandbox can knock, so each guest has its own key. */
export interface Door {
  /** `host:port`, the same inside the sandbox. */
  address: string;
  admit(handler: Handler): { key: string; revoke(): void };
  close(): void;
}

/** In a shape that both model APIs' clients read. */
export function sendError(response: ServerResponse, status: number, message: string, headers = {}): void {
  const passes = status >= 500;
  response.writeHead(status, { 'content-type': 'application/json', 'x-should-retry': String(passes), ...headers });
  response.end(
    JSON.stringify({ type: 'error', error: { type: passes ? 'api_error' : 'invalid_request_error', message } }),
  );
}

export async function openDoor(): Promise<Door> {
  const guests = new Map<string, Handler>();
  const server = createServer((request, response) => {
    const { authorization = '', 'x-api-key': key = authorization.replace(/^Bearer /, '') } = request.headers;
    const handler = guests.get(String(key));
    if (handler) handler(request, response);
    else sendError(response, 401, 'This key is not that of an assignment in progress.');
  });
  // Closing an idle connection could race with a client that is about to use it again.
  server.keepAliveTimeout = 0;
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return {
    address: `127.0.0.1:${(server.address() as AddressInfo).port}`,
    admit(handler) {
      const key = `orchestrate-${randomUUID()}`;
      guests.set(key, handler);
      return { key, revoke: () => guests.delete(key) };
    },
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
