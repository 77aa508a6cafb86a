// A script stands in for sandbox-exec and confines nothing. These tests show what macOS is asked, not what it does.
import { randomUUID } from 'node:crypto';
import { existsSync, readFileSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { SandboxUnavailable } from '../../src/sandbox/sandbox.ts';
import { eventually, folderWith, processesNamed, sandboxed, serve, setEnv } from './kit.ts';

const NETSTAT = `#!/bin/sh
echo 'Proto Recv-Q Send-Q  Local Address          Foreign Address        (state)
tcp4       0      0  127.0.0.1.5432         *.*                    LISTEN
tcp6       0      0  ::1.9222               *.*                    LISTEN
tcp46      0      0  *.6379                 *.*                    LISTEN
tcp4       0      0  127.0.0.1.50000        127.0.0.1.5432         ESTABLISHED'`;

function pretend(platform) {
  const real = process.platform;
  Object.defineProperty(process, 'platform', { value: platform });
  onTestFinished(() => void Object.defineProperty(process, 'platform', { value: real }));
}

function mac(exec = 'cp "$2" "$(dirname "$0")/profile"; shift 2; exec "$@"') {
  const bin = folderWith({ 'sandbox-exec': `#!/bin/sh\n[ "$1" = -f ] || exit 64\n${exec}`, netstat: NETSTAT });
  setEnv({ PATH: `${bin}:${process.env.PATH}`, MODEL_KEY: 'secret' });
  pretend('darwin');
  const profile = () => readFileSync(join(bin, 'profile'), 'utf8');
  const rules = (head) =>
    profile()
      .split(/^(?=\()/m)
      .filter((rule) => rule.startsWith(`(${head}\n`));
  /** The strings in the rules that start so. */
  const named = (head) =>
    [
      ...rules(head)
        .join('')
        .matchAll(/"(?:[^"\\]|\\.)*"/g),
    ].map(([one]) => JSON.parse(one));
  return { bin, profile, named };
}

test('the profile denies by default, and grants real paths, the toolchains and only the listed local services', async () => {
  const { bin, profile, named } = mac();
  const { sandbox, output, root, home, scratch } = await sandboxed({
    hosts: ['127.0.0.1:6379'],
    files: { 'real/a "b" \\c)/file': '', 'shown/file': '' },
  });
  symlinkSync(join(root, 'real'), join(root, 'link'));
  const [dir, real] = ['link', 'real'].map((name) => join(root, name, 'a "b" \\c)'));
  const [cwd, ownHome, temp, key] = (await output('pwd; printenv HOME TMPDIR MODEL_KEY', { dir })).split('\n');

  expect([cwd, ownHome, key]).toEqual([real, home, '']);
  expect(sandbox.inside({ dir, home })).toEqual({ dir: real, home });
  expect(existsSync(dirname(temp))).toBe(false);
  expect(profile()).toMatch(/^\(version 1\)\n\(deny default\)\n/);
  expect(profile()).not.toMatch(/^\(allow (file|network|mach|sysctl)[^(]*\)/m);
  expect(named('allow file-write*')).toEqual([home, temp, real]);
  expect(named('deny file-write-unlink')).toEqual([home, temp, real]);
  expect(named('deny network-outbound')).toEqual(['localhost:5432', 'localhost:9222']);
  expect(named('allow file-read*')).toEqual(expect.arrayContaining(['/usr', bin, real]));
  for (const folder of [root, scratch, process.env.HOME]) expect(named('allow file-read*')).not.toContain(folder);

  await output('true', { dir, readOnly: true, visible: [join(root, 'shown')] });
  expect(named('allow file-write*')).toEqual([home, expect.not.stringContaining(temp)]);
  expect(named('allow file-read*')).toEqual(expect.arrayContaining([real, join(root, 'shown')]));
});

test('a command gets its input and the proxy, and its process group ends with it', async () => {
  mac();
  const [listed, other] = [await serve(), await serve()];
  const { sandbox, run, dir, home } = await sandboxed({ hosts: [listed.address] });
  const name = randomUUID();
  const leaveBehind = `(exec -a ${name} sleep 1000) &`;
  expect(await run(`${leaveBehind} cat; echo "$WORD$#" >&2; exit 3`, { stdin: 'in ', env: { WORD: '$x' } })).toEqual({
    exitCode: 3,
    timedOut: false,
    output: 'in $x0\n',
  });
  expect(await run(`${leaveBehind} wait`, { timeoutSeconds: 0.1 })).toMatchObject({ exitCode: null, timedOut: true });
  const fetched = await run(`curl -fs --noproxy '' ${listed.address} ${other.address}`);
  expect(fetched.output).toMatch(/^hello\n\[The sandbox may not reach 127/);

  const place = { dir, home, timeoutSeconds: Infinity, maxOutputBytes: 100 };
  const started = sandbox.start({ ...place, script: 'echo note >&2; tr a-z A-Z' });
  started.stdin.end('talk');
  expect(await text(started.stdout)).toBe('TALK');
  expect(await started.finished).toMatchObject({ exitCode: 0, output: 'note\n' });
  await eventually(() => expect(processesNamed(name)).toBe(0));
});

test('commands have a PORT each, and checks take turns, across sandboxes', async () => {
  mac();
  const [one, two] = [await sandboxed(), await sandboxed()];
  const script = `mkdir ${one.root}/port && sleep 0.2 && rmdir ${one.root}/port && echo $PORT`;
  const outputs = await Promise.all([one, two].map(({ output }) => output(script, { alone: true })));
  expect(outputs).toEqual([expect.stringMatching(/^\d+\n$/), expect.stringMatching(/^\d+\n$/)]);
});

test.each([
  [
    'a sandbox-exec that refuses',
    () => mac('echo "sandbox_apply: not permitted" >&2; exit 71'),
    /not permitted.*plain/s,
  ],
  ['another platform', () => pretend('win32'), /none for win32.*WSL 2/],
])('with %s there is no sandbox', async (_what, arrange, words) => {
  arrange();
  const error = await sandboxed().catch((thrown) => thrown);
  expect(error).toBeInstanceOf(SandboxUnavailable);
  expect(error.message).toMatch(words);
});
