import { isFinished, type Run, type Task } from '../core/run/run.ts';

export interface ConflictRisk {
  /** `high`: it has conflicted, or work that it lacks changes the same files. `possible`: only the plan says so. */
  level: 'none' | 'possible' | 'high';
  /** The other tasks, and the files in question. */
  with: string[];
  files: string[];
}

const NAMED = 20;

/** For work that has begun and has yet to land. */
export function conflictRisks({ tasks }: Run): (task: Task) => ConflictRisk {
  const changes = (task: Task): string[] => task.diff.map(({ path }) => path);
  const touches = (task: Task): string[] => (task.diff.length > 0 ? changes(task) : task.files);
  const byPath = new Map<string, Task[]>();
  for (const task of tasks.filter(({ jobs, status }) => jobs > 0 && status !== 'skipped')) {
    for (const path of touches(task)) byPath.set(path, [...(byPath.get(path) ?? []), task]);
  }
  return (task) => {
    if (isFinished(task)) return { level: 'none', with: [], files: [] };
    const isApart = (other: Task): boolean =>
      other !== task && (other.status !== 'done' || other.statusSince > task.statusSince);
    const shared = touches(task).flatMap((path) =>
      (byPath.get(path) ?? []).filter(isApart).map((other) => ({ path, other })),
    );
    const isSure =
      task.attempts.at(-1)?.failure?.kind === 'conflict' ||
      (task.diff.length > 0 && shared.some(({ other }) => other.diff.length > 0));
    return {
      level: isSure ? 'high' : shared.length > 0 ? 'possible' : 'none',
      with: [...new Set(shared.map(({ other }) => other.id))].slice(0, NAMED),
      files: [...new Set(shared.map(({ path }) => path))].slice(0, NAMED),
    };
  };
}
