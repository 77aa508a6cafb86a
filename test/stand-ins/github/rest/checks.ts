import { Refusal } from '../errors.ts';
import { addCheckRun, addStatus, checkRunsOn, statusesOn } from '../state/checks.ts';
import { userShape } from './shapes.ts';

const checkShape = (store, check) => ({
  id: check.id,
  name: check.name,
  head_sha: check.sha,
  status: check.status,
  conclusion: check.conclusion,
  external_id: check.externalId,
  details_url: check.detailsUrl,
  html_url: `${store.htmlUrl}/runs/${check.id}`,
  started_at: check.startedAt,
  completed_at: check.completedAt,
  app: { id: 15368, slug: 'github-actions', name: 'GitHub Actions' },
  output: { title: check.title, summary: check.summary, text: check.text, annotations_count: check.annotations.length },
});

export const checksRoutes = {
  'checks/create': [
    'checks',
    (store, _, options, { actor }) => {
      const { name, head_sha, status = 'queued', conclusion = null, output, started_at, completed_at } = options;
      const check = addCheckRun(store, actor, {
        name,
        sha: head_sha,
        status: conclusion ? 'completed' : status,
        conclusion,
        externalId: options.external_id,
        detailsUrl: options.details_url,
        startedAt: started_at ?? store.timestamp(),
        completedAt: completed_at ?? (conclusion && store.timestamp()),
        annotations: [],
        ...output,
      });
      return { status: 201, body: checkShape(store, check) };
    },
  ],

  'checks/list-for-ref': [
    'checks',
    (store, { ref }, { check_name, status, filter = 'latest' }, { page }) => {
      const sha = store.git.resolve(ref);
      if (!sha) throw new Refusal(422, `No commit found for SHA: ${ref}`);
      const checks = checkRunsOn(store, sha)
        .filter((check, _, all) => filter === 'all' || check === all.find(({ name }) => name === check.name))
        .filter((check) => check.name === (check_name ?? check.name) && check.status === (status ?? check.status));
      return {
        body: { total_count: checks.length, check_runs: page(checks).map((check) => checkShape(store, check)) },
      };
    },
  ],

  'repos/get-combined-status-for-ref': [
    'statuses',
    (store, { ref }, _, { page }) => {
      const sha = store.git.resolve(ref);
      const latest = [...Map.groupBy(statusesOn(store, sha), ({ context }) => context).values()].map(([one]) => one);
      const statuses = page(latest).map((one) => ({
        ...one,
        target_url: one.targetUrl,
        created_at: one.createdAt,
        updated_at: one.createdAt,
      }));
      return { body: { sha, total_count: latest.length, statuses } };
    },
  ],

  'repos/create-commit-status': [
    'statuses',
    (store, { sha }, { state, context, description, target_url }, { actor }) => {
      const status = addStatus(store, actor, { sha, state, context, description, targetUrl: target_url });
      const times = { created_at: status.createdAt, updated_at: status.createdAt };
      return { status: 201, body: { ...status, ...times, target_url, creator: userShape(actor) } };
    },
  ],
};
