import { z } from 'zod';
import { type PlannedTask, taskIdSchema } from './plan.ts';
import { priceSchema } from './prices.ts';

export const shaSchema = z.string().regex(/^[0-9a-f]{40}$/);

export const checkSchema = z.object({ name: z.string(), run: z.string(), timeoutMinutes: z.number() });
export type Check = z.infer<typeof checkSchema>;

export const modelSchema = z.object({ name: z.string(), price: priceSchema });
export type Model = z.infer<typeof modelSchema>;

/** What a worker needs of the repository's configuration. It always comes from the default branch. */
export const workSettingsSchema = z.object({
  setup: z.string().nullable(),
  checks: z.array(checkSchema),
  model: modelSchema,
  /** Hosts that the sandbox may reach besides the public package registries. */
  network: z.array(z.string()),
});
export type WorkSettings = z.infer<typeof workSettingsSchema>;

export const failureSchema = z.object({
  kind: z.enum(['checks', 'setup', 'no_change', 'conflict', 'agent']),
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
});
export type Attempt = z.infer<typeof attemptSchema>;

export const candidateSchema = z.object({ task: taskIdSchema, commit: shaSchema });
export type Candidate = z.infer<typeof candidateSchema>;

interface JobBase {
  id: string;
  /** The run's integration branch. */
  branch: string;
  /** Where that branch began. No agent wrote it, so the repository's instructions are read from here. */
  baseCommit: string;
  allowanceUsd: number;
  settings: WorkSettings;
}

export interface PlanJob extends JobBase {
  kind: 'plan';
  issue: { number: number; title: string; body: string };
  /** What the person added to the start command or to `retry`. */
  guidance: string[];
}

export interface TaskJob extends JobBase {
  kind: 'task';
  contract: string;
  task: PlannedTask;
  /** What the tasks that this one needs said of their work. */
  handoffs: { task: string; title: string; summary: string }[];
  /** The head of the task's branch, when earlier work or a person's commits are there. */
  resume: string | null;
  /** Every earlier attempt at this task, oldest first. */
  earlier: Attempt[];
  attemptsLeft: number;
  guidance: string[];
}

/** Tries waiting tasks together on top of the integration branch. With no candidates it checks the head alone. */
export interface VerifyJob extends JobBase {
  kind: 'verify';
  candidates: Candidate[];
}

export type Job = PlanJob | TaskJob | VerifyJob;
