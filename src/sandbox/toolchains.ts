import {
  accessSync,
  constants,
  existsSync,
  lstatSync,
  readdirSync,
  readlinkSync,
  realpathSync,
  statSync,
} from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, join, resolve } from 'node:path';
import { type HostView, realPaths } from './host-view.ts';
import { pathFolders } from './programs.ts';
import { showVersionManagers } from './version-managers.ts';

/** What an installation keeps beside its `bin`. Anything else there may be a login, as in ~/.cargo. */
const PARTS = ['bin', 'lib', 'lib64', 'libexec', 'include', 'share', 'pyvenv.cfg'];

/** Homebrew's programs find their certificates here. The rest of its `etc` and `var` is services' settings and data. */
const BREW_TLS = ['etc/ca-certificates', 'etc/openssl@3/cert.pem', 'etc/openssl@3/openssl.cnf'];

/** More parts, for installations known by a file or folder that they hold. */
const LAYOUTS: Record<string, string[]> = {
  'go.env': ['.'],
  'lib/jvm.cfg': ['.'],
  'jre/lib': ['jre'],
  'bin/m2.conf': ['boot', 'conf/logging'],
  'bin/kotlinc': ['build.txt'],
  'bin/asdf': ['version.txt', 'defaults'],
  shims: ['versions', 'version', 'plugins', 'pyenv.d', 'rbenv.d', 'nodenv.d'],
  Cellar: ['Cellar', 'Caskroom', 'Frameworks', 'opt', ...BREW_TLS],
};

/** A program from Nix names its libraries by their paths in the store, so it needs all of it. */
const NIX_STORE = /^.*?\/nix\/store(?=\/)/;

/** Adds the programs on PATH to the view, with what they need to run, and returns the variables that lead to them. */
export function showToolchains(view: HostView): Record<string, string> {
  const { RUNNER_TOOL_CACHE, JAVA_HOME, GOROOT } = process.env;
  if (RUNNER_TOOL_CACHE) view.add(resolve(RUNNER_TOOL_CACHE));
  const managers = showVersionManagers(view);

  const folders = pathFolders().filter((folder) => permits(folder, constants.R_OK) && statSync(folder).isDirectory());
  const path = folders.flatMap((folder) => {
    const real = realpathSync.native(folder);
    const shown = [...new Set([real, folder])].filter((name) => view.add(name));
    for (const name of shown) showSurroundings(view, name);
    // A link gives way to its target: fnm and NixOS keep theirs under /run and /etc, which are not shown.
    return shown.slice(0, 1);
  });
  for (const folder of new Set(realPaths(path))) {
    for (const entry of readdirSync(folder, { withFileTypes: true })) {
      const program = join(folder, entry.name);
      if (entry.isSymbolicLink() && permits(program, constants.X_OK) && statSync(program).isFile())
        follow(view, program);
    }
  }

  const homes = Object.entries({ JAVA_HOME, GOROOT }).filter(([, folder]) => folder && view.shows(folder));
  return { ...managers, PATH: [...new Set([...path, '/usr/bin', '/bin'])].join(':'), ...Object.fromEntries(homes) };
}

function showSurroundings(view: HostView, folder: string): void {
  const packages = (NIX_STORE.exec(folder) ?? /^.*?\/node_modules(?=\/)/.exec(folder))?.[0];
  if (packages) view.add(packages);

  const prefix = dirname(folder);
  // Beside ~/bin and ~/.local/bin lie a person's own files and every application's data.
  const personal = prefix === homedir() || basename(prefix) === '.local';
  if (personal || !['bin', 'sbin', 'shims'].includes(basename(folder))) return;
  const more = Object.entries(LAYOUTS).flatMap(([mark, parts]) => (existsSync(join(prefix, mark)) ? parts : []));
  for (const part of [...PARTS, ...more]) view.add(join(prefix, part));
}

/** Shows each step from a link on PATH to its program. */
function follow(view: HostView, link: string): void {
  const target = resolve(realpathSync.native(dirname(link)), readlinkSync(link));
  if (!view.shows(target)) showSurroundings(view, dirname(target));
  view.add(target);
  if (lstatSync(target, { throwIfNoEntry: false })?.isSymbolicLink()) follow(view, target);
}

function permits(path: string, mode: number): boolean {
  try {
    accessSync(path, mode);
    return true;
  } catch {
    return false;
  }
}
