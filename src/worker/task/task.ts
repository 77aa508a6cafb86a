import type { TaskJob } from '../../core/job/job.ts';
import type { TaskResult } from '../../core/job/result.ts';
import type { Bench } from '../bench.ts';
import type { Checker } from '../checker.ts';
import type { Leg } from '../domains.ts';
import type { Standing } from './best-work.ts';
import type { Stage } from './course.ts';
import type { Desk } from './desk.ts';
import type { Ledger } from './ledger.ts';

/** What every stage of a task job works with. */
export interface Task {
  bench: Bench;
  job: TaskJob;
  result: TaskResult;
  checker: Checker;
  desk: Desk;
  ledger: Ledger;
  course: Stage[];
  legs: Leg[];
  context: string;
  /** The best of what this job's clean starts have set aside. */
  setAside?: Standing;
}

/** Takes the task back to its first writer, if it is past there. */
export function startOver({ course, ledger }: Task): void {
  const first = course.findIndex(({ kind }) => kind === 'write');
  if (first >= 0 && ledger.progress.done >= first) ledger.goTo(first);
}

/** The judges whose stage is behind the task approved other work than this, so they sit again with the last group. */
export function recallEarlierJudges({ course, ledger }: Task): void {
  ledger.recall(course.slice(0, ledger.progress.done).flatMap((stage) => (stage.kind === 'judge' ? stage.roles : [])));
}
