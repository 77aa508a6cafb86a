import { mkdir, mkdtemp, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import artifacts from '@actions/artifact';
import { getIDToken, getInput } from '@actions/core';
import type { Credentials } from '../agents/credentials.ts';
import { type Engines, openEngines } from '../agents/engines.ts';
import type { Job } from '../core/job.ts';
import { issueOfJob, jobFor } from '../core/job-for.ts';
import { RESULT_ARTIFACT, RESULT_FILE, type Result } from '../core/result.ts';
import { Client } from '../github/client.ts';
import { readRun } from '../github/store.ts';
import { prepareRunner } from '../sandbox/runner.ts';
import { SandboxUnavailable } from '../sandbox/sandbox.ts';
import { emptyResult, runJob } from '../worker/run-job.ts';
import { type Context, log, readContext } from './context.ts';

/** The workflow file gives the job 120 minutes. The rest is for handing in the work. */
const WORKING_MS = 110 * 60_000;
/** The controller records a workflow run just after it dispatches it. */
const RECORD_POLLS_MS = [1000, 2000, 4000, 8000, 15_000, 30_000];
const OIDC_AUDIENCE = 'https://api.anthropic.com';

export async function runWork(): Promise<void> {
  const context = readContext();
  const deadline = Date.now() + WORKING_MS;
  if (context.attempt > 1) return log('A re-run does no work. To try a task again, type /orchestrate retry.');
  const found = await findJob(context);
  if (!found) return log('This job is no longer wanted.');

  const folder = await mkdtemp(join(context.temp, 'orchestrate-'));
  const result = found.recorded
    ? await work(found.job, context, folder, deadline)
    : emptyResult(found.job, { reason: 'service', message: 'its dispatch was never put on record' });
  const file = join(folder, RESULT_FILE);
  await writeFile(file, JSON.stringify(result));
  await artifacts.uploadArtifact(RESULT_ARTIFACT, [file], folder);
}

async function findJob({ connection, event, workflowRun }: Context): Promise<{ job: Job; recorded: boolean } | null> {
  const id = event.inputs?.job ?? '';
  const issue = issueOfJob(id);
  if (issue === null) return null;
  const client = new Client(connection);
  for (let polls = 0; ; polls++) {
    const run = (await readRun(client, issue))?.run;
    const record = run?.jobs.find((job) => job.id === id);
    if (!run || run.end || !record || (record.workflowRun ?? workflowRun) !== workflowRun) return null;
    const recorded = record.workflowRun !== null;
    const pause = RECORD_POLLS_MS[polls];
    if (recorded || pause === undefined) return { job: jobFor(run, record), recorded };
    await sleep(pause);
  }
}

async function work(job: Job, { connection }: Context, folder: string, deadline: number): Promise<Result> {
  const scratch = join(folder, 'work');
  await mkdir(scratch);
  const { team, network: hosts } = job.settings;
  const { allowanceUsd } = job;
  let engines: Engines;
  try {
    await prepareRunner(log);
    engines = await openEngines({ team, ...readCredentials(), scratch, hosts, allowanceUsd, deadline, log });
  } catch (error) {
    if (!(error instanceof SandboxUnavailable)) throw error;
    return emptyResult(job, { reason: 'blocked', message: error.message });
  }
  const { engine, sandbox, secrets } = engines;
  const remote = { url: `${connection.serverUrl}/${connection.owner}/${connection.repo}.git`, token: connection.token };
  try {
    return await runJob(job, { remote, scratch, sandbox, engine, secrets, deadline, log });
  } finally {
    await engines.close();
  }
}

function readCredentials(): Credentials {
  const keys = { anthropic: getInput('anthropic-api-key'), openai: getInput('openai-api-key') };
  const ruleId = getInput('anthropic-federation-rule-id');
  if (!ruleId) return { keys };
  const federation = {
    ruleId,
    organizationId: getInput('anthropic-organization-id'),
    serviceAccountId: getInput('anthropic-service-account-id'),
    workspaceId: getInput('anthropic-workspace-id'),
    identityToken: () => getIDToken(getInput('anthropic-oidc-audience') || OIDC_AUDIENCE),
  };
  return { keys, federation };
}
