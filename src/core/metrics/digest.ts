import type { Failure, FailureType } from '../job/failures.ts';
import { isApproved, type Review } from '../job/handoff.ts';
import { DEFAULT_AGENT } from '../job/team.ts';
import { agentsOf, holderOf } from '../run/holders.ts';
import type { Run, Task } from '../run/run.ts';
import type { Mark, Rework } from './trail.ts';

/** A stored run. A local one cannot know what became of its branch, so its reader says. */
export interface PastRun {
  run: Run;
  /** `pushed`: the branch has commits from after the run. Null if it was deleted, so that nobody can tell. */
  merge?: { pushed: boolean | null };
}

/** `unmerged` is a local run whose branch may still be merged. */
export const FATES = ['merged', 'unmerged', 'open', 'reported', 'empty', 'cancelled'] as const;
export type Fate = (typeof FATES)[number];

/** A failed attempt or a rejecting review. `mended` is null if nothing was tried after it. */
export interface Setback {
  type: FailureType | null;
  mended: boolean | null;
}

export interface TaskDigest {
  id: string;
  title: string;
  status: Task['status'];
  /** Null if no agent worked on it, or a person took it over. */
  agent: string | null;
  /** It is work that was asked for, and an agent's commit of it is on the run's branch. */
  delivered: boolean;
  attempts: { passed: boolean; agentSeconds: number | null; checkSeconds: number | null }[];
  setbacks: Setback[];
  /** Null here and below: not known. */
  escalated: boolean | null;
  costUsd: number | null;
  marks: Mark[];
}

/** All that the figures and the timeline need of a run: a small part of its file. */
export interface Digest {
  issue: number;
  title: string;
  flow: string;
  changesCode: boolean;
  fate: Fate;
  startedAt: number;
  greenAt: number | null;
  endedAt: number | null;
  wasGreen: boolean;
  /** Null here and below: not known. */
  rework: Rework[] | null;
  costUsd: number | null;
  assumedUsd: number;
  tasks: TaskDigest[];
}

const MENDING_ORIGINS: Task['origin'][] = ['findings', 'base', 'review'];

export function digest({ run, merge }: PastRun): Digest {
  const tasks = run.tasks.filter((task) => !task.dropped || task.jobs > 0).map((task) => digestTask(run, task));
  const isPriced = !isCommand(run, DEFAULT_AGENT) && tasks.every(({ costUsd }) => costUsd !== null);
  return {
    issue: run.issue.number,
    title: run.issue.title,
    flow: run.flow.name,
    changesCode: run.flow.changesCode,
    fate: merge ? 'merged' : fateOf(run),
    startedAt: run.start.at,
    greenAt: run.trail?.green?.at ?? null,
    endedAt: run.end?.at ?? null,
    wasGreen: !!run.trail?.green || run.ready !== null || run.end?.how === 'complete',
    rework: merge ? reworkOfBranch(merge.pushed) : (run.trail?.rework ?? null),
    costUsd: isPriced ? run.spend.usd : null,
    assumedUsd: run.spend.assumedUsd,
    tasks,
  };
}

function fateOf({ end }: Run): Fate {
  if (!end) return 'open';
  return end.how === 'complete' ? 'unmerged' : end.how;
}

function reworkOfBranch(pushed: boolean | null): Rework[] | null {
  if (pushed === null) return null;
  return pushed ? ['push'] : [];
}

/** A command pays its own way, so the $0 on its record is no price. */
function isCommand(run: Run, agent: string | undefined): boolean {
  return agent !== undefined && agentsOf(run)[agent]?.engine === 'command';
}

function digestTask(run: Run, task: Task): TaskDigest {
  const isAgents = task.jobs > 0 && !task.person;
  const attempts = isAgents ? task.attempts : [];
  const agent = isAgents ? (attempts.at(-1)?.agent ?? holderOf(run, task)) : null;
  const involved = [agent ?? undefined, ...[...attempts, ...task.handoffs].map((one) => one.agent)];
  const isAskedFor = !task.closing && !MENDING_ORIGINS.includes(task.origin);
  const failures = attempts.flatMap(({ failure }, index) => {
    const next = attempts[index + 1];
    return failure ? { type: typeOf(failure), mended: next ? !next.failure : null } : [];
  });
  return {
    id: task.id,
    title: task.title,
    status: task.status,
    agent,
    delivered: isAgents && isAskedFor && task.status === 'done' && task.commit !== null,
    attempts: attempts.map(({ failure, agentSeconds = null, checkSeconds = null }) => ({
      passed: !failure,
      agentSeconds,
      checkSeconds,
    })),
    // The reviews themselves are counted, so an attempt that names one would count it twice.
    setbacks: [...failures.filter(({ type }) => type !== 'review_rejected'), ...rejections(task.reviews)],
    escalated: run.trail ? task.wasEscalated : null,
    costUsd: involved.some((name) => isCommand(run, name)) ? null : task.costUsd,
    marks: task.marks.length > 0 ? task.marks : [{ at: task.statusSince, status: task.status }],
  };
}

function typeOf({ type, kind }: Failure): FailureType | null {
  if (type) return type;
  if (kind === 'conflict') return 'merge_conflict';
  return kind === 'no_change' ? kind : null;
}

/** A judge that gave no verdict has rejected nothing. A rejection is mended if those judges approve next time. */
function rejections(reviews: readonly Review[]): Setback[] {
  return reviews.flatMap(({ verdicts, findings }, index) => {
    if (!verdicts.some(({ verdict }) => verdict === 'changes') && !findings.some(({ blocking }) => blocking)) return [];
    const judges = new Set(verdicts.map(({ role }) => role));
    const next = reviews.find((later, at) => at > index && later.verdicts.some(({ role }) => judges.has(role)));
    return { type: 'review_rejected', mended: next ? isApproved(next) : null };
  });
}
