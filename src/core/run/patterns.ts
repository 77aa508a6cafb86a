import type { Pattern, Plan, PlannedTask } from '../job/plan.ts';

export interface PatternChoice {
  name: Pattern;
  reason: string;
}

const ASKS_FOR_TESTS_FIRST = /\b(tdd|test[- ]driven|tests?[- ]first)\b/gi;
const NEGATED = /\b(no|not|without|never|skip|n't|dont|don't)\b[^.\n]{0,25}$/i;

/** The pattern `auto`. `request` is what the person wrote, besides the plan. */
export function choosePattern(plan: Plan, request = ''): PatternChoice {
  if (plan.pattern) return { name: plan.pattern, reason: 'the plan names it' };
  const text = `${request}\n${plan.summary}\n${plan.contract}`;
  const asks = [...text.matchAll(ASKS_FOR_TESTS_FIRST)].some(
    ({ index }) => !NEGATED.test(text.slice(Math.max(0, index - 40), index)),
  );
  if (asks) return { name: 'tdd', reason: 'the plan asks for tests first' };
  return isOneChain(plan.tasks)
    ? { name: 'pipeline', reason: 'the tasks are one chain' }
    : { name: 'fan-out', reason: 'some tasks can run side by side' };
}

type Node = Pick<PlannedTask, 'id' | 'needs'>;

/** The order given, except that each task comes after those that it needs. The graph has no cycle. */
export function inOrder<Task extends Node>(tasks: readonly Task[]): Task[] {
  const byId = new Map(tasks.map((task) => [task.id, task]));
  const ordered = new Set<Task>();
  const add = (task: Task | undefined): void => {
    if (!task || ordered.has(task)) return;
    for (const id of task.needs) add(byId.get(id));
    ordered.add(task);
  };
  tasks.forEach(add);
  return [...ordered];
}

function isOneChain(tasks: readonly Node[]): boolean {
  return inOrder(tasks).every((task, index, all) => index === 0 || task.needs.includes(all[index - 1]?.id ?? ''));
}
