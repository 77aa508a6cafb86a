import { randomBytes, randomUUID } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { execa } from 'execa';
import * as fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { openSandbox } from '../../src/sandbox/open.ts';
import { BoundedOutput } from '../../src/sandbox/output.ts';
import { SandboxUnavailable } from '../../src/sandbox/sandbox.ts';
import { eventually, folderWith, PROJECT, processesNamed, sandboxed, setEnv } from './kit.ts';

/** Starts a process that leaves the session and ignores signals, and waits until it runs. */
const daemon = (name) =>
  `setsid bash -c 'trap "" TERM HUP; touch /tmp/up; exec -a ${name} tail -f /dev/null' &
   until [ -e /tmp/up ]; do sleep 0.01; done`;

test('a command gives its exit code and both streams in the order written', async () => {
  const { run } = await sandboxed();
  expect(await run('pwd; echo two >&2; echo three >/dev/stdout; echo four >/dev/stderr; exit 3')).toEqual({
    exitCode: 3,
    timedOut: false,
    output: '/workspace\ntwo\nthree\nfour\n',
  });
});

test('a script of two megabytes runs, with binary input beside it', async () => {
  const { run, dir } = await sandboxed();
  const stdin = randomBytes(3_000_000);
  const { output } = await run(`text=${'x'.repeat(2_000_000)}; cat /dev/stdin >copy; echo \${#text}`, { stdin });
  expect(output).toBe('2000000\n');
  expect(readFileSync(join(dir, 'copy')).equals(stdin)).toBe(true);
});

test('a command without input does not wait for any', async () => {
  const { output } = await sandboxed();
  expect(await output('cat; echo done')).toBe('done\n');
});

test('variables arrive as text', async () => {
  const { output } = await sandboxed();
  const value = '--bind / / $(echo no) "\n\'';
  expect(await output('printf %s "$CI $VALUE"', { env: { VALUE: value } })).toBe(`true ${value}`);
});

test('the home folder lasts from one command to the next, and /tmp does not', async () => {
  const { run, output, home } = await sandboxed();
  await run('echo kept >~/cache; touch /tmp/left');
  expect(await output('cat ~/cache; ls -A /tmp | grep left')).toBe('kept\n');
  expect(readdirSync(home)).toEqual(['cache']);
});

test('node, npm, git and tar work', async () => {
  const manifest = { scripts: { test: 'node -p "os.userInfo().homedir === process.env.HOME"' } };
  const { run } = await sandboxed({ files: { 'work/package.json': JSON.stringify(manifest) } });
  const finished = await run(`set -e
    npm test --silent
    git init -q -b main && git add . && git -c user.name=a -c user.email=a@b commit -qm first && git log --format=%s
    tar --owner=4321 -cf - package.json | tar -C /tmp -xvf -`);
  expect(finished).toMatchObject({ exitCode: 0, output: 'true\nfirst\npackage.json\n' });
});

test('more output than a string can hold keeps its start and end, and says how much is missing', async () => {
  const { output } = await sandboxed();
  expect(await output('printf start; head -c 600000000 /dev/zero; printf final', { maxOutputBytes: 10 })).toBe(
    'start\n[600000000 bytes of output left out]\nfinal',
  );
});

test('what is kept does not depend on how the output was chunked', async () => {
  await fc.assert(
    fc.property(fc.array(fc.string()), fc.nat(40), (chunks, half) => {
      const bounded = new BoundedOutput(2 * half);
      for (const chunk of chunks) bounded.add(Buffer.from(chunk));
      const all = chunks.join('');
      const cut = all.length - 2 * half;
      expect(bounded.text()).toBe(
        cut > 0 ? `${all.slice(0, half)}\n[${cut} bytes of output left out]\n${all.slice(half + cut)}` : all,
      );
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('a background process neither holds the command open nor outlives it', async () => {
  const { run, dir } = await sandboxed();
  const name = randomUUID();
  const finished = run(`${daemon(name)}; until [ -e go ]; do sleep 0.01; done`);
  await eventually(() => expect(processesNamed(name)).toBe(1));
  await execa('touch', [join(dir, 'go')]);
  expect(await finished).toMatchObject({ exitCode: 0, timedOut: false });
  expect(processesNamed(name)).toBe(0);
});

test.each([0, 0.5])('a timeout of %s seconds kills everything', async (timeoutSeconds) => {
  const { run } = await sandboxed();
  const name = randomUUID();
  expect(await run(`${daemon(name)}; trap '' TERM; sleep 1000`, { timeoutSeconds })).toMatchObject({
    exitCode: null,
    timedOut: true,
  });
  expect(processesNamed(name)).toBe(0);
});

test('closing kills what runs, keeps its output, refuses more and leaves no files', async () => {
  const { sandbox, run, scratch } = await sandboxed();
  const name = randomUUID();
  const finished = run(`echo begun; ${daemon(name)}; sleep 1000`);
  await eventually(() => expect(processesNamed(name)).toBe(1));
  await sandbox.close();
  expect(processesNamed(name)).toBe(0);
  expect(await finished).toEqual({ exitCode: null, timedOut: false, output: 'begun\n' });
  await expect(run('true')).rejects.toThrow('The sandbox is closed.');
  expect(readdirSync(scratch)).toEqual([]);
});

test('a bundled worker passes on no open file, and takes its commands along when it is killed', async () => {
  const name = randomUUID();
  const root = folderWith({ 'work/.keep': '', 'open-file': 'secret' });
  const command = {
    script: `ls -l /proc/[0-9]*/fd >open; ${daemon(name)}; sleep 1000`,
    ...{ dir: 'work', home: 'home', timeoutSeconds: 1000, maxOutputBytes: 1000 },
  };
  const contents = `import { openSandbox } from './src/sandbox/open.ts';
    await (await openSandbox({ scratch: 'scratch', hosts: [] })).run(${JSON.stringify(command)});`;
  buildSync({
    ...{ stdin: { contents, resolveDir: PROJECT }, outfile: join(root, 'worker.mjs') },
    ...{ bundle: true, minify: true, platform: 'node', format: 'esm' },
    banner: { js: "import { createRequire } from 'node:module'; const require = createRequire(import.meta.url);" },
  });
  const worker = execa({
    cwd: root,
    reject: false,
  })`bash -c ${'exec "$0" worker.mjs 200<open-file'} ${process.execPath}`;
  onTestFinished(() => void worker.kill('SIGKILL'));
  await eventually(() => expect(processesNamed(name)).toBe(1));
  expect(readFileSync(join(root, 'work/open'), 'utf8')).toContain('/dev/null');
  expect(readFileSync(join(root, 'work/open'), 'utf8')).not.toContain('open-file');
  worker.kill('SIGKILL');
  await eventually(() => expect(processesNamed(name)).toBe(0));
});

test('a sandbox that fails to start is an error, never a failed command', async () => {
  const { run, root } = await sandboxed();
  await expect(run('true', { dir: join(root, 'missing') })).rejects.toThrow(/did not start.*missing/);
  expect(existsSync(join(root, 'missing'))).toBe(false);
});

test.each([
  ['missing', {}, 'is not on PATH'],
  ['broken', { bwrap: '#!/bin/sh\necho "bwrap: no namespaces" >&2; exit 1', nsenter: '#!/bin/sh' }, 'no namespaces'],
])('with bubblewrap %s there is no sandbox, and the error says how to get one', async (_state, programs, cause) => {
  setEnv({ PATH: folderWith(programs) });
  const error = await openSandbox({ scratch: folderWith(), hosts: [] }).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(SandboxUnavailable);
  expect(error.message).toContain(cause);
  expect(error.message).toContain('sudo apt-get install -y bubblewrap');
});
