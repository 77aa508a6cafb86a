import * as z from 'zod';

/** What people did to a run after it was first called complete. */
export const REWORKS = ['review', 'push', 'reopened'] as const;
export type Rework = (typeof REWORKS)[number];

/** What the figures need to know of a run's past, which its present state no longer shows. */
export const trailSchema = z.object({
  /** When the gate first went green, and the latest head since then that is accounted for. */
  green: z.object({ at: z.number(), head: z.string() }).nullable(),
  rework: z.array(z.enum(REWORKS)),
});

export const TASK_STATUSES = ['waiting', 'running', 'held', 'passed', 'done', 'escalated', 'skipped'] as const;

/** A task took this status at this time. */
export const markSchema = z.object({ at: z.number(), status: z.enum(TASK_STATUSES) });
export type Mark = z.infer<typeof markSchema>;
