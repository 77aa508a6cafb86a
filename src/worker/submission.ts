import type { Failure } from '../core/job/failures.ts';
import type { TaskJob } from '../core/job/job.ts';
import { RESULT_LIMITS, type TaskResult } from '../core/job/result.ts';
import { isWorkflowPath } from '../core/repository/guarded-paths.ts';
import { nameSome } from '../core/text/text.ts';
import type { Bench } from './bench.ts';
import { packWork } from './changes.ts';
import type { Draft } from './draft.ts';
import { countChanges } from './git/diff.ts';
import { HEAD_SIDE, markedPaths } from './git/merge.ts';
import { brokenForLfs, diffTrees, restore } from './git/trees.ts';
import { inspect, unfinished } from './inspection.ts';
import { findLeaks } from './leaks.ts';

const MAX_DIFF_FILES = 300;
const WORKFLOWS = '.github/workflows';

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
  const lfs = await brokenForLfs(git, footing.tree, draft.tree, edits);
  const tree = await without(draft.tree, [...workflows, ...lfs]);

  const patch = workflows.length > 0 ? await workflowPatch(bench, footing.tree, draft.tree) : null;
  const first = await packWork(bench, { head, parents, tree });
  const rest = first.failure
    ? await packWork(bench, { head, parents, tree: await without(tree, first.culprits) })
    : first;
  const texts = (rest.work?.changes ?? []).flatMap((change) => (change.kind === 'text' ? change : []));
  const leaks = await findLeaks(bench, [...texts, { path: WORKFLOWS, text: patch ?? '' }], [footing.tree, origin]);
  const culprits = [...(first.failure ? first.culprits : []), ...leaks];
  const { work } =
    leaks.length > 0 ? await packWork(bench, { head, parents, tree: await without(tree, culprits) }) : rest;
  const unfit = secretsLeft(leaks) ?? first.failure;
  // To leave out the resolution of a conflict would be to pick a side.
  const conflicted = new Set(footing.conflict?.paths);
  if (!work || [...lfs, ...culprits].some((path) => conflicted.has(path))) {
    return { saved: null, failure: unfit, lfs };
  }

  const patchFits = (patch?.length ?? 0) <= RESULT_LIMITS.patchCharacters;
  const isEmpty = work.tree === footing.headTree;
  const { guarded, isBlank, ...inspected } = await inspect(bench, job, footing, { tree: work.tree, workflows });
  const mustChange = patch === null && !job.closing && !job.mergesBase;
  const failure =
    unfit ??
    (patchFits ? null : PATCH_TOO_LARGE) ??
    markersLeft(await markedPaths(git, head, draft.tree)) ??
    inspected.failure ??
    (mustChange && isEmpty ? NO_CHANGE : null) ??
    (mustChange && isBlank ? BLANK_CHANGE : null);
  const diff = (await countChanges(git, origin, work.tree)).slice(0, MAX_DIFF_FILES);
  return {
    saved: {
      work: isEmpty && !job.resume ? null : work,
      diff,
      guarded,
      workflowPatch: patchFits && !leaks.includes(WORKFLOWS) ? patch : null,
    },
    failure,
    lfs,
  };
}

async function workflowPatch({ repository }: Bench, from: string, to: string): Promise<string> {
  const patch = ['diff-tree', '--patch', '--binary', '--no-ext-diff', '--no-textconv'];
  return (await repository.git.run([...patch, from, to, '--', WORKFLOWS])).stdout.toString();
}

function secretsLeft(paths: string[]): Failure | null {
  if (paths.length === 0) return null;
  return unfinished(
    `The change holds a secret, in ${nameSome(paths)}.`,
    'Those files were not published. Read the secret from the environment instead. A test can make its key when it runs, or use one with EXAMPLE in it.',
  );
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
  detail: `No file differs from ${HEAD_SIDE}. Ignored files, files inside submodules, and files that only setup made or changed, do not count.`,
};

const BLANK_CHANGE: Failure = {
  kind: 'no_change',
  headline: 'The attempt changed only white space or ticks.',
  detail: 'That does not do the task. Make the change that it describes.',
};

const PATCH_TOO_LARGE: Failure = {
  kind: 'agent',
  headline: 'The change under .github/workflows/ is too large.',
  detail: `It is shown to a person as a patch, which may have ${RESULT_LIMITS.patchCharacters} characters at most.`,
};
