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
import type { HostView } from './host-view.ts';
import { pathFolders } from './programs.ts';

/** What an installation keeps beside its `bin`. Anything else there may be a login, as in ~/.cargo. */
const PARTS = ['bin', 'lib', 'lib64', 'libexec', 'include', 'share', 'pyvenv.cfg'];

/** More parts, for installations known by a file or folder that they hold. */
const LAYOUTS: Record<string, string[]> = {
  'go.env': ['.'],
  'lib/jvm.cfg': ['.'],
  'bin/m2.conf': ['boot', 'conf/logging'],
  shims: ['versions', 'version', 'plugins', 'pyenv.d', 'rbenv.d'],
  Cellar: ['Cellar', 'opt'],
};

/** Adds the programs on PATH to the view, with what they need to run, and returns the variables that lead to them. */
export function showToolchains(view: HostView): Record<string, string> {
  const { RUNNER_TOOL_CACHE, JAVA_HOME, GOROOT, RUSTUP_HOME = join(homedir(), '.rustup') } = process.env;
  for (const folder of [RUNNER_TOOL_CACHE, RUSTUP_HOME]) if (folder) view.add(resolve(folder));

  const folders = pathFolders().filter((folder) => permits(folder, constants.R_OK) && statSync(folder).isDirectory());
  for (const folder of folders) {
    view.add(folder);
    showSurroundings(view, folder);
  }
  const path = folders.filter((folder) => view.shows(folder));
  for (const folder of new Set(path.map((each) => realpathSync(each)))) {
    for (const entry of readdirSync(folder, { withFileTypes: true })) {
      const program = join(folder, entry.name);
      if (entry.isSymbolicLink() && permits(program, constants.X_OK) && statSync(program).isFile())
        follow(view, program);
    }
  }

  const homes = Object.entries({ JAVA_HOME, GOROOT, RUSTUP_HOME }).filter(([, folder]) => folder && view.shows(folder));
  return { PATH: [...new Set([...path, '/usr/bin', '/bin'])].join(':'), ...Object.fromEntries(homes) };
}

function showSurroundings(view: HostView, folder: string): void {
  const packages = /^.*?\/node_modules(?=\/)/.exec(folder)?.[0];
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
