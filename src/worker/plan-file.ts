import { isUtf8 } from 'node:buffer';
import type { FinishJob } from '../core/job/job.ts';
import type { Work } from '../core/job/result.ts';
import { isWorkflowPath } from '../core/repository/guarded-paths.ts';
import { mergeTicks, tickGroups } from '../plans/index.ts';
import type { Bench } from './bench.ts';
import { packWork } from './changes.ts';
import type { Merged } from './git/merge.ts';
import { applyEdits, diffTrees, type Entry, entryAt, restore } from './git/trees.ts';

// Drafts and merges hold the plan file exactly as the head has it. Ticks are put only on a tree that is to be checked.

type Setting = Pick<Bench, 'repository' | 'planFile' | 'titles'>;
/** Any git directory will do. */
type Objects = Pick<Bench, 'planFile' | 'titles'> & { repository: Pick<Bench['repository'], 'git'> };

/** `tree`, with the head's plan file and these tasks ticked in it. */
export async function withTicks(setting: Objects, tree: string, head: string, tasks: string[]): Promise<string> {
  const plan = tasks.length > 0 ? await readPlan(setting, head) : null;
  if (!plan?.text) return tree;
  const text = tickGroups({ path: plan.entry.path, text: plan.text }, tasks, setting.titles);
  return withText(setting, tree, plan.entry, text);
}

async function withText({ repository: { git } }: Objects, tree: string, entry: Entry, input: string): Promise<string> {
  return applyEdits(git, tree, [{ ...entry, sha: await git.text(['hash-object', '-w', '--stdin'], { input }) }]);
}

/**
 * The branch with its base merged in, where git's own merge would miss a tick or conflict over one. Null where that
 * merge is right as it is, or has a conflict that takes judgement. The work has yet to meet the checks.
 */
export async function mergeWithTicks(bench: Bench, job: FinishJob, fork: string, merge: Merged): Promise<Work | null> {
  const { repository, planFile } = bench;
  const { head, base, boxesDone } = job;
  if (!planFile || base === job.baseCommit) return null;
  if (merge.conflict ? merge.conflict.paths.some((path) => path !== planFile) : boxesDone.length === 0) return null;
  const [forks, heads, bases, merged] = await Promise.all(
    [fork, head, base, merge.tree].map((one) => readPlan(bench, one)),
  );
  if (!heads?.text || !bases?.text || !merged?.text) return null;
  const versions = {
    fork: forks?.text ?? '',
    head: heads.text,
    base: bases.text,
    merged: merge.conflict ? null : merged.text,
  };
  const text = mergeTicks(planFile, versions, boxesDone);
  if (text === null || text === versions.merged) return null;
  const tree = await withText(bench, merge.tree, merged.entry, text);
  // A commit is built from its first parent, and no workflow may change a workflow file.
  const both = [head, base];
  for (const parents of fork === base ? [[head]] : [both, both.toReversed()]) {
    const changes = await diffTrees(repository.git, parents[0] ?? head, tree);
    if (!changes.some(({ path }) => isWorkflowPath(path))) return (await packWork(bench, { head, parents, tree })).work;
  }
  return null;
}

/** `tree`, with the plan file as it is in `source`. */
export async function withPlanOf({ repository, planFile }: Setting, tree: string, source: string): Promise<string> {
  return planFile ? restore(repository.git, tree, source, (path) => path === planFile) : tree;
}

/**
 * A task's commit without its ticks, so that it merges with `head` whatever else has been ticked there. Null if that
 * would lose a person's edit to the plan file. Needs `connect` first.
 */
export async function withoutTicks(setting: Setting, commit: string, head: string, task: string) {
  const { repository, planFile } = setting;
  if (!planFile) return commit;
  const [own, present] = await Promise.all([readPlan(setting, commit), readPlan(setting, head)]);
  if (isSame(own, present)) return commit;
  const base = (await repository.git.text(['merge-base', commit, head], { answers: [1] })) || head;
  const tick = (text: string): string => tickGroups({ path: planFile, text }, [task], setting.titles);
  if (!isAccountedFor(own, await readPlan(setting, base), present, tick)) return null;
  // If the head has moved or deleted the file, only a side that left it alone merges cleanly.
  return repository.commit(await withPlanOf(setting, commit, present ? head : base), [commit]);
}

export function planEditAdvice({ planFile }: Setting, branch: string): string {
  return `The task's branch changes ${planFile}. Orchestrate takes that file from ${branch} and ticks it there, so the change would be lost. Push the same change to ${branch}, or undo it on the task's branch, then retry.`;
}

type Version = Awaited<ReturnType<typeof readPlan>>;

/** `text` is null for anything but a regular file in UTF-8. */
async function readPlan({ repository: { git }, planFile }: Objects, commit: string) {
  const entry = planFile ? await entryAt(git, commit, planFile) : undefined;
  if (!entry) return null;
  const bytes = entry.mode.startsWith('100') ? (await git.run(['cat-file', 'blob', entry.sha])).stdout : null;
  return { entry, text: bytes && isUtf8(bytes) ? bytes.toString() : null };
}

const isSame = (a: Version, b: Version): boolean => a?.entry.sha === b?.entry.sha && a?.entry.mode === b?.entry.mode;

/** Whether all that the task's branch did to the file is the task's own ticks, or has been done on the head too. */
function isAccountedFor(own: Version, base: Version, present: Version, tick: (text: string) => string): boolean {
  if (isSame(own, base)) return true;
  if (!own?.text) return false;
  const { text, entry } = own;
  const isBehind = (version: Version): boolean => {
    if (!version?.text || version.entry.mode !== entry.mode) return false;
    const ticked = tick(version.text);
    // Where the branch changed only boxes, it can be told which. A box that it cleared is then an edit too.
    const before = base?.text?.length === text.length ? base.text : text;
    const lacksTick = (at: number): boolean => /^\[x\]$/i.test(ticked.slice(at - 1, at + 2)) && text[at] === before[at];
    return ticked.length === text.length && text.split('').every((unit, at) => unit === ticked[at] || lacksTick(at));
  };
  return isBehind(base) || isBehind(present);
}
