import type { FileChange } from '../../core/job/handoff.ts';
import { hashOf } from '../hash.ts';
import { type Git, textOf } from './git.ts';

/** One file's part in a change. */
export interface FileDiff {
  path: string;
  /** Differs from `path` after a rename. */
  oldPath: string;
  /** The change adds or deletes the whole file. */
  whole: boolean;
  patch: string;
  /** In the file as the change leaves it: the added lines, and those on either side of a deletion. */
  lines: Set<number>;
  /** The text of the added and the removed lines. */
  changedText: string[];
  addedText: string[];
}

const DIFF = ['diff-tree', '-r', '--no-ext-diff', '--no-textconv', '--ignore-submodules=none'];
const LOCKFILE = /(\.lockb?|\.lockfile|[-.]lock\.(json|ya?ml|hcl)|(^|\/)(go\.sum|npm-shrinkwrap\.json))$/;

export const isLockfile = (path: string): boolean => LOCKFILE.test(path);

export async function countChanges(git: Git, from: string, to: string): Promise<FileChange[]> {
  return (await git.records([...DIFF, '--numstat', '-z', '--no-renames', from, to])).map((record) => {
    const [added, removed, ...path] = textOf(record).split('\t');
    // A binary file has dashes for counts.
    return { path: path.join('\t'), added: Number(added) || 0, removed: Number(removed) || 0 };
  });
}

/** Renames are followed, as on a pull request, so that moved code does not count as new. */
export async function readDiff(git: Git, from: string, to: string): Promise<FileDiff[]> {
  const records = (await git.records([...DIFF, '-M', '--name-status', '-z', from, to])).map(textOf);
  const { stdout } = await git.run([...DIFF, '-M', '--patch', from, to]);
  const patches = stdout.toString().split(/(?<=\n)(?=diff --git )/);
  const files: FileDiff[] = [];
  for (let record = 0, part = 0; record < records.length; ) {
    const status = records[record++] ?? '';
    const oldPath = records[record++] ?? '';
    const path = status.startsWith('R') ? (records[record++] ?? '') : oldPath;
    // A file that becomes a link, or the reverse, is shown as a deletion and an addition.
    const count = status === 'T' ? 2 : 1;
    const patch = patches.slice(part, part + count).join('');
    part += count;
    files.push({ path, oldPath, whole: /^[ADT]/.test(status), patch, ...changedLines(patch) });
  }
  return files;
}

/**
 * The same for the same edits, wherever in their files they stand and whatever is around them. Unlike `git patch-id`,
 * it counts white space.
 */
export async function hashChange(git: Git, from: string, to: string): Promise<string> {
  const { stdout } = await git.run([...DIFF, '-M', '--patch', '--unified=0', '--full-index', from, to]);
  const lines = stdout.toString('latin1').split('\n');
  return hashOf(
    lines.flatMap((line, index) => {
      if (line.startsWith('@@ ')) return '@@';
      // A binary file's hashes are all that shows how it changed.
      const isOfWholeFile = /^(similarity )?index /.test(line) && !lines[index + 1]?.startsWith('Binary files ');
      return isOfWholeFile ? [] : line;
    }),
  );
}

function changedLines(patch: string): Pick<FileDiff, 'lines' | 'changedText' | 'addedText'> {
  const lines = new Set<number>();
  const changedText: string[] = [];
  const addedText: string[] = [];
  let next: number | null = null;
  let hunk = { first: 0, end: 0 };
  for (const text of patch.split('\n')) {
    const header = /^@@ -\S+ \+(\d+)(?:,(\d+))? @@/.exec(text);
    if (header) {
      next = Number(header[1]);
      hunk = { first: next, end: next + Number(header[2] ?? 1) };
    } else if (text.startsWith('diff ')) {
      next = null;
    } else if (next !== null) {
      if (/^[+-]/.test(text)) changedText.push(text.slice(1));
      if (text.startsWith('+')) addedText.push(text.slice(1));
      const touched = text.startsWith('-') ? [next - 1, next] : text.startsWith('+') ? [next] : [];
      for (const line of touched) if (line >= hunk.first && line < hunk.end) lines.add(line);
      if (/^[+ ]/.test(text)) next++;
    }
  }
  return { lines, changedText, addedText };
}
