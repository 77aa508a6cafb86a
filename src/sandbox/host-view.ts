import { existsSync, readdirSync, realpathSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import picomatch from 'picomatch';
import { USER } from './isolation.ts';
import { WORKSPACE } from './sandbox.ts';

/** No toolchain is taken from these: they hold the host's sockets and settings, or the sandbox has its own. */
const RESERVED = ['/run', '/proc', '/sys', '/dev', '/etc', '/private/etc', WORKSPACE, USER.home];

/** Both paths must be normalized. */
export function isWithin(path: string, folder: string): boolean {
  return path === folder || path.startsWith(folder.endsWith('/') ? folder : `${folder}/`);
}

/** What a path below `folder` stands for. One with a `*` must be a single name. */
export function matching(folder: string, pattern: string): string[] {
  if (!pattern.includes('*')) return [join(folder, pattern)];
  const names = existsSync(folder) ? readdirSync(folder) : [];
  return names.filter((name) => picomatch.isMatch(name, pattern)).map((name) => join(folder, name));
}

/** The parts of the host that every command sees, read-only and at their own paths. */
export class HostView {
  readonly system: string[];
  /** Private folders inside the system's. */
  readonly masked: string[];
  readonly #added = new Set<string>();
  /** Folders that are never shown whole, though a toolchain inside one may be. */
  readonly #private: string[];
  /** Folders of which nothing is shown. */
  readonly #barred: string[];

  constructor(system: string[], { scratch, hidden }: { scratch: string; hidden: string[] }) {
    const { RUNNER_TEMP, RUNNER_WORKSPACE, GITHUB_WORKSPACE } = process.env;
    const runner = RUNNER_TEMP && resolve(RUNNER_TEMP, '../..');
    this.system = system.filter((path) => existsSync(path));
    this.#barred = [...RESERVED, ...realPaths(hidden)];
    this.#private = realPaths([
      ...[homedir(), tmpdir(), scratch, ...hidden, RUNNER_TEMP, RUNNER_WORKSPACE, GITHUB_WORKSPACE],
      runner && existsSync(join(runner, '.runner')) ? runner : undefined,
      ...['/tmp', '/var', '/opt', '/home', '/root', '/usr/etc', '/usr/local/etc', '/usr/local/var'],
    ]);
    this.masked = outermost(this.#private.filter((folder) => folder.startsWith('/usr/')));
  }

  get added(): string[] {
    return outermost([...this.#added]);
  }

  shows(path: string): boolean {
    const under = (folders: Iterable<string>) => [...folders].some((folder) => isWithin(path, folder));
    return under(this.#added) || (under(this.system) && !under(this.masked));
  }

  /** Shows a toolchain's file or folder, unless it is missing or something private would come with it. */
  add(path: string): boolean {
    if (!existsSync(path)) return false;
    const names = [path, realpathSync.native(path)];
    if (names.some((name) => this.#private.some((folder) => isWithin(folder, name)))) return false;
    if (names.some((name) => this.#barred.some((folder) => isWithin(name, folder)))) return false;
    for (const name of names) if (!this.shows(name)) this.#added.add(name);
    return true;
  }

  /** Shows a file that the sandbox itself wrote. */
  addOwn(path: string): string {
    this.#added.add(path);
    return path;
  }
}

export function realPaths(paths: (string | undefined)[]): string[] {
  return paths.flatMap((path) => (path && existsSync(path) ? [realpathSync.native(path)] : []));
}

function outermost(paths: string[]): string[] {
  return [...new Set(paths)].filter((path) => !paths.some((other) => other !== path && isWithin(path, other)));
}
