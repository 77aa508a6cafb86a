import picomatch from 'picomatch';
import type { Pattern as DispatchPattern } from '../job/plan.ts';
import { isFinished, type Run, type Task } from '../run/run.ts';

/** The tasks to start now, at most `slots`. `tasks` stand in an order in which they could run one by one. */
export function tasksToStart(tasks: readonly Task[], pattern: DispatchPattern, slots: number): Task[] {
  const open = tasks.filter((task) => !isFinished(task));
  const [first] = open;
  if (pattern === 'pipeline' || first?.closing) return first && awaitsAgent(first) && slots > 0 ? [first] : [];
  return sideBySide(
    tasks.filter((task) => !task.closing),
    slots,
  );
}

/** Whether, after `starting` tasks, every slot could be filled `times` over though nothing more landed. */
export function hasBacklog({ tasks, pattern, settings }: Run, times: number, starting = 0): boolean {
  const count = starting + times * settings.parallel;
  return pattern !== null && tasksToStart(tasks, pattern.name, count).length === count;
}

function awaitsAgent({ status, person }: Task): boolean {
  return status === 'waiting' && !person;
}

/** Longest remaining path first, and no two that share a file. */
function sideBySide(tasks: readonly Task[], slots: number): Task[] {
  const finished = new Set(tasks.filter(isFinished).map((task) => task.id));
  const pathLength = remainingPaths(tasks);
  const ready = tasks
    .filter((task) => awaitsAgent(task) && task.needs.every((id) => finished.has(id)))
    .sort((a, b) => pathLength(b.id) - pathLength(a.id));
  const busy = tasks.filter((task) => task.status === 'running' || task.status === 'passed');
  const chosen: Task[] = [];
  for (const task of ready) {
    if (chosen.length >= slots) break;
    if (![...busy, ...chosen].some((other) => shareFiles(task, other))) chosen.push(task);
  }
  return chosen;
}

function remainingPaths(tasks: readonly Task[]): (id: string) => number {
  const dependents = new Map<string, string[]>(tasks.map((task) => [task.id, []]));
  for (const task of tasks) for (const need of task.needs) dependents.get(need)?.push(task.id);
  const lengths = new Map<string, number>();
  const length = (id: string): number => {
    const known = lengths.get(id) ?? 1 + Math.max(0, ...(dependents.get(id) ?? []).map(length));
    lengths.set(id, known);
    return known;
  };
  return length;
}

function shareFiles(a: Task, b: Task): boolean {
  const others = b.files.map(readPattern);
  return a.files.map(readPattern).some((one) => others.some((other) => covers(one, other) || covers(other, one)));
}

interface Pattern {
  text: string;
  /** The part before any wildcard. */
  base: string;
  isGlob: boolean;
}

function readPattern(file: string): Pattern {
  const text = file.replace(/^\.?\/+|\/+$/g, '').toLowerCase();
  // Brackets and parentheses are far likelier to be a route's folder, as in app/[id]/page.tsx.
  const isGlob = /[*?{]/.test(text);
  return { text, isGlob, base: isGlob ? picomatch.scan(text).base : text };
}

/** Two globs are taken to meet whenever one's folder holds the other's. */
function covers(outer: Pattern, inner: Pattern): boolean {
  if (outer.isGlob && !inner.isGlob) return picomatch.isMatch(inner.text || '.', outer.text, { dot: true });
  return outer.base === '' || outer.base === '.' || `${inner.base}/`.startsWith(`${outer.base}/`);
}
