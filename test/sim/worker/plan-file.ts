import { tickGroups } from '../../../src/plans/index.ts';
import { edited, mergeTrees } from '../git.ts';

export function withTicks({ planFile: path }, files, tasks) {
  return path && files[path] ? edited(files, { [path]: tickGroups({ path, text: files[path] }, tasks) }) : files;
}

/** Merges a task's commit into `onto`, which descends from `head`. The task's ticks are left out, so they never conflict. */
export function mergeTask({ git, job: { planFile } }, commit, head, onto = git.files(head)) {
  const base = git.files(git.mergeBase(commit, head));
  const own = planFile ? edited(git.files(commit), { [planFile]: base[planFile] ?? null }) : git.files(commit);
  return mergeTrees(base, own, onto);
}
