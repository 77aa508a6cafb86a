import { posix } from 'node:path';
import type { WorkSettings } from '../core/job/job.ts';
import type { Guard } from '../core/job/result.ts';
import { guardForPath } from '../core/repository/guarded-paths.ts';
import { commandsOf, type Definition, findDefinitions } from './definitions.ts';
import { isSameButForFiles } from './make-targets.ts';
import { differs, settingsAt } from './tool-settings.ts';
import { cannotFail } from './toothless.ts';

/** A tree against the integration branch's head, with the base merged in if that is the task. */
export interface Comparison {
  changed: string[];
  /** Every path at the head. */
  files: string[];
  before(path: string): Promise<string | null>;
  after(path: string): Promise<string | null>;
}

/** A person approved checks for a project that did not exist: this is its `first` work, or some has `landed`. */
export type Newness = 'first' | 'landed' | null;

const INSTALLER_SETTINGS = /^(\.npmrc|\.yarnrc(\.yml)?|\.pnpmfile\.[cm]js)$/;

/** The changes that wait for a person, because a pass could rest on them. */
export async function findGuards(
  settings: WorkSettings,
  comparison: Comparison,
  newness: Newness = null,
): Promise<Guard[]> {
  const { changed, files } = comparison;
  const known = new Set([...files, ...changed]);
  const existing = new Set(files);
  const touched = new Set(changed);
  const before = await findDefinitions(settings, { known, read: comparison.before });
  const after = await findDefinitions(settings, { known, read: comparison.after });
  const reasons = new Map<string, string>();

  for (const [key, definition] of new Map([...after, ...before])) {
    const { path, kind } = definition;
    const [old, fresh] = [before.get(key), after.get(key)];
    if (!touched.has(path) || reasons.has(path) || (old && fresh && isSame(old, fresh))) continue;
    const isApproved = newness === 'first' || (newness === 'landed' && kind === 'script' && !existing.has(path));
    if (old || !isApproved) reasons.set(path, reasonFor(definition));
  }

  const commands = [...commandsOf(settings).map(({ command }) => command), ...[...before.values()].map(scriptOf)];
  const allCommands = commands.join('\n');
  const isInNewFolder = (path: string): boolean =>
    path.includes('/') && !files.some((file) => file.startsWith(`${posix.dirname(path).replace(/\.cargo$/, '')}`));
  for (const path of changed) {
    const name = posix.basename(path);
    if (INSTALLER_SETTINGS.test(name)) reasons.set(path, 'It controls how packages are installed and scripts are run.');
    const rules = reasons.has(path) ? [] : settingsAt(path, allCommands);
    // A new package's own settings govern nothing that was checked before, but pytest's hooks reach every test.
    if (rules.length === 0 || (name !== 'conftest.py' && isInNewFolder(path))) continue;
    const [old, fresh] = await Promise.all([comparison.before(path), comparison.after(path)]);
    const isFirstSetting = (rule: (typeof rules)[number]): boolean => newness === 'first' && !differs(rule, old, null);
    if (rules.some((rule) => differs(rule, old, fresh) && !isFirstSetting(rule)))
      reasons.set(path, 'It changes the settings of a test runner or a linter.');
  }

  return changed.flatMap((path) => {
    const reason = reasons.get(path);
    return guardForPath(path) ?? (reason ? { path, reason } : []);
  });
}

const scriptOf = ({ script }: Definition): string => script ?? '';

function isSame(old: Definition, fresh: Definition): boolean {
  if (old.kind === 'target') return isSameButForFiles(old.words ?? [], fresh.words ?? []);
  return old.kind === 'script' && old.script === fresh.script;
}

function reasonFor({ kind, name, owner }: Definition): string {
  if (kind === 'file') return `It is run by ${owner}.`;
  return `Its ${name ? `${kind} "${name}"` : 'first target'} is run by ${owner}.`;
}

/** For each check that this change leaves with nothing that could fail, a line that says so. */
export async function findToothless(settings: WorkSettings, comparison: Comparison): Promise<string[]> {
  const side = { known: new Set([...comparison.files, ...comparison.changed]), read: comparison.after };
  const lines: string[] = [];
  for (const { name, run, timeoutMinutes } of settings.checks.filter(({ pages }) => !pages)) {
    const alone = { ...settings, setup: null, checks: [{ name, run, timeoutMinutes }] };
    const all = [...(await findDefinitions(alone, side)).values()].filter(({ isHook }) => !isHook);
    const idle = all.filter(({ kind, script }) => script !== null && cannotFail(script, kind === 'target'));
    // One package of a workspace may have nothing to test, and a step may only prepare.
    const isHollow = idle.length > 0 && idle.at(-1) === all.at(-1) && all.every(leadsOnTo(idle));
    if (!isHollow) continue;
    const made = idle.filter(({ path }) => comparison.changed.includes(path));
    lines.push(
      ...made.map(({ path, script }) => `The check ${name} runs this from ${path}: ${script?.trim().slice(0, 300)}`),
    );
  }
  return lines;
}

/** Whether a definition is idle, or does no more than start others. */
const leadsOnTo =
  (idle: Definition[]) =>
  (definition: Definition): boolean =>
    idle.includes(definition) ||
    (definition.script ?? 'program').split(/&&|\n/).every((part) => ONLY_STARTS.test(part) || cannotFail(part, true));

const ONLY_STARTS = /^\s*(npm|pnpm|yarn|make|sh|bash)\s/;
