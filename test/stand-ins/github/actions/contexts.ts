import { REPOSITORY_ID } from '../rest/shapes.ts';
import { FULL_NAME, OWNER } from '../state/store.ts';

/** The `github` context. Each text in it is also a GITHUB_* variable. */
export const githubContext = (store, run) => ({
  event: run.payload,
  event_name: run.event,
  actor: run.actor,
  triggering_actor: run.triggeringActor,
  repository: FULL_NAME,
  repository_id: String(REPOSITORY_ID),
  repository_owner: OWNER,
  ref: run.ref,
  ref_name: run.ref.replace(/^refs\/[^/]+\//, ''),
  ref_type: 'branch',
  sha: run.sha,
  run_id: String(run.id),
  run_number: String(run.number),
  run_attempt: String(run.attempt),
  retention_days: '90',
  workflow: run.workflow.name,
  workflow_ref: `${FULL_NAME}/${run.workflow.path}@${run.ref}`,
  workflow_sha: run.sha,
  server_url: store.serverUrl,
  api_url: store.apiUrl,
  graphql_url: `${store.apiUrl}/graphql`,
});

export const runContexts = (store, run) => ({ github: githubContext(store, run), inputs: run.inputs, vars: {} });

export const variables = (prefix, context) =>
  Object.fromEntries(
    Object.entries(context)
      .filter(([, value]) => typeof value === 'string')
      .map(([name, value]) => [`${prefix}_${name.replaceAll(' ', '_').toUpperCase()}`, value]),
  );
