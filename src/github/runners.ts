import { setTimeout as sleep } from 'node:timers/promises';
import * as z from 'zod';
import { LastingFault, type Runners } from '../controller/ports.ts';
import type { JobSighting } from '../core/decide/observed.ts';
import { RESULT_ARTIFACT, RESULT_LIMITS } from '../core/job/result.ts';
import { messageOf } from '../core/text/errors.ts';
import type { Client } from './client.ts';
import { hasStatus, unless } from './faults.ts';
import { refused, unpack } from './result-archive.ts';

const LIST_LAG_MS = 5000;

export function createRunners(client: Client, workflow: string, defaultBranch: () => string): Runners {
  const { actions } = client.rest;
  const ofWorkflow = { ...client.repo, workflow_id: workflow };

  async function dispatch(inputs: Record<string, string>): Promise<number> {
    try {
      const { data } = await actions.createWorkflowDispatch({
        ...ofWorkflow,
        ref: defaultBranch(),
        inputs,
        return_run_details: true,
      });
      return z.object({ workflow_run_id: z.number() }).parse(data).workflow_run_id;
    } catch (error) {
      if (!hasStatus(error, 404, 422)) throw error;
      throw new LastingFault(
        `GitHub would not start \`${workflow}\` (${messageOf(error)}). It must be enabled, on the default branch, with a \`workflow_dispatch\` input named \`job\`.`,
      );
    }
  }

  async function findResult(run: number): Promise<JobSighting | null> {
    const listed = await unless(
      [404],
      actions.listWorkflowRunArtifacts({ ...client.repo, run_id: run, name: RESULT_ARTIFACT }),
    );
    const artifact = listed?.data.artifacts[0];
    if (!artifact) return null;
    if (artifact.size_in_bytes > RESULT_LIMITS.bytes) return refused('it is too large');
    const archive = await unless(
      [404, 410],
      actions.downloadArtifact({ ...client.repo, artifact_id: artifact.id, archive_format: 'zip' }),
    );
    if (!archive) return { state: 'lost', started: true, why: 'its result has expired' };
    return unpack(Buffer.from(z.instanceof(ArrayBuffer).parse(archive.data)));
  }

  return {
    async dispatch(job, lookFirst) {
      const runs = lookFirst
        ? await actions.listWorkflowRuns({ ...ofWorkflow, event: 'workflow_dispatch', per_page: 100 })
        : null;
      // A second run for the same job is harmless: only the one on record does any work.
      return runs?.data.workflow_runs.findLast((run) => run.display_title.endsWith(` ${job}`))?.id ?? dispatch({ job });
    },

    async sight(run, workEnded) {
      const found = await findResult(run);
      if (found) return found;
      const ofRun = { ...client.repo, run_id: run };
      const jobs = await unless([404], actions.listJobsForWorkflowRun({ ...ofRun, filter: 'all' }));
      const work = jobs?.data.jobs.find(({ name }) => /(^|\/ )work$/.test(name));
      if (!workEnded && jobs && work?.status !== 'completed') {
        const whole = await unless([404], actions.getWorkflowRun(ofRun));
        const since = work?.status === 'in_progress' ? Date.parse(work.started_at) : null;
        if (whole && whole.data.status !== 'completed') return { state: 'running', since };
      }
      await sleep(LIST_LAG_MS);
      // An earlier step, such as a toolchain's, may have failed.
      const own = work?.steps?.filter(({ name }) => /^Run .*orchestrate/i.test(name)) ?? [];
      const wasReached = own.length === 0 || own.some(({ conclusion }) => conclusion !== 'skipped');
      const started = work
        ? Boolean(work.steps?.length || work.runner_name) && wasReached
        : jobs?.data.total_count !== 0;
      const why = `${started ? 'it left no result' : 'it never started'} (${client.webUrl}/actions/runs/${run})`;
      return (await findResult(run)) ?? { state: 'lost', started, why };
    },

    async stop(run) {
      await unless([404, 409], actions.cancelWorkflowRun({ ...client.repo, run_id: run }));
    },

    async wakeController() {
      await dispatch({});
    },
  };
}
