// Breaks small projects, runs real tools on them and keeps what they print in fixtures/failures/.
// Needs gcc, make, cargo and Python with pytest. Usage: npx node scripts/failure-samples/make.ts <first|second>
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { homedir, tmpdir } from 'node:os';
import { dirname, join, relative, resolve } from 'node:path';
import { execa } from 'execa';
import type { FailureType } from '../../src/core/job/failures.ts';

/** The type that it should get, its name, the command, and the project's files. */
export type Sample = [FailureType, string, string, Record<string, string>?];

const set = process.argv[2];
if (set !== 'first' && set !== 'second') throw new Error('Name a set: first or second.');
const { samples }: { samples: Sample[] } = await import(`./${set}.ts`);
const project = resolve(import.meta.dirname, '../..');
const folder = join(project, 'fixtures/failures', set);
rmSync(folder, { recursive: true, force: true });
mkdirSync(folder, { recursive: true });

// A registry that has no packages, and wants a token for those whose name says so.
const registry = createServer(({ url = '' }, response) => {
  response.writeHead(url.includes('private') ? 401 : 404).end('{}');
}).listen(0, '127.0.0.1');
await once(registry, 'listening');
const address = `127.0.0.1:${(registry.address() as AddressInfo).port}`;

for (const [type, name, command, files = {}] of samples) {
  const dir = mkdtempSync(join(tmpdir(), 'sample-'));
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, path)), { recursive: true });
    writeFileSync(join(dir, path), text);
  }
  if (/vitest/.test(command)) symlinkSync(join(project, 'node_modules'), join(dir, 'node_modules'));
  const env = {
    ...{ PATH: `${join(project, 'node_modules/.bin')}:${process.env.PATH}`, HOME: homedir(), NO_COLOR: '1', CI: '1' },
    ...{
      npm_config_registry: `http://${address}/`,
      npm_config_cache: join(dir, '.npm'),
      npm_config_fetch_retries: '0',
    },
    ...{ npm_config_userconfig: join(dir, '.userrc'), npm_config_update_notifier: 'false', CARGO_NET_OFFLINE: 'true' },
    ...{ PIP_INDEX_URL: `http://${address}/`, PIP_CONFIG_FILE: '/dev/null', PYTEST_DISABLE_PLUGIN_AUTOLOAD: '1' },
  };
  const options = { cwd: dir, env, extendEnv: false, all: true, reject: false, stdin: 'ignore' } as const;
  const { all, exitCode } = await execa('bash', ['-c', command], options);
  rmSync(dir, { recursive: true });
  if (exitCode === 0) throw new Error(`${name} did not fail.`);
  const neutral = all
    .replaceAll(dir, '/project')
    .replaceAll(`${relative(dir, project)}/`, '')
    .replaceAll(project, '/project')
    .replaceAll(`${tmpdir()}/`, '')
    .replaceAll(homedir(), '/home/user')
    .replaceAll(address, 'registry.example.com');
  writeFileSync(join(folder, `${type}.${name}.txt`), `$ ${command}\n${neutral}\n`);
}
registry.close();
