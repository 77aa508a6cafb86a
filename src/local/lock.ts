import { once } from 'node:events';
import { mkdir, mkdtemp, realpath } from 'node:fs/promises';
import { createServer, type Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { removeUsed } from '../sandbox/remove.ts';
import { writeWhole } from './files.ts';
import { type Answer, findHolders, type Holder, holdersFolder, type Typed, typedSchema } from './holders.ts';
import type { Place } from './place.ts';

const LONGEST_SOCKET_PATH = 100;

/** The right to drive one run. */
export interface Lock {
  /** For working copies. It goes with the lock. */
  scratch: string;
  /** Takes commands from other terminals. Until then they are turned away, and sent again. */
  serve(obey: (typed: Typed) => Promise<Answer>): void;
  release(): Promise<void>;
}

/**
 * Null if another process is there too. Each contender announces itself before it looks for others, so two can both
 * stand back but never both go on. What dead processes left behind is cleared.
 */
export async function takeLock(place: Place, run: number): Promise<Lock | null> {
  const scratch = await realpath(await mkdtemp(join(tmpdir(), 'orchestrate-')));
  const inside = join(scratch, 'sock');
  const socket = Buffer.byteLength(inside) <= LONGEST_SOCKET_PATH ? inside : `/tmp/${basename(scratch)}.sock`;
  const file = join(holdersFolder(place), `${basename(scratch)}.json`);
  const me: Holder = { run, pid: process.pid, scratch, socket, file };

  let obey: Parameters<Lock['serve']>[0] | null = null;
  const clients = new Set<Socket>();
  const server = createServer({ allowHalfOpen: true }, (client) => {
    clients.add(client.on('error', () => {}).once('close', () => clients.delete(client)));
    answer(client, obey).catch(() => client.destroy());
  });
  const release = async (): Promise<void> => {
    for (const client of clients) client.destroySoon();
    server.close();
    await clearAway(me);
  };

  try {
    await once(server.listen(socket), 'listening');
    await mkdir(holdersFolder(place), { recursive: true });
    writeWhole(file, JSON.stringify({ ...me, file: undefined }));
    const { live, dead } = await findHolders(place);
    await Promise.all(dead.map(clearAway));
    if (live.every((other) => other.run !== run || other.file === file)) {
      const serve: Lock['serve'] = (given) => {
        obey = given;
      };
      return { scratch, serve, release };
    }
  } catch (error) {
    await release();
    throw error;
  }
  await release();
  return null;
}

async function answer(client: Socket, obey: Parameters<Lock['serve']>[0] | null): Promise<void> {
  let request = '';
  client.setEncoding('utf8').on('data', (chunk) => {
    request += chunk;
  });
  await once(client, 'end');
  client.end(obey ? JSON.stringify(await obey(typedSchema.parse(JSON.parse(request)))) : '');
}

/** If something will not go, the holder's file stays, and the next run tries again. */
async function clearAway({ scratch, socket, file }: Holder): Promise<void> {
  try {
    for (const path of [scratch, socket, file]) await removeUsed(path);
  } catch {}
}
