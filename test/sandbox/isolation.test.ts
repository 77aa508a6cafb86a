import { existsSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith, sandboxed, setEnv } from './kit.ts';

test("the worker's variables and processes are out of sight", async () => {
  setEnv({ MODEL_KEY: 'parent-secret' });
  const { output } = await sandboxed();
  const seen = await output('env; cat /proc/[0-9]*/environ /proc/[0-9]*/cmdline');
  expect(seen).toContain('CI=true');
  expect(seen).not.toContain('parent-secret');
  expect(await output('echo /proc/[0-9]*')).toBe('/proc/1 /proc/2\n');
});

test("files in the worker's home, in the runner's folders and beside the working copy cannot be read", async () => {
  const host = folderWith({ 'home/.netrc': 'secret', 'temp/output': 'secret' });
  setEnv({ HOME: join(host, 'home'), RUNNER_TEMP: join(host, 'temp') });
  const { output, root } = await sandboxed({ files: { 'result.json': 'secret', 'work/own': 'mine\n' } });
  const paths = `${host}/home/.netrc ${host}/temp/output ${root}/result.json ../result.json link /proc/1/root${root}/*`;
  expect(await output(`ln -s ${root}/result.json link; cat own ${paths} 2>/dev/null`)).toBe('mine\n');
});

test("the host's sockets, logins and password hashes are not there", async () => {
  const { output } = await sandboxed();
  const paths = '/var/run /sys /etc/{shadow,ssh,ssl/private,sudoers,npmrc,gitconfig,pip.conf} /usr{,/local}/etc/*';
  expect(await output(`ls -d ${paths} 2>/dev/null; ls /run`)).toBe('script\nstdin\n');
});

test("a command has no capabilities, cannot gain any, and may not write the kernel's settings", async () => {
  const { output } = await sandboxed();
  expect(await output('grep -E "CapEff|CapBnd|NoNewPrivs" /proc/self/status; find /proc/sys/vm -writable')).toBe(
    'CapEff:\t0000000000000000\nCapBnd:\t0000000000000000\nNoNewPrivs:\t1\n',
  );
});

test('writes land in the working copy and nowhere else, by symlink either', async () => {
  const outside = folderWith({ file: 'before' });
  const { run, output, dir, root } = await sandboxed();
  symlinkSync(outside, join(dir, 'link'));
  const script = `for file in link/file link/new ${outside}/file ../new ${root}/new own; do echo after >$file; done`;
  await run(script);
  await run(script, { visible: [outside] });
  expect(readFileSync(join(dir, 'own'), 'utf8')).toBe('after\n');
  expect(readFileSync(join(outside, 'file'), 'utf8')).toBe('before');
  expect(readdirSync(outside)).toEqual(['file']);
  expect(existsSync(join(root, 'new'))).toBe(false);
  expect(await output('find / /usr /usr/bin /etc /etc/passwd /run -maxdepth 0 -writable')).toBe('');
});

test('a read-only working copy and a visible folder can be read and not changed', async () => {
  const shown = folderWith({ note: 'shown\n' });
  const { output, dir } = await sandboxed({ files: { 'work/file': 'before\n' } });
  const script = `exec 2>/dev/null; echo after >file; touch new; rm file ${shown}/note; cat file ${shown}/note`;
  expect(await output(script, { readOnly: true, visible: [shown] })).toBe('before\nshown\n');
  expect(readdirSync(dir)).toEqual(['file']);
});

test('toolchains under the home folder run, without the logins beside them', async () => {
  const prints = (file) => `#!/bin/sh\ncat "$(dirname "$(readlink -f "$0")")/${file}"`;
  const home = folderWith({
    '.cargo/bin/cargo': '#!/bin/sh\ncat "$RUSTUP_HOME/toolchains/name"',
    '.cargo/credentials.toml': 'secret',
    '.rustup/toolchains/name': 'cargo\n',
    '.nvm/v1/bin/versioned': prints('../lib/name'),
    '.nvm/v1/lib/name': 'versioned\n',
    '.nvm/v1/etc/npmrc': 'secret',
    '.local/bin/.keep': '',
    '.local/share/pipx/tool/bin/linked': prints('../lib/name'),
    '.local/share/pipx/tool/lib/name': 'linked\n',
    '.local/share/keyrings/login': 'secret',
    'project/node_modules/.bin/packaged': prints('../package/name'),
    'project/node_modules/package/name': 'packaged\n',
    'project/.env': 'secret',
    'bin/personal': '#!/bin/sh\necho personal',
    'lib/notes': 'secret',
    '.netrc': 'secret',
  });
  symlinkSync(join(home, '.local/share/pipx/tool/bin/linked'), join(home, '.local/bin/linked'));
  symlinkSync(join(home, '.netrc'), join(home, 'bin/not-a-program'));
  symlinkSync(home, join(home, 'alias'));
  const folders = ['.cargo/bin', '.nvm/v1/bin', '.local/bin', 'project/node_modules/.bin', 'bin', '', '..', 'alias'];
  const PATH = [...folders.map((folder) => join(home, folder)), '.', process.env.PATH].join(':');
  setEnv({ HOME: home, RUSTUP_HOME: undefined, PATH });

  const { output } = await sandboxed();
  expect(await output('cargo; versioned; linked; packaged; personal')).toBe(
    'cargo\nversioned\nlinked\npackaged\npersonal\n',
  );
  expect(await output(`grep -Rls secret ${home}; find ${home} -type f -writable`)).toBe('');
});

test("version managers' shims find their installations and the user's default versions, and no more", async () => {
  const home = folderWith({
    '.volta/bin/by-volta': '#!/bin/sh\ncat "$VOLTA_HOME/layout.v4" "$VOLTA_HOME/tools/image/name"',
    '.volta/layout.v4': '',
    '.volta/tools/image/name': 'volta\n',
    '.volta/hooks.json': 'secret',
    '.asdf/shims/by-asdf': '#!/bin/sh\ncat "$ASDF_DATA_DIR/installs/$(tr " " / < ~/.tool-versions)"',
    '.asdf/installs/tool/1': 'asdf\n',
    '.tool-versions': 'tool 1',
    '.local/share/mise/shims/by-mise':
      '#!/bin/sh\ncd "$MISE_DATA_DIR/installs" && cat $(sed -n "s/ = .*//p" "$MISE_GLOBAL_CONFIG_FILE")',
    '.local/share/mise/installs/tool': 'mise\n',
    '.config/mise/config.toml': '[tools]\ntool = "1"\n[env]\nKEY = "secret"',
    '.pyenv/shims/by-pyenv': '#!/bin/sh\ncat "$(dirname "$0")/../versions/$PYENV_VERSION"',
    '.pyenv/versions/3': 'pyenv\n',
    '.fnm/v1/bin/by-fnm': '#!/bin/sh\ncat "$(dirname "$0")/../lib/name"',
    '.fnm/v1/lib/name': 'fnm\n',
    'brew/bin/by-brew': '#!/bin/sh\ncd "$(dirname "$0")/.." && cat Cellar/name etc/ca-certificates/cert.pem',
    'brew/Cellar/name': 'brew\n',
    'brew/etc/ca-certificates/cert.pem': '',
    'brew/etc/my.cnf': 'secret',
    'nix/store/profile/bin/by-nix': '#!/bin/sh\ncat "$(dirname "$(readlink -f "$0")")/../../library/name"',
    'nix/store/library/name': 'nix\n',
  });
  symlinkSync(join(home, '.fnm/v1'), join(home, 'multishell'));
  symlinkSync(join(home, 'nix/store/profile'), join(home, '.nix-profile'));
  const shims = ['.asdf', '.local/share/mise', '.pyenv'].map((root) => `${home}/${root}/shims`);
  const bins = ['.volta', 'multishell', 'brew', '.nix-profile'].map((root) => `${home}/${root}/bin`);
  const unset = ['VOLTA_HOME', 'ASDF_DATA_DIR', 'MISE_DATA_DIR', 'XDG_DATA_HOME', 'XDG_CONFIG_HOME'];
  setEnv(Object.fromEntries(unset.map((name) => [name, undefined])));
  setEnv({ HOME: home, PYENV_VERSION: '3', PATH: [...shims, ...bins, process.env.PATH].join(':') });

  const { output } = await sandboxed();
  const names = ['volta', 'asdf', 'mise', 'pyenv', 'fnm', 'brew', 'nix'];
  expect(await output(names.map((name) => `by-${name}`).join('; '))).toBe(`${names.join('\n')}\n`);
  expect(await output(`grep -Rls secret ${home} ~ "$MISE_GLOBAL_CONFIG_FILE"`)).toBe('');
});

test("folders on PATH in the user's repository are left out, by a link either", async () => {
  const programs = ['node_modules/.bin/tool', '.venv/bin/tool', 'bin/tool'];
  const root = folderWith({
    'bin/.keep': '',
    ...Object.fromEntries(programs.map((path) => [`repo/${path}`, '#!/bin/sh'])),
  });
  symlinkSync(join(root, 'repo/bin/tool'), join(root, 'bin/tool'));
  symlinkSync(join(root, 'repo'), join(root, 'alias'));
  const folders = ['repo/node_modules/.bin', 'alias/.venv/bin', 'repo/bin', 'repo', '', 'bin'];
  setEnv({ PATH: [...folders.map((folder) => join(root, folder)), process.env.PATH].join(':') });
  const { output } = await sandboxed({ hidden: [join(root, 'alias')] });
  expect(await output(`command -v tool; ls ${root}`)).toBe('bin\n');
});

test("a command may not write to a folder from which the worker's own programs come", async () => {
  const { run, dir } = await sandboxed();
  setEnv({ PATH: `${dir}/node_modules/.bin:${process.env.PATH}` });
  await expect(run('true')).rejects.toThrow(/could replace the worker's programs.*off PATH/);
  expect(await run('true', { readOnly: true })).toMatchObject({ exitCode: 0 });
});

test("the host's CA bundle comes along, without its neighbours", async () => {
  const folder = folderWith({ 'ca.pem': 'certificate\n', 'ca.key': 'secret' });
  setEnv({ SSL_CERT_FILE: join(folder, 'ca.pem') });
  const { output } = await sandboxed();
  expect(await output(`cat "$SSL_CERT_FILE" ${folder}/ca.key 2>/dev/null`)).toBe('certificate\n');
});
