import * as z from 'zod';
import { checkSchema } from './checks.ts';
import { type Attempt, tallySchema } from './failures.ts';
import { type Handoff, handoffSchema, type Review, reviewSchema } from './handoff.ts';
import type { Pass } from './passes.ts';
import { type PlannedTask, taskIdSchema } from './plan.ts';
import { type Role, teamSchema } from './team.ts';

export const shaSchema = z.string().regex(/^[0-9a-f]{40}$/);

/** A private registry. `token` names the worker's environment variable that holds it; no sandbox sees the value. */
const registrySchema = z.object({
  url: z.string(),
  token: z.string(),
  scope: z.string().nullable(),
  user: z.string().optional(),
});

/** What a worker needs of the repository's configuration. It always comes from the default branch. */
export const workSettingsSchema = z.object({
  setup: z.string().nullable(),
  checks: z.array(checkSchema),
  /** Runs after every writing role. */
  format: z.string().nullable(),
  team: teamSchema,
  /** Hosts that the sandbox may reach besides the public package registries. */
  network: z.array(z.string()),
  /** Plain variables for every command in the sandbox. */
  env: z.record(z.string(), z.string()).default({}),
  /** Ports of the runner's loopback that are forwarded into the sandbox. */
  services: z.array(z.number()).default([]),
  registries: z.array(registrySchema).default([]),
});
export type WorkSettings = z.infer<typeof workSettingsSchema>;

/** The harness saw a check fail on the head with only the task's new tests added. */
export const proofSchema = z.object({
  files: z.array(z.string().max(4096)).min(1).max(100),
  check: z.string().max(100),
  /** The part of the output that shows the failure. */
  detail: z.string().max(3000),
  /** That check was failing on the head already, so the proof is weaker. */
  redBefore: z.boolean(),
  /** None of the files is a test file by its name, so what failed may have been no test, and the proof is weaker. */
  inline: z.boolean().optional(),
});
export type Proof = z.infer<typeof proofSchema>;

const count = z.number().int().nonnegative();

/** Where a next job for the task takes up. Only the worker reads it. */
export const progressSchema = z.object({
  /** How many stages of the task's course are behind it, and how many domains of the next. */
  done: count,
  legs: count.optional(),
  /** The tree last saved. If the task's branch has another, a person has pushed. */
  tree: shaSchema.optional(),
  /** Files changed by a turn that did not finish, for the handoff of the one that does. */
  touched: z.array(z.string().max(4096)).max(100).optional(),
  /** An attempt has been written and has yet to meet the checks. */
  open: z.boolean().optional(),
  /** Of the attempt under way. */
  tally: tallySchema.optional(),
  /** No model or person has changed the work since the last review. */
  judged: z.boolean().optional(),
  /** What judges said of the work as it stands, in a round that a stop cut short. It is no round until all have spoken. */
  heard: reviewSchema.optional(),
  /** Judges who join the last group, because the work has changed in a way that they had not seen. */
  recalled: z.array(z.string().max(80)).max(20).optional(),
  /** How many of the reviews, and of the pieces of guidance, a writer has acted on. */
  reworked: count.optional(),
  guided: count.optional(),
  /** A hash of the tests as they were when they were seen failing. */
  proven: z.string().max(64).optional(),
  /** For an inline proof, a short hash of each line that was added to its files. */
  provenLines: z.array(z.string().max(8)).max(500).optional(),
  /** Why the code and security reviewers were called in. They stay once they have been. */
  sensitive: z.string().max(500).optional(),
});
export type Progress = z.infer<typeof progressSchema>;

/** One judge's last word in one step of a review job. Only the worker reads it. */
export const answerSchema = z.object({
  /** A hash of the commit and the guidance that it was asked about. */
  question: z.string().max(64),
  step: count,
  role: z.string().max(80),
  /** How many times it has been asked. */
  rounds: count,
  review: reviewSchema,
  handoff: handoffSchema.nullable(),
});
export type Answer = z.infer<typeof answerSchema>;

/** Work that an agent saw to be needed, and that is outside its task. */
export const followUpSchema = z.object({ title: z.string().min(1).max(120), description: z.string().max(2000) });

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
  /** Every role that the job may need, the debugger and both reviewers among them. */
  roles: Record<string, Role>;
  /** Results and logs can be read by anyone, so security findings about existing code must stay out of both. */
  isPublic: boolean;
  /** The plan's path. Agents never change that file; the harness ticks in it the boxes of a task. */
  planFile: string | null;
  /** By id, for finding a task in that file again. */
  titles: Record<string, string>;
  /** The runner time that this job may use. */
  minutes: number;
  /** Before it pays a model, it runs the checks on the branch as it stands, and stops with `red_base` if any fails. */
  checksBaseFirst: boolean;
  /** A person approved checks that the plan proposed, so the project may not exist yet: setup and checks may fail on the head. */
  isNewProject: boolean;
  /** Checks that earlier jobs have seen pass, by tree. They are not run again on that tree. */
  passes: Pass[];
}

export interface IssueText {
  /** Null for a local run. */
  number: number | null;
  title: string;
  body: string;
}

export interface PlanJob extends JobBase {
  kind: 'plan';
  role: 'planner' | 'architect';
  /** No checks were found, so it proposes setup and checks: beside its plan, or alone for the plan that is quoted here. */
  proposes: 'too' | { forPlan: string } | null;
  issue: IssueText;
  /** What the person added to the start command or to `retry`. */
  guidance: string[];
  /** Set when it is known already that each task must show a failing test. */
  testsFirst: TaskJob['testsFirst'];
}

export interface TaskJob extends JobBase {
  kind: 'task';
  contract: string;
  task: PlannedTask;
  /** In order. Each is one writing role, or neighbouring judges. Judges before the first writer only advise it. */
  steps: string[][];
  /** The agent that a person chose. It plays every writing role, in every domain. */
  agent: string | null;
  /** The task is to bring this commit of the base into the integration branch. `resume` is that commit, or holds it. */
  mergesBase: string | null;
  /** What the first writer said it understood, in an earlier job. */
  understood: string | null;
  /** The role that mends failed checks, conflicts and blocking findings. */
  fixer: string;
  /** `tdd`: tests, seen failing; the code; a tidy-up. `bugfix`: a failing test that reproduces it, then the fix. */
  testsFirst: 'tdd' | 'bugfix' | null;
  /** It runs after all the others, its roles see the whole change since `baseCommit`, and it may change nothing. */
  closing: boolean;
  /** Those who judge a closing round that changes more than documentation. Empty for any other task. */
  codeJudges: string[];
  /** What the tasks that this one needs handed on. A task that was skipped has no handoffs. */
  needed: { task: string; title: string; handoffs: Handoff[] }[];
  /** This task's own, from earlier jobs, oldest first. */
  handoffs: Handoff[];
  reviews: Review[];
  proof: Proof | null;
  progress: Progress;
  /** The head of the task's branch, when earlier work or a person's commits are there. */
  resume: string | null;
  /** Hints from earlier tasks, for its writers. */
  lessons: string[];
  /** Every earlier attempt at this task, oldest first. */
  earlier: Attempt[];
  /** Failed attempts, and rounds of review without approval, that this job may use. They are counted apart. */
  attemptsLeft: number;
  roundsLeft: number;
  /** A verify job is expected to try it with others, so it need not catch up with the head after its review. */
  landsInBatch: boolean;
  guidance: string[];
}

/** Tries waiting tasks together on top of the integration branch. With no candidates it checks the head alone. */
export interface VerifyJob extends JobBase {
  kind: 'verify';
  candidates: Candidate[];
}

/** A flow that changes no code: its roles read `baseCommit`, and report. `branch` is never made. */
export interface ReviewJob extends JobBase {
  kind: 'review';
  issue: IssueText;
  guidance: string[];
  steps: string[][];
  /** How many times in all a judge that gives no verdict is asked. */
  rounds: number;
  /** From earlier jobs that were stopped. */
  answers: Answer[];
}

/** The closing rounds: the checks on `head` merged with `base`, then the issue's criteria, then the whole change. */
export interface FinishJob extends JobBase {
  kind: 'finish';
  head: string;
  /** The present head of the base branch. */
  base: string;
  /** `head` has passed the checks, so they are run only if the merge makes another tree. */
  headPassed: boolean;
  issue: IssueText;
  guidance: string[];
  contract: string;
  /** What the run was to do. What a person skipped is not to be missed. */
  tasks: { id: string; title: string; skipped: boolean }[];
  /** The boxes of a loop's task file that were done. One that was added on the base is not on the branch to be ticked. */
  boxesDone: Pick<PlannedTask, 'title' | 'description'>[];
  /** Judges the issue's own acceptance criteria, and the promise. Null if that round is not played. */
  criteriaJudge: string | null;
  promise: string | null;
  /** They review the whole change, side by side. Empty if that round is not played. */
  reviewers: string[];
  /** The rounds that have been paid for already, if the change turns out to be this one still. */
  judged: { change: string; criteria: boolean; review: boolean } | null;
  /** How many times in all a judge that gives no verdict is asked. */
  rounds: number;
}

export type Job = PlanJob | TaskJob | VerifyJob | ReviewJob | FinishJob;
