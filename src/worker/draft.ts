import type { TaskJob } from '../core/job/job.ts';
import { isWorkflowPath } from '../core/repository/guarded-paths.ts';
import { nameSome } from '../core/text/text.ts';
import { type Bench, Stopped } from './bench.ts';
import { type Conflict, markedPaths, merge } from './git/merge.ts';
import type { Repository } from './git/repository.ts';
import { diffTrees } from './git/trees.ts';
import { planEditAdvice, withoutTicks } from './plan-file.ts';

/** What a task builds on: one head of the integration branch, with the task's own branch merged in. */
export interface Footing {
  head: string;
  headTree: string;
  parents: string[];
  /** The tree before this job's agent changed anything. */
  tree: string;
  conflict: Conflict | null;
  /** What the task's own change is measured from: the head's tree or, for a merge of the base, what git makes of that. */
  origin: string;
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

async function findFooting(bench: Bench, job: TaskJob, head: string): Promise<Footing> {
  const { repository } = bench;
  const joined = await joinBranches(bench, job, head);
  if (!job.mergesBase) return { ...joined, origin: joined.headTree };
  await repository.connect(head, [job.mergesBase]);
  return { ...joined, origin: (await merge(repository.git, job.mergesBase, head)).tree };
}

async function joinBranches(bench: Bench, job: TaskJob, head: string): Promise<Omit<Footing, 'origin'>> {
  const { repository } = bench;
  const { resume, branch, task, mergesBase } = job;
  const headTree = await repository.treeOf(head);
  if (!resume) return { head, headTree, parents: [head], tree: headTree, conflict: null };
  await repository.connect(head, [resume]);
  // What the base did to the plan file is merged like the rest.
  const own = mergesBase ? resume : await withoutTicks(bench, resume, head, task.id);
  if (!own) throw new Stopped({ reason: 'blocked', message: planEditAdvice(bench, branch) });
  if (await repository.contains(resume, head)) {
    return { head, headTree, parents: [resume], tree: await repository.treeOf(own), conflict: null };
  }
  const merged = await merge(repository.git, own, head);
  const workflows = merged.conflict?.paths.filter(isWorkflowPath) ?? [];
  if (workflows.length > 0) {
    const [side, fix] = mergesBase
      ? ['The base', `the base into ${branch}`]
      : ["The task's branch", `${branch} into the task's branch`];
    throw new Stopped({
      reason: 'blocked',
      message: `${side} conflicts with ${branch} in ${nameSome(workflows)}, and only a person can push a workflow. Merge ${fix}, then retry.`,
    });
  }
  return { head, headTree, parents: [resume, head], ...merged };
}
