import { type Comparison, findGuards, findToothless } from '../checks/guards.ts';
import { findWeakenedTests, type Request } from '../checks/weakened-tests.ts';
import type { Failure } from '../core/job/failures.ts';
import type { TaskJob } from '../core/job/job.ts';
import type { Guard } from '../core/job/result.ts';
import { nameSome } from '../core/text/text.ts';
import type { Bench } from './bench.ts';
import type { Footing } from './draft.ts';
import { type FileDiff, readDiff } from './git/diff.ts';
import type { Git } from './git/git.ts';
import { withTaskSide } from './git/merge.ts';
import { listTree, readText } from './git/trees.ts';

export const unfinished = (headline: string, detail: string): Failure => ({
  kind: 'unfinished',
  type: 'validation_failure',
  headline,
  detail,
});

/** Reads a task's change for what is surely wrong, which is a failure, and for what may be, which waits for a person. */
export async function inspect(
  { repository: { git } }: Bench,
  job: TaskJob,
  { origin, head }: Footing,
  { tree, workflows }: { tree: string; workflows: string[] },
): Promise<{ failure: Failure | null; guarded: Guard[]; isBlank: boolean }> {
  const { change, comparison } = await compare(git, origin, tree, workflows);
  const request = requestOf(job);
  const tests = await findWeakenedTests(comparison, request);
  const newness = job.isNewProject ? (head === job.baseCommit ? 'first' : 'landed') : null;
  const guards = await findGuards(job.settings, comparison, newness);
  const guardedPaths = new Set(guards.map(({ path }) => path));
  return {
    failure:
      markersIn(change) ??
      focusIn(tests.focused) ??
      toothless(job.isNewProject ? await findToothless(job.settings, comparison) : []),
    guarded: [...guards, ...tests.guards.filter(({ path }) => !guardedPaths.has(path))],
    isBlank: change.length > 0 && !ABOUT_LAYOUT.test(request.text) && change.every(isBlank),
  };
}

/** `unseen` are paths that count as changed, though the tree leaves them as they were. */
export async function compare(git: Git, origin: string, tree: string, unseen: string[] = []) {
  const change = await readDiff(git, origin, tree);
  const changed = new Set(change.flatMap(({ path, oldPath }) => [oldPath, path]));
  // With its markers a manifest could not be read, and all its scripts would seem new.
  const before = remembering((path) => readText(git, origin, path).then((text) => text && withTaskSide(text)));
  const comparison: Comparison = {
    changed: [...changed, ...unseen],
    files: (await listTree(git, origin)).map(({ path }) => path),
    before,
    after: remembering((path) => (changed.has(path) ? readText(git, tree, path) : before(path))),
  };
  return { change, comparison };
}

export function requestOf({ task: { title, description, acceptance, files }, guidance }: TaskJob): Request {
  return { text: [title, description, ...acceptance, ...guidance].join('\n'), files };
}

function remembering(read: Comparison['before']): Comparison['before'] {
  const texts = new Map<string, Promise<string | null>>();
  return (path) => {
    const text = texts.get(path) ?? read(path);
    texts.set(path, text);
    return text;
  };
}

const ABOUT_LAYOUT =
  /\b(white ?space|(re-?)?indent\w*|reformat\w*|formatt(er|ing)|prettier|gofmt|rustfmt|(final|trailing) (new ?line|space)s?|blank lines?|line endings?|crlf|tabs|tick|check off)\b/i;
const INDENT_MATTERS = /\.(py|ya?ml|mk|md|hs|sass|pug)$|makefile$/i;

/** Whether only the space around lines, empty lines, or the ticks in boxes differ. */
function isBlank({ path, oldPath, whole, patch }: FileDiff): boolean {
  const start = patch.indexOf('\n@@');
  if (whole || path !== oldPath || start < 0 || patch.includes('\nold mode ')) return false;
  const lines = patch.slice(start).split('\n');
  const side = (sign: string): string =>
    lines
      .filter((line) => (line[0] === sign || line[0] === ' ') && line.slice(1).trim())
      .map((line) => (INDENT_MATTERS.test(path) ? line.slice(1).trimEnd() : line.slice(1).trim()))
      .map((line) => line.replace(/^(\s*(?:[-*+]|\d+[.)]) )\[[xX]\]/, '$1[ ]'))
      .join('\n');
  return side('-') === side('+');
}

/** Markers as data, in a fixture, a patch or a page's code block, are no conflict. */
function markersIn(change: FileDiff[]): Failure | null {
  const marked = change.filter(({ path, addedText }) => {
    if (/(^|\/)(fixtures|__fixtures__|testdata|__snapshots__)\/|\.(patch|diff)$/.test(path)) return false;
    const added = addedText.join('\n');
    const quoted = /\.mdx?$/.test(path) ? /^(```|~~~)[\s\S]*?^\1/gm : /(`|"""|''')\\?\n<{7} [\s\S]*?\1/g;
    return /^(<{7}|>{7}) \S/m.test(added.replace(quoted, ''));
  });
  const paths = marked.map(({ path }) => path);
  if (paths.length === 0) return null;
  const detail = `Keep what both sides meant and remove the markers, in:\n${paths.join('\n')}`;
  return { ...unfinished(`The change adds conflict markers to ${nameSome(paths)}.`, detail), type: 'merge_conflict' };
}

function focusIn(paths: string[]): Failure | null {
  if (paths.length === 0) return null;
  return unfinished(`A test is focused in ${nameSome(paths)}.`, 'Remove `.only`: it turns the other tests off.');
}

function toothless(lines: string[]): Failure | null {
  if (lines.length === 0) return null;
  return unfinished('A check cannot fail.', `${lines.join('\n')}\nMake it run real tests, and fail when they do.`);
}
