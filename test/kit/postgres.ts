import { once } from 'node:events';
import { chmodSync } from 'node:fs';
import { createServer } from 'node:net';
import { execa } from 'execa';
import { onTestFinished } from 'vitest';
import { findPostgres } from '../../scripts/postgres.ts';
import { eventually, folderWith } from '../sandbox/kit.ts';

/** PostgreSQL refuses to run as root. */
const NOBODY = { uid: 65_534, gid: 65_534 };

export async function freePort() {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Debian's PostgreSQL on the loopback, for one test. Anyone may log in as `tester`. */
export async function startPostgres(port) {
  const bin = findPostgres();
  if (!bin) throw new Error('PostgreSQL is not installed. Run `npm run setup -- test`.');
  const cwd = folderWith();
  chmodSync(cwd, 0o777);
  const run = execa({ cwd, env: { LC_ALL: 'C' }, extendEnv: false, ...(process.getuid() === 0 && NOBODY) });
  await run`${bin}/initdb --no-sync --auth=trust --username=tester data`;
  const server = run({ reject: false })`${bin}/postgres -D data -F -h 127.0.0.1 -p ${port} -k ${''}`;
  onTestFinished(async () => {
    server.kill('SIGQUIT');
    await server;
  });
  await eventually(() => run`${bin}/pg_isready -h 127.0.0.1 -p ${port}`);
}
