import { lstatSync, readlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Confinement, Mechanism, Site } from './confinement.ts';
import { Environment } from './environment.ts';
import { HostView, isWithin, matching } from './host-view.ts';
import { ISOLATION, USER, unavailable } from './isolation.ts';
import { openNetwork, PROXY } from './network.ts';
import { runConfined } from './process.ts';
import { locate } from './programs.ts';
import { type Command, WORKSPACE } from './sandbox.ts';

const INSIDE = { dir: WORKSPACE, home: USER.home };

const SYSTEM = ['/usr', '/bin', '/sbin', '/lib', '/lib32', '/lib64', '/libx32'];

/** What programs need from /etc. The rest holds keys, password hashes and package managers' logins. */
const SETTINGS = [
  ...['alternatives', 'ld.so.cache', 'os-release', 'localtime', 'protocols', 'services', 'mime.types', 'fonts'],
  ...['ssl/certs', 'ssl/openssl.cnf', 'pki/ca-trust', 'pki/tls/certs', 'ca-certificates/extracted', 'crypto-policies'],
  ...['maven/m2.conf', 'maven/logging', 'php', 'static/ssl/certs'],
].map((name) => `/etc/${name}`);

const IDENTITY = {
  passwd: `${USER.name}:x:${USER.id}:${USER.id}::${USER.home}:/bin/bash\n`,
  group: `${USER.name}:x:${USER.id}:\n`,
  hosts: `127.0.0.1 localhost ${USER.name}\n::1 localhost\n`,
  'nsswitch.conf': 'passwd: files\ngroup: files\nhosts: files\n',
};

/** Linux: each command has its own files, processes and network. */
export const bubblewrap: Mechanism = { open, unavailable };

async function layOut(site: Site) {
  const view = new HostView([...SYSTEM, ...SETTINGS, ...matching('/etc', 'java-*')], site);
  const environment = new Environment(view, site);
  const mounts = ['--tmpfs', '/tmp', '--tmpfs', '/var/tmp', ...viewMounts(view)];
  for (const [name, content] of Object.entries(IDENTITY)) {
    writeFileSync(join(site.folder, name), content);
    mounts.push('--ro-bind', join(site.folder, name), `/etc/${name}`);
  }
  return { environment, mounts };
}

async function open(site: Site): Promise<Confinement> {
  // The first network starts in a process of its own meanwhile.
  const [first, { environment, mounts }] = await Promise.all([openNetwork(site), layOut(site)]);
  const variables = { ...environment.variables(PROXY), HOME: USER.home, USER: USER.name, TMPDIR: '/tmp' };
  const idle = [first];

  return {
    inside: () => INSIDE,
    async run(command, stopping, pipes) {
      const bwrap = [locate('bwrap'), ...ISOLATION, ...mounts, ...ownArguments(command, variables)];
      await environment.furnish(command.home);
      const network = idle.pop() ?? (await openNetwork(site));
      try {
        const finished = await runConfined([...network.enter, ...bwrap], command, stopping, pipes);
        return { ...finished, refusals: network.reset() };
      } finally {
        idle.push(network);
      }
    },
    close() {
      for (const network of idle.splice(0)) network.close();
    },
  };
}

function viewMounts({ system, masked, added }: HostView): string[] {
  const readOnly = (path: string) => ['--ro-bind-try', path, path];
  const isLink = (path: string) => SYSTEM.includes(path) && lstatSync(path).isSymbolicLink();
  return [
    ...system.flatMap((path) => (isLink(path) ? ['--symlink', readlinkSync(path), path] : readOnly(path))),
    ...masked.flatMap((folder) => ['--tmpfs', folder]),
    ...added.flatMap(readOnly),
    ...masked.flatMap((folder) => ['--remount-ro', folder]),
  ];
}

function ownArguments(command: Command, variables: Record<string, string>): string[] {
  const visible = (command.visible ?? []).map((path) => resolve(path));
  const covered = visible.find((path) => Object.values(INSIDE).some((own) => isWithin(path, own)));
  if (covered) throw new Error(`The sandbox has its own folder at ${covered}. Move the host's to another path.`);
  return [
    ...visible.flatMap((path) => ['--ro-bind', path, path]),
    // Nothing is mounted inside these two, where a link left by an earlier command could steer it.
    ...['--bind', resolve(command.home), INSIDE.home],
    ...[command.readOnly ? '--ro-bind' : '--bind', resolve(command.dir), INSIDE.dir],
    ...['--chdir', INSIDE.dir, '--clearenv'],
    ...Object.entries({ ...variables, ...command.env }).flatMap((pair) => ['--setenv', ...pair]),
  ];
}
