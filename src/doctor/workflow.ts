import * as z from 'zod';
import { type Finding, failed, orElse, passed, quoted, untried, warning } from './finding.ts';
import type { ActionJob, Workflow } from './workflow-file.ts';

export const REWRITE = 'Run `orchestrate init` to write it afresh.';

export const CONTROL_WRITES = ['actions', 'checks', 'contents', 'issues', 'pull-requests', 'statuses'];
const MODEL_INPUTS = ['anthropic-api-key', 'openai-api-key'];
const WRITING_INPUTS = ['project-token', 'app-private-key'];
const EVENTS = {
  issues: 'a label starts nothing',
  issue_comment: 'comments go unheard until the next sweep',
  schedule: 'nothing picks up a lost event',
};
const dispatchSchema = z.object({ inputs: z.object({ job: z.unknown().nonoptional() }) });

/** What the controller and the worker rely on in the file. */
export function workflowFindings(workflow: Workflow): Finding[] {
  const { work, control, callsAnother } = workflow;
  if (!work && callsAnother) return [untried('jobs', 'They are in a reusable workflow, which is not read here.')];
  if (!work) return [failed('jobs', 'No job runs the Action with `mode: work`.', REWRITE)];
  const shape = control ? `\`work\` and \`${control.name}\` are in order.` : '`work` is in order.';
  return [
    ...orElse(jobFaults(workflow, work), passed('jobs', shape)),
    ...(control ? [] : [untried('App', 'There is no `control` job, so the App must be installed and running.')]),
    ...orElse(
      [...workFaults(work), ...(control ? controlFaults(control) : [])],
      passed('permissions', 'Each job has what it needs, and the one with the model key cannot write.'),
    ),
  ];
}

function jobFaults({ on, runName, control }: Workflow, work: ActionJob) {
  const fault = (saw: string, fix: string): Finding => failed('jobs', saw, fix);
  const unheard = control ? Object.entries(EVENTS).filter(([event]) => !(event in on)) : [];
  return [
    work.name !== 'work' &&
      fault(`The worker's job is called \`${work.name}\`, so the controller cannot find it.`, 'Name it `work`.'),
    !dispatchSchema.safeParse(on.workflow_dispatch).success &&
      fault('There is no `workflow_dispatch` input named `job`, so no worker can be started.', REWRITE),
    !/ \$\{\{\s*inputs\.job\s*\}\}$/.test(runName) &&
      fault("A run's title does not end with its job.", `Set \`run-name: Orchestrate \${{ inputs.job }}\`.`),
    [work, control].some((job) => job?.uses.startsWith('OWNER/')) &&
      fault("`uses:` still has the template's placeholder.", REWRITE),
    control &&
      !control.needs.includes(work.key) &&
      fault(`\`${control.name}\` does not follow the worker, so results lie unread.`, `Add \`needs: ${work.key}\`.`),
    ...unheard.map(([event, loss]) => warning('jobs', `There is no \`${event}\` trigger, so ${loss}.`, REWRITE)),
  ];
}

function levelOf({ permissions }: ActionJob, scope: string): string {
  return typeof permissions === 'string' ? permissions.replace('-all', '') : (permissions?.[scope] ?? 'none');
}

const fault = (job: ActionJob, saw: string, fix: string): Finding =>
  failed('permissions', `\`${job.name}\` ${saw}.`, fix);

function workFaults(work: ActionJob) {
  const { permissions, inputs } = work;
  const scopes = typeof permissions === 'object' ? Object.keys(permissions) : ['all'];
  const writes = scopes.filter((scope) => scope !== 'id-token' && levelOf(work, scope) === 'write');
  const held = WRITING_INPUTS.filter((name) => inputs[name]);
  return [
    levelOf(work, 'contents') === 'none' &&
      fault(work, 'is not given the right to read the code', 'Add `contents: read` under its `permissions`.'),
    writes.length > 0 &&
      fault(work, `runs the agents and can write (${quoted(writes)})`, 'Leave it `contents: read` alone.'),
    held.length > 0 && fault(work, `runs the agents and holds ${quoted(held)}`, 'Give that to `control` alone.'),
    !!inputs['anthropic-federation-rule-id'] &&
      levelOf(work, 'id-token') !== 'write' &&
      fault(work, 'cannot sign in by federation', 'Add `id-token: write` under its `permissions`.'),
  ];
}

function controlFaults(control: ActionJob) {
  const missing = CONTROL_WRITES.filter((scope) => levelOf(control, scope) !== 'write').map((one) => `${one}: write`);
  const held = MODEL_INPUTS.filter((name) => control.inputs[name]);
  return [
    missing.length > 0 && fault(control, `lacks ${quoted(missing)}`, 'Add that under its `permissions`.'),
    held.length > 0 && fault(control, `can write and holds ${quoted(held)}`, 'Give that to `work` alone.'),
  ];
}
