import { existsSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { parse, stringify } from 'smol-toml';
import * as z from 'zod';
import { type HostView, matching } from './host-view.ts';

/** Shims look for these folders in the home, and a command has another. `parts` leaves out settings and logins. */
const ROOTS: Record<string, { usual: () => string; parts: string[] }> = {
  RUSTUP_HOME: { usual: () => join(homedir(), '.rustup'), parts: ['.'] },
  VOLTA_HOME: {
    usual: () => join(homedir(), '.volta'),
    parts: ['bin', 'layout.*', 'tools/image', 'tools/inventory', 'tools/shared', 'tools/user'],
  },
  ASDF_DATA_DIR: { usual: () => join(homedir(), '.asdf'), parts: ['shims', 'installs', 'plugins'] },
  MISE_DATA_DIR: {
    usual: () => join(process.env.XDG_DATA_HOME || join(homedir(), '.local/share'), 'mise'),
    parts: ['shims', 'installs', 'plugins', 'migrations'],
  },
};

/** The version chosen for the user's shell. */
const CHOICE = /^(RUSTUP_TOOLCHAIN|(PY|RB|NOD|GO)ENV_VERSION|(ASDF|MISE)_\w+_VERSION)$/;

const version = z.union([z.string(), z.object({ version: z.string() })]);
const miseConfig = z.object({ tools: z.record(z.string(), z.union([version, z.array(version)]).catch([])) });

/** Shows the installations of the version managers that the user has, and returns the variables that lead to them. */
export function showVersionManagers(view: HostView): Record<string, string> {
  const found = Object.entries(ROOTS).flatMap(([name, { usual, parts }]) => {
    const root = resolve(process.env[name] || usual());
    const shown = parts.flatMap((part) => matching(root, part)).filter((path) => view.add(path));
    return shown.length > 0 ? [[name, root]] : [];
  });
  return Object.fromEntries([...found, ...Object.entries(process.env).filter(([name]) => CHOICE.test(name))]);
}

/** Carries over the versions that hold where a repository names none. `provide` makes a file that commands can read. */
export function defaultVersions(managers: Record<string, string>, provide: (name: string, text: string) => string) {
  const variables: Record<string, string> = {};
  const homeFiles: Record<string, string> = {};
  const listed = join(homedir(), '.tool-versions');
  if ((managers.ASDF_DATA_DIR || managers.MISE_DATA_DIR) && existsSync(listed)) {
    homeFiles['.tool-versions'] = readFileSync(listed, 'utf8');
  }
  if (managers.MISE_DATA_DIR) {
    variables.MISE_GLOBAL_CONFIG_FILE = provide('mise.toml', miseTools());
    // mise would ask before it reads a repository's own config, and there is nobody to answer.
    variables.MISE_TRUSTED_CONFIG_PATHS = '/';
  }
  return { variables, homeFiles };
}

/** The versions alone: the same file sets variables, which may be secrets. */
function miseTools(): string {
  const { MISE_GLOBAL_CONFIG_FILE, MISE_CONFIG_DIR, XDG_CONFIG_HOME } = process.env;
  const folder = MISE_CONFIG_DIR || join(XDG_CONFIG_HOME || join(homedir(), '.config'), 'mise');
  try {
    return stringify(
      miseConfig.parse(parse(readFileSync(MISE_GLOBAL_CONFIG_FILE || join(folder, 'config.toml'), 'utf8'))),
    );
  } catch {
    // With no usable file there are no defaults, as outside the sandbox.
    return '';
  }
}
