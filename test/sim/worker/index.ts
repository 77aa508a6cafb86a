import { jobFor } from '../../../src/core/job/job-for.ts';
import { issueOfJob } from '../../../src/core/job/job-id.ts';
import { NO_TOKENS } from '../../../src/core/job/prices.ts';
import { resultSchema } from '../../../src/core/job/result.ts';
import { readRun } from '../ports/store.ts';
import { Bench, Stopped } from './bench.ts';
import { finishJob, planJob, reviewJob, verifyJob } from './other-jobs.ts';
import { taskJob } from './task-job.ts';

const JOBS = { plan: planJob, task: taskJob, verify: verifyJob, review: reviewJob, finish: finishJob };
const RECORD_POLLS_MS = [0, 1000, 2000, 4000, 8000, 15_000, 30_000];

/** The `work` job. Returns what it uploads, or null if it is no longer wanted. */
export async function work(world, worker) {
  const job = await findJob(world, worker);
  return !job || 'unstarted' in job ? job : carryOut(world, worker, job);
}

export async function carryOut(world, worker, job) {
  worker.given = job;
  world.happen({ kind: 'job', by: worker.id, job });
  const bench = new Bench(world, worker, job);
  const result = { kind: job.kind, job: job.id, tokens: NO_TOKENS, stop: null };
  try {
    await JOBS[job.kind](bench, job, result);
  } catch (error) {
    if (!(error instanceof Stopped)) throw error;
    result.stop = error.stop;
    if (job.kind === 'task' && result.work) result.work.checks = [];
  }
  return resultSchema.parse({
    ...result,
    costUsd: bench.costUsd,
    seconds: (world.clock.now - worker.startedAt) / 1000,
  });
}

async function findJob({ github, seam, clock }, worker) {
  const { job: id, workflowRun } = worker;
  let why = '';
  for (const pause of RECORD_POLLS_MS) {
    await clock.sleep(pause);
    const read = seam.call(worker, 'worker.readRun', [id], () => readRun(github, issueOfJob(id)));
    const { run, error } = (await read.catch((cause) => ({ error: cause }))) ?? {};
    why = error ? `it could not read its job: ${error.message}` : 'its dispatch was never put on record';
    if (error) continue;
    const record = run?.jobs.find((job) => job.id === id);
    if (!record || run.end || (record.workflowRun ?? workflowRun) !== workflowRun) return null;
    if (record.workflowRun !== null) return jobFor(run, record);
  }
  return { unstarted: why };
}
