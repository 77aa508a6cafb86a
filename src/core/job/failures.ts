import * as z from 'zod';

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

export const decisionSchema = z.object({
  next: z.enum(['complete', 'retry', 'escalate']),
  reason: z.string().max(500),
  /** The cause lies outside the repository. */
  isObstacle: z.boolean().optional(),
});
export type Decision = z.infer<typeof decisionSchema>;

export const attemptSchema = z.object({
  /** What the agent says that it did. */
  summary: z.string().max(4000),
  failure: failureSchema.nullable(),
  /** What the harness did next, and why. */
  decision: decisionSchema.optional(),
  /** What this attempt's prompt held that the last one's did not. Dropped once the task's own pull request is closed. */
  refinement: z.string().max(8000).optional(),
  agent: z.string().max(80).optional(),
  agentSeconds: z.number().nonnegative().optional(),
  checkSeconds: z.number().nonnegative().optional(),
  /** What mending the last failure taught about the repository. Only an attempt that passed has one. */
  lesson: z.string().max(200).optional(),
});
export type Attempt = z.infer<typeof attemptSchema>;

/** What is known of an attempt before its outcome is. */
export const tallySchema = attemptSchema.omit({ summary: true, failure: true, decision: true });
export type Tally = z.infer<typeof tallySchema>;
