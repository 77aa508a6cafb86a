import { type CheckResult, isRed } from '../../core/job/checks.ts';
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

/** What a clean start set aside, if the work since has failed and come no closer. */
export function betterWork(task: Task): Standing | null {
  const { result, setAside } = task;
  const hasOnlyFailed = result.attempts.every(({ failure }) => failure);
  return setAside && hasOnlyFailed && bestWork(task) === setAside ? setAside : null;
}

/** What is set aside is in no commit, so it would end with the job. Whoever goes on gets the work that came closest. */
export async function putBack({ desk, result }: Task, better: Standing | null): Promise<void> {
  const failure = result.attempts.at(-1)?.failure;
  if (!better || !failure || result.conclusion) return;
  await desk.replace(better.draft);
  if (result.work) result.work.checks = better.checks;
  failure.headline += ` The branch holds the work of attempt ${better.attempt}, as the clean start came no closer.`;
}
