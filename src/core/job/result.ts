import * as z from 'zod';
import { checkResultSchema, MAX_OUTPUT_CHARACTERS } from './checks.ts';
import { attemptSchema, failureSchema } from './failures.ts';
import { fileChangeSchema, handoffSchema, reviewSchema } from './handoff.ts';
import { answerSchema, followUpSchema, progressSchema, proofSchema, shaSchema } from './job.ts';
import { planSchema, proposalSchema, taskIdSchema } from './plan.ts';
import { tokensSchema } from './prices.ts';

export const RESULT_ARTIFACT = 'orchestrate-result';
export const RESULT_FILE = 'result.json';

export const RESULT_LIMITS = {
  /** The result file, unpacked. */
  bytes: 48 * 1024 * 1024,
  /** JSON values in the result file. A change of the most files takes 50,000. */
  values: 150_000,
  /** Changed files' contents in all, before encoding. */
  changedBytes: 20 * 1024 * 1024,
  changedFiles: 10_000,
  /** On GitHub each is a write of its own, and one controller must make them all: this many take five minutes. */
  binaryFiles: 250,
  checkOutputCharacters: MAX_OUTPUT_CHARACTERS,
  patchCharacters: 20_000,
} as const;

/** Names that some file system takes for `.git`. */
const GIT_DIRECTORY = /^(\.git|git~1)[. ]*(:.*)?$/i;

export function isSafePath(path: string): boolean {
  const unsafe = (part: string): boolean =>
    part === '' || part === '.' || part === '..' || GIT_DIRECTORY.test(part.replace(/\p{Cf}/gu, ''));
  return !path.includes('\0') && !path.split(/[/\\]/).some(unsafe);
}

const pathSchema = z.string().max(4096).refine(isSafePath, 'the path leaves the working tree');
const blobMode = z.enum(['100644', '100755', '120000']);

export const changeSchema = z.discriminatedUnion('kind', [
  /** Content that is valid UTF-8 without NUL, so that it can go inline. */
  z.object({ kind: z.literal('text'), path: pathSchema, mode: blobMode, text: z.string() }),
  z.object({ kind: z.literal('binary'), path: pathSchema, mode: blobMode, base64: z.base64() }),
  /** An object that GitHub already has, or a submodule's commit. */
  z.object({ kind: z.literal('known'), path: pathSchema, mode: blobMode.or(z.literal('160000')), sha: shaSchema }),
  z.object({ kind: z.literal('deleted'), path: pathSchema }),
]);
export type Change = z.infer<typeof changeSchema>;

/** A commit for the controller to build. */
const workSchema = z.object({
  /** The head of the integration branch that this tree contains. */
  head: shaSchema,
  /**
   * A task: `[head]`, or `[resume]` when that already contains the head, or `[resume, head]`.
   * A verify job: `[head, ...accepted commits]`.
   */
  parents: z.array(shaSchema).min(1).max(101),
  /** What `changes` make of the first parent's tree. */
  tree: shaSchema,
  changes: z.array(changeSchema).max(RESULT_LIMITS.changedFiles),
  /** What ran on exactly this tree; empty if nothing did. A failed setup stands here under the name `setup`. */
  checks: z.array(checkResultSchema).max(52),
});
export type Work = z.infer<typeof workSchema>;

/** Why a job ended before its work did. None of these is the work's fault. */
const stopSchema = z.discriminatedUnion('reason', [
  /** `neededUsd` is the least that the next model request had to have in hand. */
  z.object({ reason: z.literal('allowance'), neededUsd: z.number().nonnegative() }),
  z.object({ reason: z.literal('time') }),
  /** Checks fail without any of the run's work. The result's `baseline` shows which. */
  z.object({ reason: z.literal('red_base') }),
  /** A runner or a service failed, and another try may go better. */
  z.object({ reason: z.literal('service'), message: z.string().max(2000) }),
  /** Only a person can mend it. The message names the cause and the fix. */
  z.object({ reason: z.literal('blocked'), message: z.string().max(2000) }),
]);
export type Stop = z.infer<typeof stopSchema>;

export const guardSchema = z.object({ path: z.string().max(4096), reason: z.string().max(300) });
export type Guard = z.infer<typeof guardSchema>;

/** Why a writer stopped: an honest end to a bugfix that changes nothing, a question, or the name of a secret it lacks. */
export const conclusionSchema = z.object({
  kind: z.enum(['cannot_reproduce', 'already_fixed', 'question', 'secret']),
  text: z.string().max(4000),
});

const handoffs = z.array(handoffSchema).max(100);

const common = {
  job: z.string().max(100),
  costUsd: z.number().nonnegative(),
  tokens: tokensSchema,
  stop: stopSchema.nullable(),
  /** How long the runner worked. */
  seconds: z.number().nonnegative().default(0),
  /** What the checks gave without any of the run's work, if this job ran them so. */
  baseline: z
    .object({ commit: shaSchema, tree: shaSchema, checks: z.array(checkResultSchema).max(52) })
    .nullable()
    .default(null),
};

export const resultSchema = z.discriminatedUnion('kind', [
  z.object({
    ...common,
    kind: z.literal('plan'),
    plan: planSchema.nullable(),
    proposal: proposalSchema.nullable().default(null),
    failure: failureSchema.nullable(),
  }),
  z.object({
    ...common,
    kind: z.literal('task'),
    /** Every step is done: the tree passed its checks, every judge approved it, and any proof holds. */
    passed: z.boolean(),
    /**
     * The first writing, and each mending of a failure. Rework for a review is an attempt only if it fails the
     * checks. One that a stop cut short is not counted.
     */
    attempts: z.array(attemptSchema).max(40),
    /** This job's rounds of review of the work. Advice that comes before the first writer is only a handoff. */
    reviews: z.array(reviewSchema).max(40),
    handoffs,
    proof: proofSchema.nullable(),
    progress: progressSchema,
    conclusion: conclusionSchema.nullable(),
    /** What the first writer took the task to be, said before it edited anything. */
    understood: z.string().max(2000).nullable().default(null),
    followUps: z.array(followUpSchema).max(3).default([]),
    /** The work against the integration branch; the first 300 files. */
    diff: z.array(fileChangeSchema).max(300),
    /** Why the code and security reviewers were added to the flow's own steps, if they were. */
    sensitive: z.string().max(500).nullable(),
    /** Null when there is nothing to publish. */
    work: workSchema.nullable(),
    /** Changes, against the integration branch, that wait for a person. */
    guarded: z.array(guardSchema).max(100),
    /** The agent's changes under `.github/workflows/`, which are left out of the tree. */
    workflowPatch: z.string().max(RESULT_LIMITS.patchCharacters).nullable(),
  }),
  z.object({
    ...common,
    kind: z.literal('verify'),
    /** The head with every accepted task merged in; the head alone if there were no candidates; else null. */
    work: workSchema.nullable(),
    accepted: z.array(taskIdSchema).max(100),
    rejected: z.array(z.object({ task: taskIdSchema, failure: failureSchema })).max(100),
  }),
  z.object({
    ...common,
    kind: z.literal('review'),
    handoffs,
    /** All the judges' verdicts and findings, merged; null after a stop. */
    review: reviewSchema.nullable(),
    /** After a stop, what the next job need not ask again. It includes what this job was given. */
    answers: z.array(answerSchema).max(40),
  }),
  z.object({
    ...common,
    kind: z.literal('finish'),
    /** A conflict with the base, or checks that fail on the merge. No judge is asked then. */
    failure: failureSchema.nullable(),
    /** The head holds the base, or merging it changes no file. */
    mergeIsHead: z.boolean(),
    /** What ran on the merged tree. Empty where `headPassed` and `mergeIsHead` made that needless. */
    checks: z.array(checkResultSchema).max(52),
    /** The merge itself, to be landed, where the plan file needed ticks that git's own would not give it. */
    work: workSchema.nullable().default(null),
    /** A hash of the whole change against the base, which a clean merge of the base leaves as it is. */
    change: z.string().max(64).nullable(),
    /** Each is null if this job did not finish that round, or had no need to. */
    criteria: reviewSchema.nullable(),
    review: reviewSchema.nullable(),
  }),
]);
export type Result = z.infer<typeof resultSchema>;

/** In place of a result: the worker never got hold of its job, and spent nothing. */
export const unstartedSchema = z.strictObject({ unstarted: z.string().max(2000) });
export type Unstarted = z.infer<typeof unstartedSchema>;

export type PlanResult = Extract<Result, { kind: 'plan' }>;
export type TaskResult = Extract<Result, { kind: 'task' }>;
export type VerifyResult = Extract<Result, { kind: 'verify' }>;
export type ReviewResult = Extract<Result, { kind: 'review' }>;
export type FinishResult = Extract<Result, { kind: 'finish' }>;
