import { mergeTicks, tickGroups } from '../../../src/plans/index.ts';
import { edited, mergeTrees } from '../git.ts';

export function withTicks({ planFile: path, titles }, files, tasks) {
  return path && files[path]
    ? edited(files, { [path]: tickGroups({ path, text: files[path] }, tasks, titles) })
    : files;
}

/** Merges a task's commit into `onto`, which descends from `head`. The task's ticks are left out, so they never conflict. */
export function mergeTask({ git, job: { planFile } }, commit, head, onto = git.files(head)) {
  const base = git.files(git.mergeBase(commit, head));
  const own = planFile ? edited(git.files(commit), { [planFile]: base[planFile] ?? null }) : git.files(commit);
  return mergeTrees(base, own, onto);
}

/** The files of the closing rounds' merge, if the plan file needs ticks that git's own merge would not give it. */
export function mergeWithTicks({ git, job }, { files, conflicts }) {
  const { planFile: path, head, base } = job;
  if (!path || base === job.baseCommit || conflicts.some((other) => other !== path)) return null;
  const [fork, heads, bases] = [git.mergeBase(head, base), head, base].map((commit) => git.files(commit)[path] ?? '');
  const merged = conflicts.length > 0 ? null : (files[path] ?? '');
  const text = mergeTicks(path, { fork, head: heads, base: bases, merged }, job.boxesDone);
  return text === null || text === merged ? null : edited(files, { [path]: text });
}
