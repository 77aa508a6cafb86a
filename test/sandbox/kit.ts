import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { openSandbox } from '../../src/sandbox/open.ts';

export const PROJECT = join(import.meta.dirname, '../..');

/** A folder that lasts for one test. Files that start with `#!` are executable. */
export function folderWith(files = {}) {
  const root = mkdtempSync(join(tmpdir(), 'orchestrate-'));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  for (const [name, content] of Object.entries<string>(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), content, { mode: content.startsWith('#!') ? 0o755 : 0o644 });
  }
  return root;
}

export function setEnv(variables) {
  for (const [name, value] of Object.entries<string>(variables)) vi.stubEnv(name, value);
  onTestFinished(() => void vi.unstubAllEnvs());
}

export async function sandboxed({ hosts = [], files = {}, hidden = [], ...access } = {}) {
  const root = folderWith(files);
  const [dir, home, scratch] = ['work', 'home', 'scratch'].map((name) => join(root, name));
  mkdirSync(dir, { recursive: true });
  const sandbox = await openSandbox({ scratch, hosts, hidden, ...access });
  onTestFinished(() => sandbox.close());
  const run = (script, options = {}) =>
    sandbox.run({ script, dir, home, timeoutSeconds: 120, maxOutputBytes: 1_000_000, ...options });
  const output = async (script, options = {}) => (await run(script, options)).output;
  return { sandbox, run, output, root, dir, home, scratch };
}

/** A web server on the host's loopback that notes what it is asked. */
export async function serve(handler = (_request, response) => response.end('hello')) {
  const requests = [];
  const server = createServer((request, response) => {
    requests.push(request);
    handler(request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  const { port } = server.address();
  return { port, address: `127.0.0.1:${port}`, requests, server };
}

/** How many of the host's processes go by this name, as given with `exec -a`. */
export function processesNamed(name) {
  return readdirSync('/proc').filter((pid) => {
    try {
      return readFileSync(`/proc/${pid}/cmdline`, 'utf8').startsWith(`${name}\0`);
    } catch {
      return false;
    }
  }).length;
}

export const eventually = (check) => vi.waitFor(check, { timeout: 60_000, interval: 20 });
