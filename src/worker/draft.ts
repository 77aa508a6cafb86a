import { isWorkflowPath } from '../core/guarded-paths.ts';
import type { TaskJob } from '../core/job.ts';
import { type Bench, Stopped } from './bench.ts';
import { type Conflict, markedPaths, merge } from './merge.ts';
import { planEditAdvice, withoutTicks } from './plan-file.ts';
import type { Repository } from './repository.ts';
import { nameSome } from './text.ts';
import { diffTrees } from './trees.ts';

/** What a task builds on: one head of the integration branch, with the task's own branch merged in. */
export interface Footing {
  head: string;
  headTree: string;
  parents: string[];
  /** The tree before this job's agent changed anything. */
  tree: string;
  conflict: Conflict | null;
}

/** A task's work at one moment. Its plan file is the head's, without this task's ticks. */
export interface Draft {
  footing: Footing;
  tree: string;
  /** A merge that the agent has yet to report on, and the tree that git left. */
  unsettled: { conflict: Conflict; tree: string } | null;
}

export async function openDraft(bench: Bench, job: TaskJob): Promise<Draft> {
  const footing = await findFooting(bench, job, await bench.repository.fetchBranch(job.branch));
  return draftOf(footing, footing.tree, footing.conflict);
}

/** The draft with the branch's present head merged in. */
export async function catchUp(bench: Bench, job: TaskJob, draft: Draft): Promise<Draft> {
  const { repository } = bench;
  const head = await repository.fetchBranch(job.branch);
  if (head === draft.footing.head) return draft;
  const footing = await findFooting(bench, job, head);
  // The old head is the merge base by construction, so this needs no history and survives a force-push.
  const base = await repository.commit(draft.footing.headTree);
  const ours = await repository.commit(draft.tree, [base]);
  const { tree, conflict } = await merge(repository.git, ours, await repository.commit(footing.headTree, [base]));
  return draftOf(footing, tree, conflict);
}

/**
 * Whether the tree may have lost one side of a merge without a trace. Markers show both sides, but for a binary or
 * a deleted file git just picks one, and that stands only once the agent has changed the file or reported.
 */
export async function hidesConflict({ git }: Repository, { footing, tree, unsettled }: Draft): Promise<boolean> {
  if (!unsettled) return false;
  const marked = await markedPaths(git, footing.head, unsettled.tree);
  const touched = (await diffTrees(git, unsettled.tree, tree)).map(({ path }) => path);
  const visible = new Set([...marked, ...touched]);
  return unsettled.conflict.paths.some((path) => !visible.has(path));
}

function draftOf(footing: Footing, tree: string, conflict: Conflict | null): Draft {
  return { footing, tree, unsettled: conflict && { conflict, tree } };
}

async function findFooting(bench: Bench, { resume, branch, task }: TaskJob, head: string): Promise<Footing> {
  const { repository } = bench;
  const headTree = await repository.treeOf(head);
  if (!resume) return { head, headTree, parents: [head], tree: headTree, conflict: null };
  await repository.connect(head, [resume]);
  const own = await withoutTicks(bench, resume, head, task.id);
  if (!own) throw new Stopped({ reason: 'blocked', message: planEditAdvice(bench, branch) });
  if (await repository.contains(resume, head)) {
    return { head, headTree, parents: [resume], tree: await repository.treeOf(own), conflict: null };
  }
  const merged = await merge(repository.git, own, head);
  const workflows = merged.conflict?.paths.filter(isWorkflowPath) ?? [];
  if (workflows.length > 0) {
    throw new Stopped({
      reason: 'blocked',
      message: `The task's branch conflicts with ${branch} in ${nameSome(workflows)}, and only a person can push a workflow. Merge ${branch} into the task's branch, then retry.`,
    });
  }
  return { head, headTree, parents: [resume, head], ...merged };
}
