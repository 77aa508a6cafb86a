import { posix } from 'node:path';
import picomatch from 'picomatch';
import { z } from 'zod';
import { guardForPath } from '../core/guarded-paths.ts';
import type { WorkSettings } from '../core/job.ts';
import type { Guard } from '../core/result.ts';
import { invocationsIn } from './shell.ts';

/** A tree against the integration branch's head, with the base merged in if that is the task. */
export interface Comparison {
  changed: string[];
  /** Every path at the head. */
  files: string[];
  before(path: string): Promise<string | null>;
  after(path: string): Promise<string | null>;
}

/** The changes that wait for a person, because a pass could rest on them. */
export async function findGuards(settings: WorkSettings, comparison: Comparison): Promise<Guard[]> {
  const definitions = await changedDefinitions(settings, comparison);
  return comparison.changed.flatMap((path) => {
    const isNpmrc = posix.basename(path) === '.npmrc';
    const reason = isNpmrc ? 'It controls how npm installs packages and runs scripts.' : definitions.get(path);
    return guardForPath(path) ?? (reason ? { path, reason } : []);
  });
}

const SHELL_SCRIPT = /^#!.*\b(ba|da|z)?sh\b/;

/**
 * Follows setup and the checks through the head's scripts, and gives the reason for each file that defines them.
 * The changed scripts need no following: to reach anything new, one of the head's must have changed.
 */
async function changedDefinitions(settings: WorkSettings, comparison: Comparison): Promise<Map<string, string>> {
  const changed = new Set(comparison.changed);
  const known = new Set([...comparison.files, ...changed]);
  const manifests = [...known].filter((path) => posix.basename(path) === 'package.json');
  const reasons = new Map<string, string>();
  const seen = new Set<string>();
  const scripts = new Map<string, Record<'before' | 'after', Map<string, unknown>>>();

  const follow = async (command: string, dir: string, owner: string): Promise<void> => {
    const key = `${dir}\0${command}`;
    if (seen.has(key)) return;
    seen.add(key);
    for (const invocation of invocationsIn(command, dir)) {
      if (invocation.kind === 'scripts') {
        const paths = invocation.dir === null ? manifests : [posix.join(invocation.dir, 'package.json')];
        for (const path of paths.filter((path) => known.has(path))) await followScripts(path, invocation.names, owner);
      } else if (known.has(invocation.path)) {
        reasons.set(invocation.path, `It is run by ${owner}.`);
        const text = (await comparison.before(invocation.path)) ?? '';
        if (invocation.byShell || SHELL_SCRIPT.test(text)) await follow(text, invocation.dir, owner);
      }
    }
  };

  const followScripts = async (path: string, names: string[], owner: string): Promise<void> => {
    const { before, after } = scripts.get(path) ?? (await readScripts(path, changed.has(path), comparison));
    scripts.set(path, { before, after });
    const patterns = names.filter(Boolean).flatMap((name) => [name, `pre${name}`, `post${name}`]);
    const isRun = picomatch(patterns);
    for (const name of [...new Set([...before.keys(), ...after.keys()])].filter((name) => isRun(name))) {
      const command = before.get(name);
      if (command !== after.get(name)) reasons.set(path, `Its script "${name}" is run by ${owner}.`);
      if (typeof command === 'string') await follow(command, posix.dirname(path), owner);
    }
  };

  for (const { name, run } of settings.checks) await follow(run, '.', `the check ${name}`);
  if (settings.setup) await follow(settings.setup, '.', 'setup');
  return reasons;
}

async function readScripts(path: string, isChanged: boolean, comparison: Comparison) {
  const before = scriptsIn(await comparison.before(path));
  return { before, after: isChanged ? scriptsIn(await comparison.after(path)) : before };
}

const manifestSchema = z.object({ scripts: z.record(z.string(), z.unknown()) });

function scriptsIn(manifest: string | null): Map<string, unknown> {
  try {
    // trim() drops a byte order mark, as npm does.
    return new Map(Object.entries(manifestSchema.parse(JSON.parse(manifest?.trim() ?? '')).scripts));
  } catch {
    return new Map();
  }
}
