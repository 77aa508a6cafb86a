import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { getCACertificates, setDefaultCACertificates } from 'node:tls';
import { expect, onTestFinished, test, vi } from 'vitest';
import { readConfig } from '../../src/core/config/schema.ts';
import { isPackageRead } from '../../src/sandbox/registries/reads.ts';
import { stopFor } from '../../src/worker/bench.ts';
import { REGISTRY_TOKEN, startRegistry } from '../kit/registry.ts';
import { sandboxed, serve, setEnv } from './kit.ts';

/** As for a registry on another host. */
const PROXIED = { NO_PROXY: '', no_proxy: '', npm_config_noproxy: '' };

async function withRegistry({ routes = {}, setting = {}, isTrusted = true, ...options } = {}) {
  const registry = await startRegistry(routes);
  const usual = getCACertificates();
  if (isTrusted) setDefaultCACertificates([registry.authority]);
  onTestFinished(() => setDefaultCACertificates(usual));
  setEnv({ NPM_TOKEN: REGISTRY_TOKEN });
  const registries = [{ url: registry.url, token: 'NPM_TOKEN', scope: '@team', ...setting }];
  const box = await sandboxed({ registries, ...options });
  /** Each request is a path and options for `fetch`. Each answer is its status, headers and body. */
  const ask = async (...asked) => {
    const stdin = `for (const [path, options] of ${JSON.stringify(asked)}) console.log(JSON.stringify(
      await fetch(new URL(path, '${registry.url}'), options)
        .then(async (answer) => [answer.status, ...answer.headers, await answer.text()].join(' ')).catch(() => 'broken')))`;
    const lines = await box.output('node --input-type=module', { stdin });
    return lines
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
  };
  return { ...registry, ...box, ask };
}

test.each([
  ['env:\n  PATH: /opt/bin', 'line 2: `env.PATH` is not valid. The sandbox takes it from the runner'],
  ['env:\n  A: b\n  https_proxy: x', "line 3: `env.https_proxy` is not valid. It leads to the sandbox's proxy"],
  ['env: { BASH_ENV: x }', "The sandbox's shell depends on it"],
  ['env: { SSL_CERT_FILE: x }', "certificates from the runner's variable"],
  ['env: { "A=B": x }', 'Make a name of letters'],
  [`env:\n  KEY: ghp_${'a'.repeat(36)}`, 'line 2: `env.KEY` is not valid. It looks like a secret'],
  [`env:\n  KEY: \${{ secrets.KEY }}`, 'Only a workflow file expands expressions'],
  ['env: { PYTHON: 3.10 }', 'as text in quotes'],
  ['env: { EMPTY: }', 'as text in quotes'],
  ['services: [61080]', "The sandbox's proxy has that port"],
  ['registries: [{ url: "http://npm.example.com", token: NPM_TOKEN }]', 'Use `https:`'],
  ['registries: [{ url: "https://me:pw@npm.example.com", token: NPM_TOKEN }]', 'with no login'],
  ...['ANTHROPIC_API_KEY', 'OPENAI_API_KEY', 'GITHUB_TOKEN', 'GH_TOKEN', 'ACTIONS_RUNTIME_TOKEN', 'INPUT_KEY'].map(
    (name) => [`registries: [{ url: "https://npm.example.com", token: ${name} }]`, 'a token of its own'],
  ),
])('the config %j is refused with the fix', (text, fix) => {
  expect(readConfig(text, 'orchestrate.yml').problem).toContain(fix);
});

test("commands have the config's variables and services, and no other port", async () => {
  const [listed, unlisted] = [await serve(), await serve()];
  const { env, services } = readConfig(
    `env: { CI: false, N: 2, A: "$(id) 'b'" }\nservices: [${listed.port}]`,
    '',
  ).value;
  const { run, output } = await sandboxed({ env, services });
  const get = ({ port }) => `exec 3<>/dev/tcp/localhost/${port} && printf 'GET / HTTP/1.0\\r\\n\\r\\n' >&3 && cat <&3`;
  expect(await output('echo "$CI $N $A"')).toBe("false 2 $(id) 'b'\n");
  expect(await output(get(listed))).toMatch(/hello$/);
  expect(await run(get(unlisted))).toEqual({
    exitCode: 1,
    timedOut: false,
    output: expect.stringContaining('refused'),
  });

  listed.server.close();
  const message = expect.stringContaining(`Nothing listens on localhost:${listed.port}`);
  expect(await run('exit 1')).toMatchObject({ outage: message, output: message });
  expect(await sandboxed({ services }).catch(stopFor)).toEqual({ reason: 'blocked', message });
});

test('a token that is not set blocks the job, with the fix for the place', async () => {
  const open = () => sandboxed({ registries: [{ url: 'https://localhost:1/', token: 'NPM_TOKEN' }] }).catch(stopFor);
  setEnv({ NPM_TOKEN: '', GITHUB_ACTIONS: '' });
  expect(await open()).toEqual({ reason: 'blocked', message: expect.stringContaining('`export NPM_TOKEN=') });
  vi.stubEnv('GITHUB_ACTIONS', 'true');
  expect((await open()).message).toContain('secrets.NPM_TOKEN }}` under `env:` of the `work` job');
});

test.each([
  ['npm', 'package-lock.json', 'npm i --no-audit --no-update-notifier', 'npm ci --no-audit --no-update-notifier'],
  ['pnpm', 'pnpm-lock.yaml', 'pnpm add', 'pnpm install --frozen-lockfile'],
])("%s installs through a tunnel, and its lockfile holds the registry's own URL", async (_, lockfile, add, install) => {
  const { run, dir, root, tarball, sandbox } = await withRegistry({ files: { 'work/package.json': '{}' } });
  const env = { ...PROXIED, pnpm_config_update_notifier: 'false' };
  expect(await run(`${add} @team/money`, { env })).toMatchObject({ exitCode: 0 });
  expect(readFileSync(join(dir, lockfile), 'utf8').match(/https?:[^\s,}"]+/g)).toEqual([tarball]);
  const afresh = `rm -r node_modules && ${install} && node -p "require('@team/money').dollars(5)"`;
  expect((await run(afresh, { env, home: join(root, 'empty') })).output).toMatch(/\$0.05\n$/);
  expect(sandbox.secrets).toContain(REGISTRY_TOKEN);
});

test("the token goes only with reads of packages under the registry's path, and never comes back", async () => {
  const elsewhere = await serve();
  const routes = {
    '/npm/moved.tgz': (_, response) => response.writeHead(302, { location: `http://${elsewhere.address}/a.tgz` }).end(),
    '/npm/in-header': ({ headers }, response) => response.writeHead(200, { seen: headers.authorization }).end(),
    '/npm/in-body': ({ headers }, response) => {
      for (const letter of headers.authorization) response.write(letter);
      response.end();
    },
    '/npm/cookie': (_, response) => response.writeHead(200, { 'set-cookie': 'session=1' }).end(),
  };
  const { ask, requests } = await withRegistry({ routes, services: [elsewhere.port] });

  const refused = await ask(
    ['@team%2fmoney', { method: 'PUT', body: '{}' }],
    ['-/npm/v1/tokens', { method: 'POST' }],
    ['/other/a'],
    ['/npm-more/a'],
  );
  expect(refused.join('\n')).toMatch(/^(403.*only read.*\n\n){2}(403.*may not reach.*\n*){2}$/);
  expect(requests).toEqual([]);

  await ask(['-/npm/v1/tokens'], ['-/whoami'], ['auth/team']);
  expect(requests.map(({ authorization }) => authorization)).toEqual([undefined, undefined, undefined]);

  const [moved, inHeader, inBody, cookie] = await ask(['moved.tgz'], ['in-header'], ['in-body'], ['cookie']);
  expect(moved).toMatch(/^200.*hello$/);
  expect(elsewhere.requests[0].headers.authorization).toBeUndefined();
  expect(inHeader).toMatch(/^403.*held its token/);
  expect(inBody).toBe('broken');
  expect(cookie).toMatch(/^200 (?!.*session)/);
});

test('with a user the login is Basic, and a registry that turns it down is named', async () => {
  const { run, url, requests, sandbox } = await withRegistry({ setting: { user: 'aws' } });
  const { output } = await run(`node -e "fetch('${url}simple/money/').then(() => process.exit(1))"`);
  const login = btoa(`aws:${REGISTRY_TOKEN}`);
  expect(requests[0].authorization).toBe(`Basic ${login}`);
  expect(output).toContain(`${url} turned down the token in NPM_TOKEN`);
  expect(sandbox.secrets).toContain(login);
});

test('a server whose certificate the runner does not trust gets no request', async () => {
  const { ask, requests } = await withRegistry({ isTrusted: false });
  expect(await ask(['money'])).toEqual([expect.stringMatching(/^502.*certificate/)]);
  expect(requests).toEqual([]);
});

test('packages are told from the rest of a registry by their paths', () => {
  const packages = [
    ...['left-pad', '@team%2Fauth', '@team/auth/1.0.0', '@team/auth/-/auth-1.0.0.tgz', 'download/@team/a/1.0.0/0af3'],
    ...['simple/money/', 'packages/ab/money-1.0%2Bcpu-py3-none-any.whl.metadata', 'files/money-1.0.tar.gz'],
  ];
  const others = ['', '-/npm/v1/user', '-/user/a.tgz', 'auth', 'api/security/token', '..%2fa.tgz', 'auth;a.tgz', 'a/b'];
  expect([...packages, ...others].filter(isPackageRead)).toEqual(packages);
});
