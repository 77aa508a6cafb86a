import * as z from 'zod';

/** For a planner. A plan that people wrote may have more. */
export const MAX_TASKS = 100;

/** Ids become part of a branch name. */
export const taskIdSchema = z.string().regex(/^[A-Za-z][A-Za-z0-9_]{0,19}$/, 'use a short id such as T1');

export const plannedTaskSchema = z.object({
  id: taskIdSchema.describe('T1, T2, ...'),
  title: z.string().trim().min(1).max(120).describe('Imperative, as a commit subject'),
  description: z.string().max(60_000).describe('What to change and why'),
  files: z.array(z.string().min(1).max(300)).max(200).describe('Paths or globs that it creates or changes'),
  acceptance: z.array(z.string().min(1).max(1000)).min(1).max(30).describe('Observable criteria'),
  needs: z.array(z.string().max(40)).max(50).describe('Ids of the tasks that must land first'),
  /** The files that were listed outright, and by whom. The rest of `files` are globs, folders and guesses from prose. */
  promised: z.object({ files: z.array(z.string().max(300)).max(200), by: z.enum(['person', 'planner']) }).optional(),
});
export type PlannedTask = z.infer<typeof plannedTaskSchema>;

/** Not a glob, a folder, or a pattern for a name such as `migrations/NNN_users.sql`. */
export function isPlainFile(path: string): boolean {
  const isPattern = /[*?{}<>[\]$\s]|^\/|\.\.|XX|YYYY|NNN|timestamp/.test(path);
  return !isPattern && /(\.\w+|file|LICENSE|README)$/.test(path) && !/(^|\/)\.[^./]+$/.test(path);
}

export function promising(files: string[], by: 'person' | 'planner'): Pick<PlannedTask, 'promised'> {
  return files.length > 0 ? { promised: { files, by } } : {};
}

export const PATTERNS = ['single', 'pipeline', 'fan-out', 'tdd'] as const;
export type Pattern = (typeof PATTERNS)[number];

export const planSchema = z.object(
  {
    summary: z.string().trim().min(1).max(2000).describe('The change in two or three sentences'),
    contract: z.string().trim().min(1).max(20_000).describe('What every task must agree on'),
    pattern: z.enum(PATTERNS).optional().describe('Only if the issue names one'),
    tasks: z.array(plannedTaskSchema).min(1).max(MAX_TASKS),
  },
  'A plan is one JSON object with summary, contract and tasks.',
);
export type Plan = z.infer<typeof planSchema>;

/** Setup and checks for a project that has none yet. */
export const proposalSchema = z.object({
  setup: z.string().trim().min(1).max(500).nullable().describe('Installs what the checks need'),
  checks: z
    .array(
      z.object({
        name: z.string().regex(/^(?!(gate|setup|browser)$)[a-z][a-z\d-]{0,30}$/),
        run: z.string().trim().min(1).max(500),
      }),
    )
    .min(1)
    .max(5),
});
export type Proposal = z.infer<typeof proposalSchema>;

type Node = Pick<PlannedTask, 'id' | 'needs'>;

/** Why the tasks cannot be scheduled, in words that let their author mend them. Empty when they can. */
export function graphProblems(tasks: readonly Node[]): string[] {
  const problems: string[] = [];
  const seen = new Set<string>();
  for (const { id } of tasks) {
    // Branch names that differ only by case collide on macOS and Windows.
    if (seen.has(id.toLowerCase())) problems.push(`The id ${id} is used twice. Give each task its own.`);
    seen.add(id.toLowerCase());
  }
  const byId = new Map(tasks.map((task) => [task.id, task]));
  for (const task of tasks) {
    for (const need of task.needs.filter((id) => !byId.has(id))) {
      problems.push(`${task.id} needs ${need}, which is not a task. The ids are ${[...byId.keys()].join(', ')}.`);
    }
  }
  const cycle = findCycle(byId);
  if (cycle) problems.push(`The tasks form a cycle: ${cycle.join(' needs ')}. Remove one link, or merge them.`);
  return problems;
}

function findCycle(byId: ReadonlyMap<string, Node>): string[] | null {
  const cleared = new Set<string>();
  const path = new Set<string>();
  const visit = (id: string): string[] | null => {
    if (cleared.has(id)) return null;
    if (path.has(id)) {
      const ids = [...path];
      return [...ids.slice(ids.indexOf(id)), id];
    }
    path.add(id);
    for (const need of byId.get(id)?.needs ?? []) {
      const cycle = visit(need);
      if (cycle) return cycle;
    }
    path.delete(id);
    cleared.add(id);
    return null;
  };
  for (const id of byId.keys()) {
    const cycle = visit(id);
    if (cycle) return cycle;
  }
  return null;
}
