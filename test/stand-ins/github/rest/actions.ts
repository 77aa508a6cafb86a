import { basename } from 'node:path';
import { blobUrl } from '../actions/artifacts.ts';
import { dispatch } from '../actions/triggers.ts';
import { workflowsAt } from '../actions/workflows.ts';
import { notFound, Refusal, Violation } from '../errors.ts';
import { timestamp } from '../state/store.ts';
import { REPOSITORY_ID, repositoryShape, runUrl, userShape } from './shapes.ts';

export const getRun = (store, id) => store.runs.find((run) => run.id === id) ?? notFound();

export const getWorkflow = (store, id) =>
  workflowsAt(store).find((workflow) => [String(workflow.id), basename(workflow.path), workflow.path].includes(id)) ??
  notFound();

export const runShape = (store, run) => ({
  id: run.id,
  // With `run-name`, GitHub gives the title here too, and not the workflow's name.
  name: run.workflow['run-name'] ? run.title : run.workflow.name,
  display_title: run.title,
  path: run.workflow.path,
  workflow_id: run.workflow.id,
  event: run.event,
  status: run.status,
  conclusion: run.conclusion,
  head_branch: run.branch,
  head_sha: run.sha,
  run_number: run.number,
  run_attempt: run.attempt,
  actor: userShape(run.actor),
  triggering_actor: userShape(run.triggeringActor),
  created_at: run.createdAt,
  updated_at: run.updatedAt,
  run_started_at: run.startedAt,
  url: `${store.repoUrl}/actions/runs/${run.id}`,
  html_url: runUrl(store, run),
  pull_requests: [],
  repository: repositoryShape(store),
  head_repository: repositoryShape(store),
});

// GitHub gives `started_at` even to a job that never had a runner; only the runner and the steps tell.
const jobShape = (store, run, job) => ({
  id: job.id,
  run_id: run.id,
  run_attempt: job.attempt,
  name: job.name,
  workflow_name: run.workflow.name,
  head_sha: run.sha,
  head_branch: run.branch,
  status: job.status,
  conclusion: job.conclusion,
  created_at: job.startedAt,
  started_at: job.startedAt,
  completed_at: job.completedAt,
  html_url: `${runUrl(store, run)}/job/${job.id}`,
  runner_id: job.started ? job.id : null,
  runner_name: job.started ? `GitHub Actions ${job.id}` : null,
  steps: job.steps,
});

const artifactShape = (store, { id, name, data, digest, createdAt, expiresAt, run }) => ({
  id,
  name,
  digest,
  size_in_bytes: data.length,
  expired: store.now() >= expiresAt,
  created_at: createdAt,
  updated_at: createdAt,
  expires_at: timestamp(expiresAt),
  archive_download_url: `${store.repoUrl}/actions/artifacts/${id}/zip`,
  workflow_run: { id: run.id, repository_id: REPOSITORY_ID, head_branch: run.branch, head_sha: run.sha },
});

/** Reads GitHub's search syntax for dates: `>=a`, `<a`, `a..b` or `a`, where a bare date stands for its whole day. */
function createdFilter(expression) {
  const span = (text) => {
    if (text === '*') return [-Infinity, Infinity];
    const start = Date.parse(text);
    if (Number.isNaN(start)) throw new Violation(422, `Invalid request. created: ${expression}`);
    return [start, start + (text.includes('T') ? 0 : 86_399_000)];
  };
  const [, operator, first, second = first] = expression.match(/^([<>]=?)?(.*?)(?:\.\.(.*))?$/);
  const [[from], [, to]] = [span(first), span(second)];
  const tests = { '>': (at) => at > to, '>=': (at) => at >= from, '<': (at) => at < from, '<=': (at) => at <= to };
  return tests[operator] ?? ((at) => at >= from && at <= to);
}

function listRuns(store, runs, { head_sha, status, event, created, branch, actor, exclude_pull_requests: _ }, page) {
  const isInRange = created ? createdFilter(created) : () => true;
  const wanted = Object.entries({ sha: head_sha, event, branch, actor }).filter(([, value]) => value);
  const found = runs
    .filter((run) => wanted.every(([key, value]) => run[key] === value) && isInRange(Date.parse(run.createdAt)))
    .filter((run) => !status || [run.status, run.conclusion].includes(status))
    .reverse();
  return { body: { total_count: found.length, workflow_runs: page(found).map((run) => runShape(store, run)) } };
}

export const actionsRoutes = {
  'actions/create-workflow-dispatch': [
    'actions',
    (store, { workflow_id }, { ref, inputs, return_run_details }, { actor }) => {
      const run = dispatch(store, actor, getWorkflow(store, workflow_id).path, ref, inputs);
      if (!return_run_details) return { status: 204 };
      const { url, html_url } = runShape(store, run);
      return { body: { workflow_run_id: run.id, run_url: url, html_url } };
    },
  ],

  'actions/list-workflow-runs': [
    'actions',
    (store, { workflow_id }, options, { page }) => {
      const { path } = getWorkflow(store, workflow_id);
      return listRuns(
        store,
        store.runs.filter((run) => run.workflow.path === path),
        options,
        page,
      );
    },
  ],

  'actions/list-workflow-runs-for-repo': [
    'actions',
    (store, _, options, { page }) => listRuns(store, store.runs, options, page),
  ],

  'actions/get-workflow-run': [
    'actions',
    (store, { run_id }, { exclude_pull_requests: _ }) => ({ body: runShape(store, getRun(store, run_id)) }),
  ],

  'actions/list-jobs-for-workflow-run': [
    'actions',
    (store, { run_id }, { filter }, { page }) => {
      const run = getRun(store, run_id);
      // A job that still waits for those it needs is not listed.
      const jobs = [...(filter === 'all' ? run.earlierJobs : []), ...run.jobs].filter(
        (job) => job.status !== 'waiting',
      );
      return { body: { total_count: jobs.length, jobs: page(jobs).map((job) => jobShape(store, run, job)) } };
    },
  ],

  /** Jobs have no check runs here, so no check run has a log. */
  'actions/download-job-logs-for-workflow-run': ['actions', () => notFound()],

  'actions/cancel-workflow-run': [
    'actions',
    (store, { run_id }) => {
      store.runner.cancel(getRun(store, run_id));
      return { status: 202, body: {} };
    },
  ],

  'actions/list-workflow-run-artifacts': [
    'actions',
    (store, { run_id }, { name, direction }, { page }) => {
      const run = getRun(store, run_id);
      const found = store.artifacts.filter((item) => item.run === run && item.digest && (!name || item.name === name));
      if (direction !== 'asc') found.reverse();
      return { body: { total_count: found.length, artifacts: page(found).map((item) => artifactShape(store, item)) } };
    },
  ],

  'actions/download-artifact': [
    'actions',
    (store, { artifact_id, archive_format }) => {
      const artifact = store.artifacts.find(({ id, digest }) => id === artifact_id && digest);
      if (!artifact || archive_format !== 'zip') notFound();
      if (store.now() >= artifact.expiresAt) throw new Refusal(410, 'Artifact has expired');
      return { status: 302, headers: { location: blobUrl(store, artifact) } };
    },
  ],
};
