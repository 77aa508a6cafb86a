import picomatch from 'picomatch';
import { notFound, Refusal } from '../errors.ts';
import { FULL_NAME, hasRole, isBot } from '../state/store.ts';
import { getWorkflow } from './actions.ts';

/** Only a person can be an admin. */
export const isAdmin = (store, token) => Boolean(token.scopes) && hasRole(store, token.actor, 'admin');

const forAdmins = (handle) => [
  'metadata',
  (store, params, options, context) => {
    if (!isAdmin(store, context.token)) throw new Refusal(403, 'Must have admin rights to Repository.');
    return handle(store, params, options, context);
  },
];

const secretsPage = (names, page) => ({
  body: { total_count: names.length, secrets: page(names).map((name) => ({ name })) },
});

/** Besides what state/rulesets.ts enforces, a ruleset may have a `name` and required `checks`, which are only shown. */
function rulesOf({ rules, checks }) {
  const required_status_checks = checks?.map((context) => ({ context }));
  const parameters = { required_status_checks, strict_required_status_checks_policy: false };
  return [...rules.map((type) => ({ type })), ...(checks ? [{ type: 'required_status_checks', parameters }] : [])];
}

export const settingsRoutes = {
  'actions/get-workflow': [
    'actions',
    (store, { workflow_id }) => {
      const { id, name, path } = getWorkflow(store, workflow_id);
      return { body: { id, name, path, state: store.settings.workflowState } };
    },
  ],

  'actions/list-repo-secrets': forAdmins((store, _, __, { page }) => secretsPage(Object.keys(store.secrets), page)),

  'actions/list-repo-organization-secrets': forAdmins(({ settings }, _, __, { page }) =>
    secretsPage(settings.organizationSecrets, page),
  ),

  'actions/get-github-actions-default-workflow-permissions-repository': forAdmins(({ settings }) => ({
    body: { default_workflow_permissions: 'read', can_approve_pull_request_reviews: settings.actionsCanOpenPulls },
  })),

  'repos/get-branch-rules': [
    'metadata',
    ({ settings }, { branch }, _, { page }) => {
      const rules = settings.rulesets.flatMap((ruleset, index) =>
        picomatch.isMatch(branch, ruleset.include) && !picomatch.isMatch(branch, ruleset.exclude ?? [])
          ? rulesOf(ruleset).map((rule) => ({ ...rule, ruleset_id: index + 1 }))
          : [],
      );
      return { body: page(rules) };
    },
  ],

  'repos/get-repo-ruleset': [
    'metadata',
    (store, { ruleset_id: id }, _, { token }) => {
      const { name = `Ruleset ${id}`, bypass = [] } = store.settings.rulesets[id - 1] ?? notFound();
      const actors = bypass.map((login) => ({ actor_type: isBot(login) ? 'Integration' : 'RepositoryRole' }));
      const hidden = isAdmin(store, token) && { bypass_actors: actors };
      return { body: { id, name, source: FULL_NAME, enforcement: 'active', ...hidden } };
    },
  ],
};

const PROTECTION_FLAGS = `allowsDeletions requiresApprovingReviews requiresStatusChecks requiresCommitSignatures
  requiresLinearHistory requiresDeployments restrictsPushes lockBranch blocksCreations`.split(/\s+/);

/** `settings.protections` holds the older kind of rule, by GraphQL's field names. It is shown, and not enforced. */
export const protectionsFor = ({ store, token }) =>
  (isAdmin(store, token) ? store.settings.protections : []).map((given) => ({
    ...Object.fromEntries(PROTECTION_FLAGS.map((flag) => [flag, false])),
    requiredStatusCheckContexts: [],
    ...given,
  }));
