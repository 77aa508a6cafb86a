import { cpSync, existsSync, lstatSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { execa } from 'execa';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { call, note } from '../kit/story.ts';
import { ROOT, sampleRepository } from '../kit/world.ts';
import { laptop } from '../local/kit.ts';
import { startGitHub } from '../stand-ins/github/index.ts';
import { NODE_20 } from './programs.ts';

const scratch = mkdtempSync(join(tmpdir(), 'install-'));
const sources = { 'a tarball': '', 'a git URL': `git+file://${scratch}/source` };
const NODES = { 'v20.20': NODE_20, v24: dirname(process.execPath) };
const SYSTEM = process.env.PATH.split(delimiter).filter((folder) => !folder.includes('node_modules'));

// The working tree as one commit, so that both installs are of what is about to be committed.
beforeAll(async () => {
  const cwd = join(scratch, 'source');
  const { stdout } = await execa({ cwd: ROOT, lines: true })`git ls-files --cached --others --exclude-standard`;
  for (const path of stdout.filter((one) => existsSync(join(ROOT, one)))) cpSync(join(ROOT, path), join(cwd, path));
  await execa({ cwd })`git init --quiet`;
  await execa({ cwd })`git add --all`;
  await execa({ cwd })`git -c user.name=maintainer -c user.email=maintainer@example.com commit --quiet -m Release`;
  const packed = await execa({ cwd })`npm pack --silent --pack-destination ${scratch}`;
  sources['a tarball'] = join(scratch, packed.stdout);
});
afterAll(() => rmSync(scratch, { recursive: true }));

const cases = Object.keys(sources).flatMap((source) => Object.keys(NODES).map((node) => [source, node]));

test.each(cases)('installed from %s, the command works on Node %s', async (source, node) => {
  const prefix = mkdtempSync(join(scratch, 'prefix-'));
  const env = { PATH: [join(prefix, 'bin'), NODES[node], ...SYSTEM].join(delimiter) };
  const shell = execa({ cwd: prefix, env: { ...env, HOME: prefix }, extendEnv: false });
  expect((await shell`node --version`).stdout).toContain(`${node}.`);

  // Offline and with an empty cache, so that it fails if it wants any other package.
  await shell`npm install --global --offline --prefix ${prefix} ${sources[source]}`;

  const installed = join(prefix, 'lib/node_modules/orchestrate');
  expect(lstatSync(installed).isDirectory()).toBe(true);
  expect(readdirSync(installed).filter((name) => ['node_modules', 'src', 'test'].includes(name))).toEqual([]);
  const launch = (user, args, more) => user.launch(args, { program: 'orchestrate', env: { ...env, ...more } });

  const user = await laptop({ withModel: true, files: { 'greet.py': 'def greet(name):\n    return name\n' } });
  user.model.script({ role: 'worker' }, [call('symbols', { command: 'outline', path: 'greet.py' }), ...note('T1')]);
  const run = await launch(user, ['run', 'Write a note', '--yes', '--json']).exited;
  expect(run.json).toMatchObject({ status: 'complete' });
  expect(user.model.conversations[0].toolResults[0]).toContain('greet(name)');

  expect((await launch(user, ['init', '--yes']).exited).stdout).toMatch(/created .*bundle\.br/);

  const bakery = await laptop({ files: sampleRepository('bakery') });
  const validated = await launch(bakery, ['validate']).exited;
  expect([validated.status, validated.stdout]).toEqual([0, expect.stringContaining('browser')]);

  const github = await startGitHub();
  onTestFinished(() => github.close());
  const server = launch(user, ['serve'], github.createApp().settings);
  await Promise.race([server.sees('"port"'), server.exited.then(({ stderr }) => expect.fail(stderr))]);
  server.child.kill('SIGTERM');
  expect((await server.exited).status).toBe(0);
  expect(existsSync(join(installed, 'app.yml'))).toBe(true);
});
