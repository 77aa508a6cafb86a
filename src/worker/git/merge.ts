import { type Git, splitRecords, textOf } from './git.ts';
import { diffTrees } from './trees.ts';

/** The names of a merge's two sides, in conflict markers and as branches of a working copy. */
export const TASK_SIDE = 'this-task';
export const HEAD_SIDE = 'integration-branch';

export interface Conflict {
  paths: string[];
  /** Git's account, which is the only sign of a conflict that markers cannot show. */
  messages: string[];
  /** The task's side. */
  commit: string;
}

export interface Merged {
  tree: string;
  conflict: Conflict | null;
}

export async function merge(git: Git, task: string, head: string): Promise<Merged> {
  await git.run(['update-ref', '--stdin'], {
    input: `update refs/heads/${TASK_SIDE} ${task}\nupdate refs/heads/${HEAD_SIDE} ${head}\n`,
  });
  const { exitCode, stdout } = await git.run(
    ['merge-tree', '--write-tree', '--name-only', '-z', '--allow-unrelated-histories', TASK_SIDE, HEAD_SIDE],
    { answers: [1] },
  );
  const [tree, ...rest] = splitRecords(stdout).map(textOf);
  if (!tree) throw new Error(`git could not merge ${task} with ${head}.`);
  if (exitCode === 0) return { tree, conflict: null };
  const gap = rest.indexOf('');
  const messages = rest.slice(gap + 1).filter((record) => /^CONFLICT .*\n$/s.test(record));
  return { tree, conflict: { paths: rest.slice(0, gap), messages: messages.map((text) => text.trim()), commit: task } };
}

/** Changed files that still hold the markers of one of these merges, from this job or an earlier one. */
export async function markedPaths(git: Git, head: string, tree: string): Promise<string[]> {
  const marker = `^(<{7,} ${TASK_SIDE}|>{7,} ${HEAD_SIDE})`;
  const found = await git.records(['grep', '-l', '-z', '-E', marker, tree], { answers: [1] });
  const marked = new Set(found.map((record) => record.slice(tree.length + 1)));
  if (marked.size === 0) return [];
  return (await diffTrees(git, head, tree)).filter(({ rawPath }) => marked.has(rawPath)).map(({ path }) => path);
}

const MARKED = new RegExp(`^<{7} ${TASK_SIDE}[^\\n]*\\n([^]*?)^={7}\\r?\\n[^]*?^>{7} ${HEAD_SIDE}[^\\n]*\\n`, 'gm');

/** A file's text with each conflict decided for the task's side. */
export const withTaskSide = (text: string): string => text.replace(MARKED, '$1');
