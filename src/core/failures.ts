import { z } from 'zod';

export const FAILURE_TYPES = [
  'file_not_found',
  'permission_error',
  'syntax_error',
  'dependency_error',
  'timeout',
  'console_errors',
  'network_errors',
  'ui_issues',
  'validation_failure',
  'test_failure',
  'review_rejected',
  'merge_conflict',
  'no_change',
] as const;
export type FailureType = (typeof FAILURE_TYPES)[number];

export const failureSchema = z.object({
  /** Which part of the harness saw it. */
  kind: z.enum(['checks', 'setup', 'no_change', 'conflict', 'agent', 'proof', 'unfinished']),
  /** What went wrong, read from the output. Runs stored in format 1 have none. */
  type: z.enum(FAILURE_TYPES).optional(),
  /** One line, written by the harness. */
  headline: z.string().max(500),
  /** The part of the output that shows the cause. */
  detail: z.string().max(6000),
});
export type Failure = z.infer<typeof failureSchema>;

export const attemptSchema = z.object({
  /** What the agent says that it did. */
  summary: z.string().max(4000),
  failure: failureSchema.nullable(),
  /** What the harness did next, and why. */
  decision: z.object({ next: z.enum(['complete', 'retry', 'escalate']), reason: z.string().max(500) }).optional(),
  /** What this attempt's prompt held that the last one's did not. Dropped once the task is closed. */
  refinement: z.string().max(8000).optional(),
  agent: z.string().max(80).optional(),
  agentSeconds: z.number().nonnegative().optional(),
  checkSeconds: z.number().nonnegative().optional(),
});
export type Attempt = z.infer<typeof attemptSchema>;
