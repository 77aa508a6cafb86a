import * as z from 'zod';
import { flowSchema } from '../config/flows.ts';
import { settingsSchema } from '../config/stored.ts';
import { checkSchema, checkVerdictSchema } from '../job/checks.ts';
import { attemptSchema } from '../job/failures.ts';
import { fileChangeSchema, handoffSchema, reviewSchema } from '../job/handoff.ts';
import { answerSchema, candidateSchema, followUpSchema, progressSchema, proofSchema, shaSchema } from '../job/job.ts';
import { passSchema } from '../job/passes.ts';
import { PATTERNS, plannedTaskSchema, proposalSchema } from '../job/plan.ts';
import { tokensSchema } from '../job/prices.ts';
import { conclusionSchema, guardSchema } from '../job/result.ts';
import { agentSchema } from '../job/team.ts';
import { markSchema, TASK_STATUSES, trailSchema } from '../metrics/trail.ts';
import { habitsSchema, NO_HABITS } from '../repository/conventions.ts';
import { learntSchema } from '../retries/lessons.ts';
import { boardLinkSchema, taskCardSchema } from './board.ts';
import { closingSchema, freshClosing } from './closing.ts';
import { choreSchema, sourceSchema } from './given-plan.ts';
import { loopSchema } from './loop.ts';
import { JOB_MINUTES } from './minutes.ts';
import { requiredSchema } from './own-ci.ts';
import { writesSchema } from './quota.ts';

export const RUN_FORMAT = 2;

/** Milliseconds since 1970. */
const time = z.number();

/** An issue or a pull request. */
const threadSchema = z.object({ number: z.number(), nodeId: z.string() });
export type Thread = z.infer<typeof threadSchema>;

/** What is carried from one job to the next job for the same work. */
const carrySchema = z.object({
  /** Runners and services that failed since a person last spoke. */
  restarts: z.number(),
  /** The least that the next job can use, and what it should get if the budget allows. */
  floorUsd: z.number(),
  wantsUsd: z.number(),
});
export type Carry = z.infer<typeof carrySchema>;

const taskSchema = plannedTaskSchema.extend({
  /** The flow's closing round: it follows all the other tasks, and is not part of the plan. */
  closing: z.boolean(),
  /** What gave rise to it: the plan; the closing rounds or a person's review; or one of a loop's sources. */
  origin: z.enum(['plan', 'findings', 'base', 'review', 'ci', 'follow-up', 'card', 'box']).default('plan'),
  /** The box of a loop's task file that it stands for. */
  box: z.string().nullable().default(null),
  mergesBase: shaSchema.nullable().default(null),
  /** Whoever it was handed to. `active` is when they were last heard from. */
  person: z
    .object({ login: z.string(), assigned: z.boolean(), active: time, reminded: z.boolean() })
    .nullable()
    .default(null),
  agent: z.string().nullable().default(null),
  understood: z.string().nullable().default(null),
  followUps: z.array(followUpSchema).default([]),
  card: taskCardSchema.nullable().default(null),
  /** `held` passed its checks and waits for `approve`; `passed` waits to land. */
  status: z.enum(TASK_STATUSES),
  statusSince: time,
  /** For the figures and the timeline. They are whole only in a run that has a `trail`. */
  marks: z.array(markSchema).default([]),
  wasEscalated: z.boolean().default(false),
  attempts: z.array(attemptSchema),
  /** Failed attempts since a person last said `retry`. */
  failures: z.number(),
  reviews: z.array(reviewSchema),
  /** Rounds of review without approval since a person last said `retry`. */
  rejections: z.number(),
  /** How many rounds there had been when findings were last put on a pull request. */
  reviewsShown: z.number(),
  handoffs: z.array(handoffSchema),
  proof: proofSchema.nullable(),
  progress: progressSchema,
  conclusion: conclusionSchema.nullable(),
  sensitive: z.string().nullable(),
  diff: z.array(fileChangeSchema),
  carry: carrySchema,
  guidance: z.array(z.string()),
  jobs: z.number(),
  costUsd: z.number(),
  /** The last commit that was published for it, and the checks of that commit's tree. */
  commit: shaSchema.nullable(),
  checks: z.array(checkVerdictSchema),
  /** The latest pictures of its page, and the job that keeps them. */
  screenshots: z
    .object({ workflowRun: z.number(), names: z.array(z.string()) })
    .nullable()
    .default(null),
  /** The head of the integration branch that `commit` contains, if its tree passed. */
  passedOn: shaSchema.nullable(),
  guarded: z.array(guardSchema),
  workflowPatch: z.string().nullable(),
  approvedBy: z.string().nullable(),
  /** Why it was escalated, or who skipped it. */
  note: z.string().nullable(),
  issue: threadSchema.nullable(),
  /** The issue that its box refers to, which the final pull request closes. */
  resolves: z.number().nullable(),
  linked: z.boolean(),
  /** A new plan left it out. */
  dropped: z.boolean(),
  /** `foreign`: a person opened it, from a branch of their own. */
  pull: threadSchema.extend({ foreign: z.boolean().optional(), isFork: z.boolean().optional() }).nullable(),
  /** Its sub-issue and pull request were closed. That is done once, so that a person may reopen them. */
  tidied: z.boolean(),
});
export type Task = z.infer<typeof taskSchema>;

const jobBase = z.object({
  id: z.string(),
  allowanceUsd: z.number(),
  /** As they stood at the dispatch. The result is held to these. */
  checks: z.array(checkSchema),
  minutes: z.number().default(JOB_MINUTES),
  checksBaseFirst: z.boolean().default(false),
  deadline: time,
  /** The only workflow run that may do this job, and the only one whose result counts. */
  workflowRun: z.number().nullable(),
});
const jobRecordSchema = z.discriminatedUnion('kind', [
  jobBase.extend({ kind: z.literal('plan') }),
  jobBase.extend({ kind: z.literal('review') }),
  jobBase.extend({
    kind: z.literal('task'),
    task: z.string(),
    resume: shaSchema.nullable(),
    attemptsLeft: z.number(),
    roundsLeft: z.number(),
    lessons: z.array(z.string()).default([]),
    landsInBatch: z.boolean().default(false),
  }),
  jobBase.extend({ kind: z.literal('verify'), candidates: z.array(candidateSchema) }),
  jobBase.extend({ kind: z.literal('finish'), head: shaSchema, base: shaSchema, headPassed: z.boolean() }),
]);
export type JobRecord = z.infer<typeof jobRecordSchema>;

const statusViewSchema = z.object({
  verbose: z.boolean(),
  only: z.enum(['agents', 'modules']).nullable(),
  agent: z.string().nullable(),
});
export type StatusView = z.infer<typeof statusViewSchema>;

const messageSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.enum(['escalated', 'held', 'revised', 'assigned', 'returned', 'reminder']), task: z.string() }),
  z.object({
    kind: z.enum([
      'budget',
      'ready',
      'ended',
      'cycles',
      'cycleEnd',
      'findings',
      'board',
      'minutes',
      'redBase',
      'ownCi',
      'iterations',
    ]),
  }),
  z.object({ kind: z.literal('closedByOutsider'), by: z.string().nullable() }),
  z.object({ kind: z.literal('editedCard'), thread: z.number(), by: z.string() }),
  z.object({ kind: z.literal('handedOn'), thread: z.number(), task: z.string(), from: z.string() }),
  z.object({ kind: z.literal('reopened'), open: z.array(z.string()) }),
  z.object({ kind: z.literal('plan'), revision: z.number() }),
  z.object({ kind: z.literal('problem'), text: z.string() }),
  z.object({ kind: z.enum(['help', 'report']), thread: z.number() }),
  z.object({ kind: z.literal('status'), thread: z.number(), view: statusViewSchema.optional() }),
  /** A reply says why a command was refused, unless it was `obeyed`. */
  z.object({ kind: z.literal('reply'), thread: z.number(), text: z.string(), obeyed: z.boolean().optional() }),
]);
export type Message = z.infer<typeof messageSchema>;

/** A comment that is due. The answer to a command has that command's id. */
const noticeSchema = z.object({ id: z.string(), message: messageSchema });
export type Notice = z.infer<typeof noticeSchema>;

const intentSchema = z.object({
  /** The controller that may perform it until the deadline. Null while it backs off after a failure. */
  by: z.string().nullable(),
  until: time,
  failures: z.number(),
  /** It cannot succeed until a person has mended something. */
  parked: z.boolean(),
  /** It was parked for a fault that may pass, and gets one more round of tries at this time. Null once it has had them. */
  retryAt: time.nullable().optional(),
});

/** Format 1 lacks the fields that have a default, and differs in nothing else. */
export const runSchema = z.object({
  format: z.literal([1, RUN_FORMAT]).transform(() => RUN_FORMAT),
  revision: z.number(),
  /** The issue as it stood when the run was started. */
  issue: threadSchema.extend({ title: z.string(), body: z.string(), author: z.string().nullable() }),
  start: z.object({ id: z.string(), by: z.string(), at: time }),
  /** On a person's own machine: no issue, no pull requests, and it ends when the gate is green. */
  local: z.boolean(),
  isPublic: z.boolean(),
  /** `--yes`: the plan and every cycle are accepted beforehand. */
  yes: z.boolean(),
  flow: flowSchema,
  /** Null until there is a plan to choose it from. */
  pattern: z.object({ name: z.enum(PATTERNS), reason: z.string() }).nullable(),
  guidance: z.array(z.string()),
  base: z.string(),
  baseCommit: shaSchema,
  habits: habitsSchema.default(NO_HABITS),
  branch: z.string(),
  branchMade: z.boolean(),
  /** A newer commit of the base, to which the still empty branch is being moved. */
  newBase: shaSchema.nullable(),

  /** The last good reading of the config, and what is wrong with the present one. */
  settings: settingsSchema,
  settingsProblem: z.string().nullable(),
  /** Agents that a person registered for this run. */
  agents: z.record(z.string(), agentSchema).default({}),
  board: boardLinkSchema.nullable().default(null),
  /** Given with the start, over the config's. */
  project: z.string().nullable().default(null),
  loop: loopSchema.nullable().default(null),
  /** Set by a command, over the config's. */
  budgetUsd: z.number().nullable(),
  minutes: z.number().nullable().default(null),
  /** `assumedUsd` is the part of `usd` that was charged for jobs that left no result. */
  spend: z.object({ usd: z.number(), assumedUsd: z.number(), tokens: tokensSchema, minutes: z.number().default(0) }),

  plan: z.object({ summary: z.string(), contract: z.string() }).nullable(),
  source: sourceSchema,
  forPerson: z.array(choreSchema),
  consent: z.object({
    /** Counts the plans that the run has had. */
    revision: z.number(),
    /** Why no task starts until someone approves this revision. */
    wanted: z.enum(['config', 'edited', 'replanned', 'checks']).nullable(),
    shownAt: time.nullable(),
    by: z.string().nullable(),
  }),
  /** A person has asked for another plan. It is made once the running tasks have ended. */
  replanning: z.boolean(),
  /** How many tasks had been begun when this cycle opened, and whether the run now waits at its end. */
  cycle: z.object({ from: z.number(), ended: z.boolean() }),
  tasks: z.array(taskSchema),
  /** People whose task has gone to someone else, and who are still to be taken off its issue. */
  relieved: z.array(z.object({ issue: z.number(), login: z.string() })).default([]),
  learnt: z.array(learntSchema).default([]),
  /** What a flow that changes no code found. */
  report: z.object({ handoffs: z.array(handoffSchema), review: reviewSchema }).nullable(),
  /** What its judges have said so far, while a stop keeps the report from being whole. */
  answers: z.array(answerSchema).optional(),
  /** For the planner and then for verify jobs, which never run at once. */
  carry: carrySchema,
  jobs: z.array(jobRecordSchema),
  /** Time in which some task's job ran, and when the present stretch of it began. */
  busyMs: z.number(),
  busySince: time.nullable(),
  /** Numbers jobs and notices. */
  serial: z.number(),

  /** Setup and checks for a project that had none. */
  proposal: proposalSchema.nullable().default(null),
  /** The checks passed without any of the run's work, or a person said to go on regardless. */
  baseChecked: z.boolean().default(true),
  redBase: z
    .object({
      commit: shaSchema,
      checks: z.array(z.object({ name: z.string(), failures: z.array(z.string()), output: z.string() })),
    })
    .nullable()
    .default(null),
  waivers: z.array(z.object({ name: z.string(), failures: z.array(z.string()), by: z.string() })).default([]),
  /** The checks that passed on the latest trees. */
  passes: z.array(passSchema).default([]),
  /** The last head of the integration branch whose tree was checked. */
  checked: z.object({ commit: shaSchema, passed: z.boolean(), checks: z.array(checkVerdictSchema) }).nullable(),
  landing: z
    .object({ commit: shaSchema, tasks: z.array(candidateSchema), checks: z.array(checkVerdictSchema) })
    .nullable(),
  /** The last landing, which may be a cancelled run's. The branch must go on holding it. */
  landed: shaSchema.nullable(),
  finalPull: threadSchema.nullable(),
  statusComment: z.object({ id: z.number(), nodeId: z.string() }).nullable(),

  closing: closingSchema.default(freshClosing),
  /** The event by which the issue was closed early. It is reopened only once. */
  closedEarly: z.object({ event: z.string(), reopened: z.boolean() }).nullable().default(null),
  /** What keeps the gate shut at this head. With nothing open it is green. */
  gate: z.object({ head: shaSchema.nullable(), open: z.array(z.string()) }),
  ready: z.object({ head: shaSchema, at: time, announced: z.boolean() }).nullable(),
  /** The repository's own workflow runs that wait for a person's click. */
  heldCi: z.array(z.object({ name: z.string(), url: z.string() })),
  required: requiredSchema.nullable().default(null),
  /** Tasks made of its red checks since a person last decided. */
  ciRepairs: z.number().default(0),

  /** Waves of jobs that ended early for a runner's or a service's fault, and when the next may start. */
  outage: z.object({ waves: z.number(), until: time, why: z.string() }).nullable(),
  /** While any of these holds, no job starts. */
  problems: z.array(z.object({ key: z.string(), text: z.string() })),
  pausedBy: z.string().nullable(),
  outOfBudget: z.boolean(),
  outOfMinutes: z.boolean().default(false),
  end: z
    .object({
      how: z.enum(['merged', 'cancelled', 'empty', 'reported', 'complete']),
      by: z.string().nullable(),
      at: time,
      tidied: z.boolean(),
    })
    .nullable(),

  /** Null in a run that began before it was kept. */
  trail: trailSchema.nullable().default(null),
  /** The latest happenings, oldest first. `who` is a login or an agent's name. */
  history: z.array(z.object({ at: time, who: z.string().nullable(), what: z.string() })).default([]),
  writes: writesSchema.default([]),
  /** No job starts until then, so as to stay within GitHub's limit on writes. */
  slowedUntil: time.nullable().default(null),
  intents: z.record(z.string(), intentSchema),
  outbox: z.array(noticeSchema),
  /** Ids of the label events and comments that were acted on. */
  handled: z.array(z.string()),
  commentsSince: time,
});
export type Run = z.infer<typeof runSchema>;
