import { lookup } from 'node:dns/promises';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { execa } from 'execa';
import { expect, onTestFinished, test, vi } from 'vitest';
import { PROXY } from '../../src/sandbox/network.ts';
import { eventually, folderWith, sandboxed, serve } from './kit.ts';

// No name is ever looked up: each one leads to the loopback, where these tests' own servers are.
vi.mock('node:dns/promises', () => ({ lookup: vi.fn(async () => [{ address: '127.0.0.1', family: 4 }]) }));

const send = (address, request) =>
  `exec 3<>/dev/tcp/${address.replace(':', '/')} && printf '${request}' >&3 && cat <&3`;
const toProxy = (request) => send(`${PROXY.host}:${PROXY.port}`, request);
const get = (target, host = 'any') => `GET ${target} HTTP/1.1\\r\\nHost: ${host}\\r\\nConnection: close\\r\\n\\r\\n`;
const connectTo = (address) => `CONNECT ${address} HTTP/1.1\\r\\n\\r\\n`;

test('a listed server answers through the proxy, in plain HTTP and in a tunnel', async () => {
  const { address, requests } = await serve();
  const { output } = await sandboxed({ hosts: [address] });
  expect(await output(toProxy(get(`http://${address}/plain?a=1`, 'another-site')))).toMatch(/^HTTP\/1.1 200.*hello/s);
  expect(await output(toProxy(connectTo(address) + get('/tunnel')))).toMatch(/^HTTP\/1.1 200 Conn.*hello/s);
  expect(requests.map(({ url }) => url)).toEqual(['/plain?a=1', '/tunnel']);
  expect(requests[0].headers.host).toBe(address);
});

test('an unlisted server is not reached by any way, and the refusal says how to allow it', async () => {
  const [listed, unlisted] = [await serve(), await serve()];
  const { run, output } = await sandboxed({ hosts: [listed.address] });
  const advice = `The sandbox may not reach ${unlisted.address}. To allow it, add it to \`network:\` in .github/orchestrate.yml.`;
  for (const request of [get(`http://${unlisted.address}/`, listed.address), connectTo(unlisted.address) + get('/')]) {
    const answer = await output(toProxy(request));
    expect(answer).toMatch(/^HTTP\/1.1 403 /);
    expect(answer).toContain(advice);
  }
  expect((await run(send(unlisted.address, get('/')))).output).toContain('Connection refused');
  expect(unlisted.requests).toEqual([]);

  expect(await output(`${toProxy(connectTo(unlisted.address))} >/dev/null; exit 1`)).toBe(`\n[${advice}]`);
  expect(await output('exit 1')).toBe('');
});

test('the sandbox has no network device but its own loopback', async () => {
  const { output } = await sandboxed();
  expect(await output('node -p "Object.keys(os.networkInterfaces()).join()"')).toBe('lo\n');
});

test('a listed name that leads to the runner itself is refused, and an unlisted one is not even looked up', async () => {
  const { port, requests } = await serve();
  const { output } = await sandboxed({ hosts: [`listed.test:${port}`] });
  vi.mocked(lookup).mockClear();
  expect(await output(toProxy(get(`http://listed.test:${port}/`)))).toMatch(/403.*private address/s);
  expect(await output(toProxy(get(`http://unlisted.test:${port}/`)))).toMatch(/403.*unlisted.test/s);
  expect(vi.mocked(lookup).mock.calls.map(([name]) => name)).toEqual(['listed.test']);
  expect(requests).toEqual([]);
});

test('a listed local service is at its usual address, in any protocol', async () => {
  const service = createServer({ allowHalfOpen: true }, (client) => {
    client.resume().on('end', () => client.end(`got ${client.bytesRead}`));
  });
  await once(service.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void service.close());
  const { port } = service.address();
  const { output } = await sandboxed({ hosts: [`localhost:${port}`, `127.0.0.1:${port}`] });
  const client = `net.connect(${port}, 'localhost').end(Buffer.alloc(5e6)).pipe(process.stdout)`;
  expect(await output(`node -e "${client}"`)).toBe('got 5000000');
});

test('commands side by side each listen on the same port, and reach their own server', async () => {
  const { output } = await sandboxed();
  const server = (name) => `node -e "
    http.createServer((_, response) => response.end('${name}')).listen(3000, async () => {
      fs.writeFileSync('${name}', '');
      while (fs.readdirSync('.').length < 3) await timers.promises.setTimeout(10);
      console.log(await (await fetch('http://localhost:3000')).text());
      process.exit();
    })"`;
  expect(await Promise.all(['a', 'b', 'c'].map((name) => output(server(name))))).toEqual(['a\n', 'b\n', 'c\n']);
});

test('a request body arrives whole', async () => {
  const { address } = await serve(async (request, response) => response.end(`got ${await text(request)}`));
  const { output } = await sandboxed({ hosts: [address] });
  const headers = 'Host: any\\r\\nConnection: close\\r\\nTransfer-Encoding: chunked';
  const post = `POST http://${address}/ HTTP/1.1\\r\\n${headers}\\r\\n\\r\\n4\\r\\nbody\\r\\n0\\r\\n\\r\\n`;
  expect(await output(toProxy(post))).toMatch(/got body$/);
});

test('nonsense, a server that breaks off and a server that is down each fail one request alone', async () => {
  const down = await serve();
  const { address } = await serve((request, response) => {
    if (request.url === '/break') request.socket.resetAndDestroy();
    else if (request.url === '/odd') request.socket.end('HTTP/1.1 000 Odd\r\n\r\n');
    else response.end('hello');
  });
  down.server.close();
  const { output } = await sandboxed({ hosts: [address, down.address] });
  expect(await output(toProxy('nonsense\\r\\n\\r\\n'))).toMatch(/^HTTP\/1.1 400/);
  const failing = [get('/'), connectTo(':'), connectTo(down.address), get(`http://${down.address}/`)];
  for (const request of [...failing, get(`http://${address}/odd`), get(`http://${address}/break`)]) {
    expect(await output(toProxy(request))).toMatch(/^HTTP\/1.1 502/);
  }
  expect(await output(toProxy(get(`http://${address}/`)))).toMatch(/hello$/);
});

test('a connection ends with its command', async () => {
  const { address, requests } = await serve(() => {});
  const { run, sandbox } = await sandboxed({ hosts: [address] });
  const finished = run(toProxy(get(`http://${address}/never`)));
  await eventually(() => expect(requests).toHaveLength(1));
  await sandbox.close();
  await finished;
  await eventually(() => expect(requests[0].socket.destroyed).toBe(true));
});

test('npm installs from a listed registry, directly and through the proxy, and not from an unlisted one', async () => {
  const source = folderWith({
    'package/package.json': '{ "name": "greeting", "version": "1.0.0" }',
    'package/index.js': 'module.exports = "installed"',
  });
  await execa({ cwd: source })`tar -czf greeting.tgz package`;
  const answer = (request, response) => {
    if (request.url.endsWith('.tgz')) return response.end(readFileSync(join(source, 'greeting.tgz')));
    const dist = { tarball: `http://${request.headers.host}/greeting.tgz` };
    const versions = { '1.0.0': { name: 'greeting', version: '1.0.0', dist } };
    response.end(JSON.stringify({ name: 'greeting', 'dist-tags': { latest: '1.0.0' }, versions }));
  };
  const [listed, unlisted] = [await serve(answer), await serve(answer)];
  const { run } = await sandboxed({ hosts: [listed.address] });
  const install = ({ address }, env) =>
    run(
      `cd /tmp && npm install greeting --registry http://${address} --cache /tmp/cache --no-audit --no-update-notifier &&
       node -p "require('greeting')"`,
      { env },
    );
  const proxied = { NO_PROXY: '', no_proxy: '', npm_config_noproxy: '' };

  for (const env of [{}, proxied]) {
    expect(await install(listed, env)).toMatchObject({ exitCode: 0, output: expect.stringMatching(/installed\n$/) });
  }
  const refused = await install(unlisted, proxied);
  expect(refused.exitCode).toBe(1);
  expect(refused.output).toContain(`may not reach ${unlisted.address}`);
  expect(unlisted.requests).toEqual([]);
});
