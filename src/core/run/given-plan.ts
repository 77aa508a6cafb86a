import * as z from 'zod';
import type { Plan } from '../job/plan.ts';
import type { Thread } from './run.ts';

/** Where a run's plan came from. `issue` is the issue itself, as one task. */
export const sourceSchema = z.union([
  z.object({ kind: z.enum(['planner', 'issue', 'checklist', 'sub-issues']) }),
  z.object({ kind: z.literal('file'), path: z.string() }),
]);

/** Something in a plan that only a person can do. */
export const choreSchema = z.object({ line: z.number(), text: z.string(), why: z.string() });

/** A plan that people wrote. No role rewrites it. */
export interface GivenPlan {
  source: z.infer<typeof sourceSchema>;
  plan: Plan;
  forPerson: z.infer<typeof choreSchema>[];
  seedPaths: string[];
  /** By task: the sub-issue that it already has, and the issue that its box refers to. */
  issues: Record<string, Thread>;
  resolves: Record<string, number>;
}

/** Someone else's words, set apart from ours. */
export function quote(text: string): string {
  return text.trim().replace(/^/gm, '> ');
}
