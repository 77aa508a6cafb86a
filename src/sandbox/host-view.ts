import { existsSync, globSync, lstatSync, readlinkSync, realpathSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { USER } from './isolation.ts';
import { WORKSPACE } from './sandbox.ts';

const SYSTEM = ['/usr', '/bin', '/sbin', '/lib', '/lib32', '/lib64', '/libx32'];

/** What programs need from /etc. The rest holds keys, password hashes and package managers' logins. */
const SETTINGS = [
  ...['alternatives', 'ld.so.cache', 'os-release', 'localtime', 'protocols', 'services', 'mime.types', 'fonts'],
  ...['ssl/certs', 'ssl/openssl.cnf', 'pki/ca-trust', 'pki/tls/certs', 'ca-certificates/extracted', 'crypto-policies'],
  ...['java-*', 'maven/m2.conf', 'maven/logging', 'php'],
].map((pattern) => `/etc/${pattern}`);

/** No toolchain is taken from these: they hold the host's sockets and settings, or the sandbox has its own. */
const RESERVED = ['/run', '/proc', '/sys', '/dev', '/etc', WORKSPACE, USER.home];

/** Both paths must be normalized. */
export function isWithin(path: string, folder: string): boolean {
  return path === folder || path.startsWith(folder.endsWith('/') ? folder : `${folder}/`);
}

/** The parts of the host that every command sees, read-only and at their own paths. */
export class HostView {
  readonly #system = [...SYSTEM.filter((path) => existsSync(path)), ...globSync(SETTINGS)];
  readonly #added = new Set<string>();
  /** Folders that are never shown whole, though a toolchain inside one may be. */
  readonly #private: string[];
  readonly #masked: string[];

  constructor(scratch: string) {
    const { RUNNER_TEMP, RUNNER_WORKSPACE, GITHUB_WORKSPACE } = process.env;
    const runner = RUNNER_TEMP && resolve(RUNNER_TEMP, '../..');
    this.#private = [
      ...[homedir(), tmpdir(), scratch, RUNNER_TEMP, RUNNER_WORKSPACE, GITHUB_WORKSPACE],
      runner && existsSync(join(runner, '.runner')) ? runner : undefined,
      ...['/tmp', '/var', '/opt', '/home', '/root', '/usr/etc', '/usr/local/etc'],
    ].flatMap((folder) => (folder && existsSync(folder) ? [realpathSync(folder)] : []));
    this.#masked = outermost(this.#private.filter((folder) => folder.startsWith('/usr/')));
  }

  shows(path: string): boolean {
    const under = (folders: Iterable<string>) => [...folders].some((folder) => isWithin(path, folder));
    return under(this.#added) || (under(this.#system) && !under(this.#masked));
  }

  /** Shows a toolchain's file or folder, unless it is missing or something private would come with it. */
  add(path: string): void {
    if (!existsSync(path)) return;
    const names = [path, realpathSync.native(path)];
    if (names.some((name) => this.#private.some((folder) => isWithin(folder, name)))) return;
    if (names.some((name) => RESERVED.some((folder) => isWithin(name, folder)))) return;
    for (const name of names) if (!this.shows(name)) this.#added.add(name);
  }

  /** As bubblewrap's arguments. */
  mounts(): string[] {
    const isLink = (path: string) => SYSTEM.includes(path) && lstatSync(path).isSymbolicLink();
    return [
      ...this.#system.flatMap((path) => (isLink(path) ? ['--symlink', readlinkSync(path), path] : readOnly(path))),
      ...this.#masked.flatMap((folder) => ['--tmpfs', folder]),
      ...outermost([...this.#added]).flatMap(readOnly),
      ...this.#masked.flatMap((folder) => ['--remount-ro', folder]),
    ];
  }
}

function readOnly(path: string): string[] {
  return ['--ro-bind-try', path, path];
}

function outermost(paths: string[]): string[] {
  return [...new Set(paths)].filter((path) => !paths.some((other) => other !== path && isWithin(path, other)));
}
