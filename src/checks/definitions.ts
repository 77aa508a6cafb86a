import { posix } from 'node:path';
import picomatch from 'picomatch';
import * as z from 'zod';
import { isRealScript } from '../core/config/infer/node.ts';
import { MAKEFILES } from '../core/config/infer/sources.ts';
import type { WorkSettings } from '../core/job/job.ts';
import { readTargets } from './make-targets.ts';
import { invocationsIn } from './shell.ts';

/** One side of a change. */
export interface Side {
  /** Paths that may be there. */
  known: ReadonlySet<string>;
  read(path: string): Promise<string | null>;
}

/** Something in the repository that setup or a check runs. */
export interface Definition {
  kind: 'script' | 'file' | 'target';
  path: string;
  /** The script's name, or the targets'. */
  name: string;
  /** Such as "the check test". */
  owner: string;
  /** What it hands to a shell, if anything. */
  script: string | null;
  /** For a target, all that decides what it does. */
  words?: string[];
  /** It runs only because another script does, as `pretest`. */
  isHook?: boolean;
}

const SHELL_SCRIPT = /^#!.*\b(ba|da|z)?sh\b/;

/** With no `start`, the browser check uses one of these. */
const SERVES = 'npm run dev; npm start';

/** Those that start the app come last, so that what another command runs too is followed as that one's. */
export function commandsOf({ checks, setup }: WorkSettings): { command: string; owner: string; startsApp: boolean }[] {
  const ofChecks = checks.flatMap(({ name, run, quick, pages }) =>
    (pages ? [pages.start ?? SERVES] : [run, quick]).map((command) => ({
      command,
      owner: `the check ${name}`,
      startsApp: Boolean(pages),
    })),
  );
  return [...ofChecks, { command: setup, owner: 'setup', startsApp: false }]
    .flatMap(({ command, ...rest }) => (command ? { command, ...rest } : []))
    .toSorted((a, b) => Number(a.startsApp) - Number(b.startsApp));
}

/** Follows the commands through scripts, Makefiles and shell files. Each key names one definition on any side. */
export async function findDefinitions(settings: WorkSettings, side: Side): Promise<Map<string, Definition>> {
  const manifests = [...side.known].filter((path) => posix.basename(path) === 'package.json');
  const found = new Map<string, Definition>();
  let isStartingApp = false;
  const add = async (definition: Definition, dir: string): Promise<void> => {
    const { kind, path, name, script, owner } = definition;
    const key = [kind, path, name].join('\0');
    if (found.has(key)) return;
    found.set(key, definition);
    if (script) await follow(script, dir, owner);
  };

  const follow = async (command: string, from: string, owner: string): Promise<void> => {
    for (const invocation of invocationsIn(command, from)) {
      if (invocation.kind === 'scripts') {
        const paths = invocation.dir === null ? manifests : [posix.join(invocation.dir, 'package.json')];
        for (const path of paths.filter((path) => side.known.has(path)))
          await addScripts(path, invocation.names, owner);
      } else if (invocation.kind === 'make') {
        const { dir, file, targets } = invocation;
        for (const path of (file ? [file] : MAKEFILES).map((name) => posix.join(dir, name))) {
          const text = side.known.has(path) ? await side.read(path) : null;
          if (text === null) continue;
          await add({ kind: 'target', path, name: targets.join(' '), owner, ...readTargets(text, targets) }, dir);
        }
      } else if (side.known.has(invocation.path)) {
        const { path, dir, byShell } = invocation;
        const text = await side.read(path);
        if (text === null) continue;
        const script = byShell || SHELL_SCRIPT.test(text) ? text : null;
        // The server's own code is the work that the browser checks, and no part of the check.
        if (script !== null || !isStartingApp) await add({ kind: 'file', path, name: '', owner, script }, dir);
      }
    }
  };

  const addScripts = async (path: string, all: string[], owner: string): Promise<void> => {
    const names = all.filter(Boolean);
    const isNamed = picomatch(names);
    const isHookOf = picomatch(names.flatMap((name) => [`pre${name}`, `post${name}`]));
    for (const [name, script] of Object.entries(scriptsIn(await side.read(path)))) {
      if (!isRealScript(script) || !(isNamed(name) || isHookOf(name))) continue;
      await add({ kind: 'script', path, name, owner, script, isHook: !isNamed(name) }, posix.dirname(path));
    }
  };

  for (const { command, owner, startsApp } of commandsOf(settings)) {
    isStartingApp = startsApp;
    await follow(command, '.', owner);
  }
  return found;
}

const manifestSchema = z.object({ scripts: z.record(z.string(), z.unknown()) });

function scriptsIn(manifest: string | null): Record<string, unknown> {
  try {
    // trim() drops a byte order mark, as npm does.
    return manifestSchema.parse(JSON.parse(manifest?.trim() ?? '')).scripts;
  } catch {
    return {};
  }
}
