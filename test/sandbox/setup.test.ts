import { readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { folderWith, PROJECT } from './kit.ts';
import { LIFT, machine } from './machine.ts';

const lock = (version) =>
  JSON.stringify({
    packages: { '': {}, 'node_modules/a': { version }, 'node_modules/mac': { version, optional: true } },
  });

const NPM = `#!/bin/bash
echo "npm $1" >>"\${0%/*}/changes"
[[ $PATH != *"$PWD/node_modules"* ]] || exit 1
/bin/mkdir -p node_modules/node/bin
/bin/sed 's/,"node_modules.mac[^}]*}//' package-lock.json >node_modules/.package-lock.json
[ "$npm_config_ignore_scripts" ] || /bin/ln -sf '${process.execPath}' node_modules/node/bin/node`;

/** A fresh clone on a machine whose npm and system programs are stand-ins. */
function clone(state) {
  const script = readFileSync(join(PROJECT, 'scripts/setup.mjs'), 'utf8');
  // The real one looks in /usr, which is this machine's.
  const postgres = 'export const findPostgres = () => process.env.POSTGRES;';
  const root = folderWith({
    'scripts/setup.mjs': script,
    'scripts/postgres.ts': postgres,
    'package-lock.json': lock('1.0.0'),
  });
  symlinkSync(join(PROJECT, 'src'), join(root, 'src'));
  const { path, changes } = machine({ programs: { npm: NPM }, ...state });
  const setUp = (env = {}, ...purposes) =>
    execa(process.execPath, [join(root, 'scripts/setup.mjs'), ...purposes], {
      env: { PATH: `${root}/node_modules/.bin:${path}`, ...env },
      extendEnv: false,
      reject: false,
    });
  return { root, setUp, changes };
}

const READY = { installed: ['git', 'bwrap'] };

test('a fresh machine gets everything once, and the packages again when the lockfile changes', async () => {
  const { root, setUp, changes } = clone({});
  expect(await setUp()).toMatchObject({ exitCode: 0, stderr: expect.stringContaining('git and bubblewrap') });
  expect(await setUp()).toMatchObject({ exitCode: 0, stdout: '', stderr: '' });
  expect(changes()).toEqual(['npm ci', 'apt-get install']);

  writeFileSync(join(root, 'package-lock.json'), lock('2.0.0'));
  expect(await setUp()).toMatchObject({ exitCode: 0 });
  expect(changes()).toEqual(['npm ci', 'apt-get install', 'npm ci']);
});

test('Chromium comes only for the tests and the browser demo, and PostgreSQL only for the tests, with no cluster', async () => {
  const noting = (name) => `#!/bin/bash\necho "${name} $*" >>"\${0%/*}/changes"`;
  const programs = { npm: NPM, ...Object.fromEntries(['sh', 'rm', 'apt-get'].map((name) => [name, noting(name)])) };
  const { setUp, changes } = clone({ ...READY, programs });
  await setUp({}, 'board');
  await setUp({}, 'browser');
  await setUp({}, 'test');
  expect(changes()).toEqual([
    'npm ci',
    expect.stringMatching(/^apt-get install .*--no-install-recommends .* chromium$/),
    expect.stringMatching(/^sh .*create_main_cluster = false.*orchestrate.conf$/),
    expect.stringMatching(/^apt-get install .* chromium postgresql$/),
    expect.stringMatching(/^rm .*orchestrate.conf$/),
  ]);

  const furnished = clone({ ...READY, programs: { ...programs, 'google-chrome': '' } });
  expect(await furnished.setUp({ POSTGRES: 'found' }, 'test')).toMatchObject({ exitCode: 0 });
  expect(furnished.changes()).toEqual(['npm ci']);
});

test("AppArmor's block is lifted on a hosted runner, and left to its owner anywhere else", async () => {
  const { setUp, changes } = clone({ ...READY, faults: ['blocked'] });
  expect(await setUp()).toMatchObject({ exitCode: 2, stderr: expect.stringContaining(`sudo ${LIFT}`) });
  expect(changes()).toEqual(['npm ci']);
  expect(await setUp({ RUNNER_ENVIRONMENT: 'github-hosted' })).toMatchObject({ exitCode: 0 });
  expect(changes()).toEqual(['npm ci', LIFT]);
});

test.each([
  ['may not install', { faults: ['denied'] }, {}, 'sudo apt-get install -y git bubblewrap'],
  ['has no npm', { ...READY, programs: {} }, {}, 'npm ci'],
  ['may not run install scripts', READY, { npm_config_ignore_scripts: 'true' }, 'npm rebuild node esbuild'],
])('where it %s, it prints the line to run', async (_why, state, env, line) => {
  expect(await clone(state).setUp(env)).toMatchObject({ exitCode: 2, stderr: expect.stringContaining(`\n  ${line}`) });
});

test('on another system it says that Linux is needed, and installs nothing', async () => {
  const { setUp, changes } = clone({});
  const preload = folderWith({ 'mac.cjs': "Object.defineProperty(process, 'platform', { value: 'darwin' })" });
  expect(await setUp({ NODE_OPTIONS: `--require ${preload}/mac.cjs` })).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining('needs Linux'),
  });
  expect(changes()).toEqual([]);
});
