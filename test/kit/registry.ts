import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:https';
import { join } from 'node:path';
import { execa } from 'execa';
import { onTestFinished } from 'vitest';
import { certify } from '../../src/sandbox/registries/certificate.ts';
import { folderWith } from '../sandbox/kit.ts';

export const REGISTRY_TOKEN = 'token-of-the-private-registry';

/** An https registry under /npm/ that has `@team/money`, and answers nobody without the token. `routes` go first. */
export async function startRegistry(routes = {}) {
  const manifest = { name: '@team/money', version: '1.0.0' };
  const { authority, ...identity } = await certify(['localhost']);
  const folder = folderWith({
    'authority.pem': authority,
    'package/package.json': JSON.stringify(manifest),
    'package/index.js': "exports.dollars = (cents) => '$' + (cents / 100).toFixed(2);",
  });
  await execa({ cwd: folder })`tar -czf money.tgz package`;
  const archive = readFileSync(join(folder, 'money.tgz'));
  const integrity = `sha512-${createHash('sha512').update(archive).digest('base64')}`;
  const requests = [];

  const server = createServer(identity, (request, response) => {
    const { method, url: path, headers } = request;
    requests.push({ method, path, authorization: headers.authorization });
    if (routes[path]) return routes[path](request, response);
    if (headers.authorization !== `Bearer ${REGISTRY_TOKEN}`) return response.writeHead(401).end('{}');
    if (path === new URL(tarball).pathname) return response.end(archive);
    if (decodeURIComponent(path) !== '/npm/@team/money') return response.writeHead(404).end('{}');
    const versions = { '1.0.0': { ...manifest, dist: { tarball, integrity } } };
    const time = { '1.0.0': '2020-01-01T00:00:00.000Z' };
    response.end(JSON.stringify({ name: manifest.name, 'dist-tags': { latest: '1.0.0' }, versions, time }));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  const url = `https://localhost:${server.address().port}/npm/`;
  // Not the path that a client would guess, so that lockfiles must hold it.
  const tarball = `${url}files/money-1.0.0.tgz`;
  return { url, tarball, requests, authority, authorityFile: join(folder, 'authority.pem') };
}
