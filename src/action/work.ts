import { mkdir, mkdtemp, readdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import artifacts from '@actions/artifact';
import { getIDToken, getInput } from '@actions/core';
import type { Credentials } from '../agents/credentials.ts';
import { type Engines, openEngines } from '../agents/engines.ts';
import { RateLimited } from '../controller/ports.ts';
import { SCREENSHOTS_ARTIFACT } from '../core/job/browser.ts';
import type { Job } from '../core/job/job.ts';
import { jobFor } from '../core/job/job-for.ts';
import { issueOfJob } from '../core/job/job-id.ts';
import { RESULT_ARTIFACT, RESULT_FILE, type Result, type Unstarted } from '../core/job/result.ts';
import { messageOf } from '../core/text/errors.ts';
import { Client } from '../github/client.ts';
import { readRun } from '../github/store.ts';
import { accessOf } from '../sandbox/open.ts';
import { prepareRunner } from '../sandbox/runner.ts';
import { idleSummary, workSummary } from '../views/step-summary.ts';
import { stopFor } from '../worker/bench.ts';
import { keepScreenshotsIn } from '../worker/browser/screenshots.ts';
import { emptyResult, runJob } from '../worker/run-job.ts';
import { type Context, log, readContext } from './context.ts';
import { writeSummary } from './summary.ts';

/** The controller records a workflow run just after it dispatches it. */
const RECORD_POLLS_MS = [0, 1000, 2000, 4000, 8000, 15_000, 30_000];
const OIDC_AUDIENCE = 'https://api.anthropic.com';

export async function runWork(): Promise<void> {
  const context = readContext();
  const began = Date.now();
  if (context.attempt > 1) return idle('A re-run does no work. To try a task again, type /orchestrate retry.');
  const found = await findJob(context);
  if (!found) return idle('This job is no longer wanted.');

  const folder = await mkdtemp(join(context.temp, 'orchestrate-'));
  const result =
    'unstarted' in found
      ? found
      : {
          ...(await work(found, context, folder, began + found.minutes * 60_000)),
          seconds: (Date.now() - began) / 1000,
        };
  const file = join(folder, RESULT_FILE);
  await writeFile(file, JSON.stringify(result));
  await artifacts.uploadArtifact(RESULT_ARTIFACT, [file], folder);
  await uploadScreenshots(join(folder, SCREENSHOTS_ARTIFACT));
  if ('unstarted' in found) await idle(`The job did not start: ${found.unstarted}.`);
  else if ('kind' in result) await writeSummary({ job: found, result }, workSummary);
}

function idle(why: string): Promise<void> {
  log(why);
  return writeSummary(why, idleSummary);
}

/** The work does not depend on them, so a failure is only logged. */
async function uploadScreenshots(folder: string): Promise<void> {
  const files = (await readdir(folder).catch(() => [])).map((name) => join(folder, name));
  if (files.length === 0) return;
  await artifacts
    .uploadArtifact(SCREENSHOTS_ARTIFACT, files, folder)
    .catch((error) => log(`Could not upload the screenshots: ${messageOf(error)}`));
}

/** Whatever goes wrong here is reported, since a job that leaves no word is charged its whole allowance. */
async function findJob({ connection, event, workflowRun }: Context): Promise<Job | Unstarted | null> {
  const id = event.inputs?.job ?? '';
  const issue = issueOfJob(id);
  if (issue === null) return null;
  const client = new Client(connection);
  let why = '';
  for (const pause of RECORD_POLLS_MS) {
    if (pause > 0) await sleep(pause);
    try {
      const run = (await readRun(client, issue))?.run;
      const record = run?.jobs.find((job) => job.id === id);
      if (!run || run.end || !record || (record.workflowRun ?? workflowRun) !== workflowRun) return null;
      if (record.workflowRun !== null) return jobFor(run, record);
      why = 'its dispatch was never put on record';
    } catch (error) {
      why = `it could not read its job: ${messageOf(error).slice(0, 500)}`;
      if (error instanceof RateLimited) await sleep(Math.min(Math.max(error.until - client.now(), 1000), 60_000));
    }
  }
  return { unstarted: why };
}

async function work(job: Job, { connection }: Context, folder: string, deadline: number): Promise<Result> {
  const scratch = join(folder, 'work');
  await mkdir(scratch);
  const { team } = job.settings;
  const { allowanceUsd } = job;
  let engines: Engines;
  try {
    await prepareRunner(log);
    engines = await openEngines({
      team,
      ...readCredentials(),
      ...accessOf(job.settings),
      scratch,
      allowanceUsd,
      deadline,
      log,
    });
  } catch (error) {
    return emptyResult(job, stopFor(error));
  }
  const { engine, sandbox, secrets } = engines;
  const remote = { url: `${connection.serverUrl}/${connection.owner}/${connection.repo}.git`, token: connection.token };
  const onScreenshot = keepScreenshotsIn(join(folder, SCREENSHOTS_ARTIFACT));
  try {
    return await runJob(job, { onScreenshot, remote, scratch, sandbox, engine, secrets, deadline, log });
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
