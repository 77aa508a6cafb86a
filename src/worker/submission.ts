import { findGuards } from '../checks/guards.ts';
import type { Failure } from '../core/failures.ts';
import { isWorkflowPath } from '../core/guarded-paths.ts';
import type { TaskJob } from '../core/job.ts';
import { RESULT_LIMITS, type TaskResult } from '../core/result.ts';
import type { Bench } from './bench.ts';
import { packWork } from './changes.ts';
import { countChanges } from './diff.ts';
import type { Draft } from './draft.ts';
import { HEAD_SIDE, markedPaths, withTaskSide } from './merge.ts';
import { nameSome } from './text.ts';
import { ABSENT, diffTrees, lfsPaths, listTree, readText, restore } from './trees.ts';

const MAX_DIFF_FILES = 300;

type Saved = Pick<TaskResult, 'work' | 'diff' | 'guarded' | 'workflowPatch'>;

export const nothingSaved = (): Saved => ({ work: null, diff: [], guarded: [], workflowPatch: null });

/** The part of a draft that can be published. */
export interface Submission {
  /** Null when no part can be, so that whatever was saved before should stand. */
  saved: Saved | null;
  /** Why the draft cannot pass, whatever the checks would say. */
  failure: Failure | null;
  /** Files left out because they belong in Git LFS. */
  lfs: string[];
}

export async function prepareSubmission(bench: Bench, job: TaskJob, draft: Draft): Promise<Submission> {
  const { git } = bench.repository;
  const { footing } = draft;
  const { head, parents, origin } = footing;
  const without = (tree: string, paths: string[]): Promise<string> => {
    const chosen = new Set(paths);
    return restore(git, tree, footing.tree, (path) => chosen.has(path));
  };

  const edits = await diffTrees(git, footing.tree, draft.tree);
  const workflows = edits.map(({ path }) => path).filter(isWorkflowPath);
  const written = edits.filter(({ mode }) => mode !== ABSENT);
  const lfs = await lfsPaths(git, draft.tree, written);
  const tree = await without(draft.tree, [...workflows, ...lfs]);

  const whole = await packWork(bench, { head, parents, tree });
  const culprits = whole.failure ? whole.culprits : [];
  const { work } = whole.failure
    ? await packWork(bench, { head, parents, tree: await without(tree, culprits) })
    : whole;
  // To leave out the resolution of a conflict would be to pick a side.
  const conflicted = new Set(footing.conflict?.paths);
  if (!work || [...lfs, ...culprits].some((path) => conflicted.has(path))) {
    return { saved: null, failure: whole.failure, lfs };
  }

  const patch = workflows.length > 0 ? await workflowPatch(bench, footing.tree, draft.tree) : null;
  const patchFits = (patch?.length ?? 0) <= RESULT_LIMITS.patchCharacters;
  const isEmpty = work.tree === footing.headTree;
  const failure =
    whole.failure ??
    (patchFits ? null : PATCH_TOO_LARGE) ??
    markersLeft(await markedPaths(git, head, draft.tree)) ??
    (isEmpty && patch === null && !job.closing && !job.mergesBase ? NO_CHANGE : null);
  const guarded = await findGuards(job.settings, {
    changed: [...(await diffTrees(git, origin, work.tree)).map(({ path }) => path), ...workflows],
    files: (await listTree(git, origin)).map(({ path }) => path),
    // With its markers a manifest could not be read, and all its scripts would seem new.
    before: (path) => readText(git, origin, path).then((text) => text && withTaskSide(text)),
    after: (path) => readText(git, work.tree, path),
  });
  const diff = (await countChanges(git, origin, work.tree)).slice(0, MAX_DIFF_FILES);
  return {
    saved: { work: isEmpty && !job.resume ? null : work, diff, guarded, workflowPatch: patchFits ? patch : null },
    failure,
    lfs,
  };
}

async function workflowPatch({ repository }: Bench, from: string, to: string): Promise<string> {
  const patch = ['diff-tree', '--patch', '--binary', '--no-ext-diff', '--no-textconv'];
  return (await repository.git.run([...patch, from, to, '--', '.github/workflows'])).stdout.toString();
}

function markersLeft(paths: string[]): Failure | null {
  if (paths.length === 0) return null;
  return {
    kind: 'conflict',
    headline: `Conflict markers remain in ${nameSome(paths)}.`,
    detail: `Keep what both sides meant and remove the markers, in:\n${paths.join('\n')}`,
  };
}

const NO_CHANGE: Failure = {
  kind: 'no_change',
  headline: 'The attempt changed nothing.',
  detail: `No file differs from ${HEAD_SIDE}. Ignored files, and files that only setup made or changed, do not count.`,
};

const PATCH_TOO_LARGE: Failure = {
  kind: 'agent',
  headline: 'The change under .github/workflows/ is too large.',
  detail: `It is shown to a person as a patch, which may have ${RESULT_LIMITS.patchCharacters} characters at most.`,
};
