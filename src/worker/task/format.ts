import { excerpt } from '../../checks/excerpt.ts';
import { runFormat } from '../../checks/run-checks.ts';
import type { Bench } from '../bench.ts';
import type { Draft } from '../draft.ts';
import { joinRecords } from '../git/git.ts';
import { HEAD_SIDE } from '../git/merge.ts';
import { ABSENT, applyEdits, diffTrees, type Entry } from '../git/trees.ts';
import type { WorkingCopy } from '../git/working-copy.ts';

export interface Formatted {
  tree: string;
  /** The output of a formatter that failed. */
  complaint: string | null;
  /** Whether the copy holds exactly that tree, and so can serve the next writer. */
  inStep: boolean;
}

/** Runs the formatter in a copy that holds the draft. It may change only files that the task has changed. */
export async function formatDraft(bench: Bench, run: string, copy: WorkingCopy, draft: Draft): Promise<Formatted> {
  const { git } = bench.repository;
  const changed = new Set((await diffTrees(git, draft.footing.origin, draft.tree)).map(({ rawPath }) => rawPath));
  if (changed.size === 0) return { tree: draft.tree, complaint: null, inStep: true };

  const { outcome, output } = await runFormat(bench, copy, run);
  const complaint = outcome === 'passed' ? null : `$ ${run}\n${excerpt(output, 2000)}`;
  // It may have been killed halfway through a file.
  if (outcome === 'timed_out') return { tree: draft.tree, complaint, inStep: false };

  const formatted = await copy.snapshot();
  const edits = await diffTrees(git, draft.tree, formatted);
  const kept = edits.filter(({ rawPath, mode }) => changed.has(rawPath) && mode !== ABSENT);
  if (kept.length === edits.length) return { tree: formatted, complaint, inStep: true };
  const tree = await applyEdits(git, draft.tree, kept);
  await undo(bench, copy, await diffTrees(git, formatted, tree));
  return { tree, complaint, inStep: (await copy.snapshot()) === tree };
}

/** Cheaper than a new copy and its setup. In the sandbox, since the copy may hold links. */
async function undo(bench: Bench, { dir, home }: WorkingCopy, edits: Entry[]): Promise<void> {
  const restore = `git --literal-pathspecs restore --source=${HEAD_SIDE} --pathspec-from-file=- --pathspec-file-nul`;
  for (const isNew of [true, false]) {
    const paths = edits.filter(({ mode }) => (mode === ABSENT) === isNew).map(({ rawPath }) => rawPath);
    if (paths.length === 0) continue;
    const script = isNew ? 'xargs -0 rm -f --' : restore;
    await bench.run({ script, stdin: joinRecords(paths), dir, home, timeoutSeconds: 300, maxOutputBytes: 1000 });
  }
}
