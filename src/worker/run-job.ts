import * as z from 'zod';
import type { Job } from '../core/job/job.ts';
import { NO_TOKENS } from '../core/job/prices.ts';
import { type Result, resultSchema, type Stop } from '../core/job/result.ts';
import { checkBaseFirst } from './baseline.ts';
import { type Bench, type JobOptions, type Seed, stopFor, withBench } from './bench.ts';
import { fitResult } from './fit-result.ts';
import { basicCredentials } from './git/repository.ts';
import { runFinishJob } from './jobs/finish-job.ts';
import { runPlanJob } from './jobs/plan-job.ts';
import { runReviewJob } from './jobs/review-job.ts';
import { runTaskJob } from './jobs/task-job.ts';
import { runVerifyJob } from './jobs/verify-job.ts';
import { maskable, redact } from './redact.ts';
import { nothingSaved } from './submission.ts';

export type { JobOptions, Seed };

/** Never throws: whatever goes wrong, the result is valid and holds the money spent and the work that could be saved. */
export async function runJob(job: Job, options: JobOptions): Promise<Result> {
  const { token } = options.remote;
  const secrets = maskable([...options.secrets, ...(token ? [token, basicCredentials(token)] : [])]);
  const log = (line: string): void => options.log(redact(line, secrets));

  const result = blankResult(job);
  try {
    await withBench(job, { ...options, secrets, log }, (bench) => fillIn(bench, job, result));
  } catch (error) {
    result.stop = stopFor(error);
    if (result.kind === 'task' && result.work) result.work.checks = [];
  }

  const spent = options.engine.spent();
  const parsed = resultSchema.safeParse(fitResult({ ...result, ...spent }, secrets));
  if (parsed.success) return parsed.data;
  const message = redact(`The worker made an invalid result: ${z.prettifyError(parsed.error)}`, secrets);
  return { ...emptyResult(job, { reason: 'service', message }), ...spent };
}

/** The result of a job that stopped before it did or spent anything. */
export function emptyResult(job: Job, stop: Stop): Result {
  return fitResult({ ...blankResult(job), stop }, []);
}

function blankResult(job: Job): Result {
  const { kind } = job;
  const common = { job: job.id, costUsd: 0, tokens: { ...NO_TOKENS }, stop: null, seconds: 0, baseline: null };
  switch (kind) {
    case 'plan':
      return { ...common, kind, plan: null, proposal: null, failure: null };
    case 'task':
      return {
        ...common,
        ...nothingSaved(),
        kind,
        passed: false,
        attempts: [],
        reviews: [],
        handoffs: [],
        proof: null,
        progress: { ...job.progress },
        conclusion: null,
        understood: null,
        followUps: [],
        sensitive: null,
      };
    case 'review':
      return { ...common, kind, handoffs: [], review: null, answers: job.answers };
    case 'verify':
      return { ...common, kind, work: null, accepted: [], rejected: [] };
    case 'finish':
      return {
        ...common,
        kind,
        failure: null,
        mergeIsHead: false,
        work: null,
        checks: [],
        change: null,
        criteria: null,
        review: null,
      };
  }
}

async function fillIn(bench: Bench, job: Job, result: Result): Promise<void> {
  if (job.kind === 'plan' && result.kind === 'plan')
    await runPlanJob(bench, await checkBaseFirst(bench, job, result), result);
  if (job.kind === 'task' && result.kind === 'task')
    await runTaskJob(bench, await checkBaseFirst(bench, job, result), result);
  if (job.kind === 'review' && result.kind === 'review') await runReviewJob(bench, job, result);
  if (job.kind === 'verify' && result.kind === 'verify') await runVerifyJob(bench, job, result);
  if (job.kind === 'finish' && result.kind === 'finish') await runFinishJob(bench, job, result);
}
