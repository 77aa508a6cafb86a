import { Refusal } from '../errors.ts';
import { ACTIONS_BOT } from '../state/store.ts';
import { payloadOf } from './payloads.ts';
import { listensTo, workflowsAt } from './workflows.ts';

const HELD_ACTIONS = ['opened', 'synchronize', 'reopened'];
const SKIP_CI = /\[(skip ci|ci skip|no ci|skip actions|actions skip)\]/;

const onBranch = (store, branch) => ({ branch, ref: `refs/heads/${branch}`, sha: store.git.head(branch) });

function placeOf(store, { name, issue, ref }) {
  if (name === 'push') return onBranch(store, ref.slice('refs/heads/'.length));
  if (!name.startsWith('pull_request')) return onBranch(store, store.defaultBranch);
  if (issue.pull.mergedAt) return onBranch(store, issue.pull.base);
  return {
    branch: issue.pull.head,
    ref: `refs/pull/${issue.number}/merge`,
    sha: issue.pull.headSha,
    fromFork: Boolean(issue.pull.fork),
  };
}

/** A pull request's events run the workflow files of its merge with the base, so a conflict starts nothing. */
function workflowsFor(store, { issue }, { ref, sha }) {
  const base = ref.startsWith('refs/pull/') && store.git.head(issue.pull.base);
  const source = base ? store.git.mergedTree(base, sha) : sha;
  return source ? workflowsAt(store, source) : [];
}

/** Starts the runs that an event calls for. A job's token starts none, but leaves held ones; an App is as a person. */
export function trigger(store, event) {
  const { actor, name, action, issue } = event;
  const byJob = actor === ACTIONS_BOT;
  if (byJob ? !(name === 'pull_request' && HELD_ACTIONS.includes(action)) : store.settings.dropEvents) return;
  const place = placeOf(store, event);
  if (!place.sha) return;
  if (['push', 'pull_request'].includes(name) && SKIP_CI.test(store.git.commit(place.sha).message)) return;
  for (const workflow of workflowsFor(store, event, place)) {
    if (!listensTo(workflow, name, action, issue?.pull?.base ?? place.branch)) continue;
    store.runner.start(workflow, { ...place, event: name, actor, payload: payloadOf(store, event) }, { held: byJob });
  }
}

export function schedule(store, actor) {
  return workflowsAt(store)
    .filter((workflow) => workflow.on.schedule)
    .map((workflow) => {
      const payload = payloadOf(store, { name: 'schedule', actor, schedule: workflow.on.schedule[0].cron });
      return store.runner.start(workflow, {
        ...onBranch(store, store.defaultBranch),
        event: 'schedule',
        actor,
        payload,
      });
    });
}

export function dispatch(store, actor, path, ref, given = {}) {
  const place = onBranch(store, ref.replace(/^refs\/heads\//, ''));
  if (!place.sha) throw new Refusal(422, `No ref found for: ${ref}`);
  const workflow = workflowsAt(store, place.sha).find((other) => other.path === path);
  if (!(workflow && 'workflow_dispatch' in workflow.on)) {
    throw new Refusal(422, "Workflow does not have 'workflow_dispatch' trigger");
  }
  const { texts, inputs } = readInputs(workflow.on.workflow_dispatch?.inputs ?? {}, given);
  const payload = payloadOf(store, { name: 'workflow_dispatch', actor, ref: place.ref, workflow: path, inputs: texts });
  return store.runner.start(workflow, { ...place, event: 'workflow_dispatch', actor, payload, inputs });
}

function readInputs(declared, given) {
  const unexpected = Object.keys(given).filter((name) => !(name in declared));
  if (unexpected.length) throw new Refusal(422, `Unexpected inputs provided: ${JSON.stringify(unexpected)}`);
  if (JSON.stringify(given).length > 65_535) throw new Refusal(422, 'inputs are too large.');
  const texts = {};
  const inputs = {};
  for (const [name, input] of Object.entries(declared)) {
    if (name in given && typeof given[name] !== 'string') throw new Refusal(422, `Invalid value for input '${name}'`);
    const text = String(given[name] || (input?.default ?? ''));
    if (!text && input?.required) throw new Refusal(422, `Required input '${name}' not provided`);
    if (!text) continue;
    if (input?.options?.includes(text) === false) {
      throw new Refusal(422, `Provided value '${text}' for input '${name}' not in the list of allowed values`);
    }
    texts[name] = text;
    inputs[name] = input?.type === 'boolean' ? text === 'true' : text;
  }
  return { texts, inputs };
}
