import { type CheckResult, isRed } from '../../core/checks.ts';
import type { Draft } from '../draft.ts';
import type { Task } from './task.ts';

/** A failed attempt's work, and how far it came. */
export interface Standing {
  draft: Draft;
  checks: CheckResult[];
  attempt: number;
  /** Higher is better, and an earlier figure outweighs all later ones. */
  marks: number[];
}

/** The better of the work as it stands and what clean starts have set aside. */
export function bestWork({ desk, ledger, result, setAside }: Task): Standing {
  const checks = result.work?.checks ?? [];
  const sum = (counts: number[]): number => counts.reduce((total, count) => total + count, 0);
  const marks = [
    checks.filter((check) => !isRed(check)).length,
    sum(checks.map(({ tests }) => tests?.passed ?? 0)),
    Number(checks.some(({ name }) => name !== 'setup')),
    // Where the checks cannot tell two apart, the larger is the greater loss.
    sum(result.diff.map(({ added, removed }) => added + removed)),
  ];
  const lead = setAside?.marks.map((mark, index) => mark - (marks[index] ?? 0)).find(Boolean) ?? 0;
  return setAside && lead > 0 ? setAside : { draft: desk.draft, checks, attempt: ledger.attempts.length, marks };
}

/** A person who is called to finish a task gets the work that came closest, even if a clean start set it aside. */
export async function leaveBestWork(task: Task): Promise<void> {
  const { desk, result, setAside } = task;
  const failure = result.attempts.at(-1)?.failure;
  const hasPassed = result.attempts.some((attempt) => !attempt.failure);
  if (!setAside || !failure || hasPassed || result.conclusion || bestWork(task) !== setAside) return;
  await desk.replace(setAside.draft);
  if (result.work) result.work.checks = setAside.checks;
  failure.headline += ` The branch holds the work of attempt ${setAside.attempt}, as the clean start came no closer.`;
}
