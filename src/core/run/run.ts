import type { Carry, Run, Task } from './run-schema.ts';

export type * from './run-schema.ts';

export const FRESH_CARRY: Readonly<Carry> = { restarts: 0, floorUsd: 0, wantsUsd: 0 };

export function taskBranch(run: Run, task: Pick<Task, 'id'>): string {
  return `${run.branch}-${task.id}`;
}

export function findTask(run: Run, id: string): Task | undefined {
  return run.tasks.find((task) => task.id === id);
}

/** A box of a checklist has no name of its own, so its id is made of its words and a hash. That is not for reading. */
export function hasOwnName({ id }: Pick<Task, 'id'>): boolean {
  return !/_[\da-f]{4}(_\d+)?$/.test(id);
}

/** The easiest way to name a task in a command. */
export function handleOf(task: Task): string {
  return task.issue && !hasOwnName(task) ? `#${task.issue.number}` : task.id;
}

export function isFinished(task: Task): boolean {
  return task.status === 'done' || task.status === 'skipped';
}

/** An issue that a loop took from the board, and a person then skipped, stays open and is no longer the run's. */
export function isGivenBack({ origin, status }: Task): boolean {
  return origin === 'card' && status === 'skipped';
}

/** It waits for an answer, or for a secret that it has named. */
export function isAsking({ status, conclusion }: Task): boolean {
  return status === 'escalated' && (conclusion?.kind === 'question' || conclusion?.kind === 'secret');
}

export function isGuarded({ guarded, workflowPatch }: Task): boolean {
  return guarded.length > 0 || workflowPatch !== null;
}

export function plannedTasks(run: Run): Task[] {
  return run.tasks.filter((task) => !task.closing);
}

/** Each job that an agent is given for a task is one iteration. */
export function iterationOf({ tasks }: Run): number {
  return tasks.reduce((sum, task) => sum + task.jobs, 0);
}

export function isLone({ tasks, loop }: Run): boolean {
  if (loop) return false;
  return tasks.length <= 2 && tasks.filter((task) => !task.closing).length === 1;
}

/** A lone task, like the closing round, has no sub-issue, and no pull request of its own unless it needs a person. */
export function standsAlone(run: Run, task: Task): boolean {
  return run.local || task.closing || (!task.issue && isLone(run));
}

export function isGreen(run: Run): boolean {
  return run.gate.open.length === 0;
}

export function taskOfThread(run: Run, thread: number): Task | undefined {
  return run.tasks.find((task) => task.issue?.number === thread || task.pull?.number === thread);
}

export function ownsThread(run: Run, thread: number): boolean {
  return thread === run.issue.number || thread === run.finalPull?.number || taskOfThread(run, thread) !== undefined;
}

/** Where people talk about a task. */
export function taskThread(run: Run, task: Task): number {
  return (task.pull ?? task.issue ?? run.issue).number;
}

export function planFileOf({ source, loop }: Run): string | null {
  return source.kind === 'file' ? source.path : (loop?.taskFile ?? null);
}

export function isPlanDue({ plan, replanning }: Run): boolean {
  return !plan || replanning;
}

export function titlesOf({ tasks }: Run): Record<string, string> {
  return Object.fromEntries(tasks.map(({ id, title }) => [id, title]));
}
