import * as z from 'zod';
import type { Hint } from '../controller/control.ts';
import { START_LABEL_PREFIX } from '../core/commands/command.ts';
import { issueOfJob } from '../core/job/job-id.ts';
import { WORKFLOW_PATH } from '../core/repository/workflow.ts';
import { readBranch } from '../core/run/branches.ts';
import { issueOfPull, pullSchema } from './other-pulls.ts';

/** What a webhook gives reason to do. */
export type Reason =
  | { kind: 'look'; hint: Hint }
  | { kind: 'pass'; commit: string }
  /** `following` is the node id of the card's issue, if no person moved it: a board's automation follows a closing. */
  | { kind: 'card'; board: string; following?: string }
  | { kind: 'installation' };

const OWN_LABEL_PREFIX = 'orchestrate/';
const NEW_HEAD = ['opened', 'synchronize', 'reopened'];
const PULL_CHANGES = [...NEW_HEAD, 'closed', 'ready_for_review'];
const ISSUE_CHANGES = ['closed', 'reopened', 'edited', 'deleted', 'transferred'];

const labelSchema = z.object({ name: z.string() });
const issueSchema = z.object({
  number: z.number(),
  labels: z.array(labelSchema.partial().nullable()).default([]),
  repository_url: z.string().optional(),
  parent_issue_url: z.string().nullish(),
});

const look = (hint: Hint): Reason => ({ kind: 'look', hint });
const lookAt = (thread: number | null | undefined): Reason | null =>
  thread ? look({ kind: 'thread', thread, comment: null }) : null;
const isOurs = ({ labels }: z.infer<typeof issueSchema>): boolean =>
  labels.some((label) => label?.name?.startsWith(OWN_LABEL_PREFIX));

/** A parent in another repository is left to that repository's sweep. */
function parentOf({ repository_url: here, parent_issue_url: url }: z.infer<typeof issueSchema>): number | null {
  const [, home, number] = /^(.*)\/issues\/(\d+)$/.exec(url ?? '') ?? [];
  return number && home === here ? Number(number) : null;
}

function on<Shape extends z.ZodRawShape>(
  shape: Shape,
  read: (payload: z.infer<z.ZodObject<Shape>>, action: string) => Reason | null,
): (payload: unknown, action: string) => Reason | null {
  const schema = z.object(shape);
  return (payload, action) => read(schema.parse(payload), action);
}

const READERS = {
  issues: on({ issue: issueSchema, label: labelSchema.optional() }, ({ issue, label }, action) => {
    if (action === 'labeled')
      return label?.name.toLowerCase().startsWith(START_LABEL_PREFIX) ? lookAt(issue.number) : null;
    if (!ISSUE_CHANGES.includes(action)) return null;
    if (isOurs(issue)) return lookAt(issue.number);
    // A sub-issue that a person added holds its parent's gate.
    return action === 'edited' ? null : lookAt(parentOf(issue));
  }),

  sub_issues: on({ parent_issue: issueSchema }, ({ parent_issue: parent }, action) =>
    action.startsWith('sub_issue') && isOurs(parent) ? lookAt(parent.number) : null,
  ),

  issue_comment: on(
    {
      issue: issueSchema,
      comment: z.object({ id: z.number(), body: z.string(), created_at: z.string() }),
      sender: z.object({ type: z.string() }),
    },
    ({ issue, comment, sender }, action) =>
      action === 'created' && sender.type !== 'Bot' && /(?<![a-z\d])\/orchestrate/i.test(comment.body)
        ? look({
            kind: 'thread',
            thread: issue.number,
            comment: { id: comment.id, at: Date.parse(comment.created_at) },
          })
        : null,
  ),

  pull_request: on({ pull_request: pullSchema }, ({ pull_request: pull }, action) => {
    const issue = issueOfPull(pull);
    if (issue !== null) return PULL_CHANGES.includes(action) ? lookAt(issue) : null;
    return NEW_HEAD.includes(action) ? { kind: 'pass', commit: pull.head.sha } : null;
  }),

  pull_request_review: on({ pull_request: pullSchema }, ({ pull_request: pull }, action) =>
    action === 'edited' ? null : lookAt(issueOfPull(pull)),
  ),

  // A pull request joins the queue only once its own gate is green.
  merge_group: on({ merge_group: z.object({ head_sha: z.string() }) }, ({ merge_group: group }, action) =>
    action === 'checks_requested' ? { kind: 'pass', commit: group.head_sha } : null,
  ),

  push: on({ ref: z.string() }, ({ ref }) => lookAt(readBranch(ref)?.issue)),

  workflow_run: on(
    {
      workflow_run: z.object({
        id: z.number(),
        event: z.string(),
        path: z.string(),
        display_title: z.string().default(''),
      }),
    },
    ({ workflow_run: run }, action) => {
      const job = run.display_title.split(' ').at(-1) ?? '';
      const isJob = run.event === 'workflow_dispatch' && run.path.split('@')[0] === WORKFLOW_PATH;
      if (action !== 'completed' || !isJob) return null;
      return look(issueOfJob(job) === null ? { kind: 'sweep' } : { kind: 'job', job, workflowRun: run.id });
    },
  ),

  projects_v2_item: on(
    {
      projects_v2_item: z.object({ project_node_id: z.string().optional(), content_node_id: z.string().optional() }),
      sender: z.object({ type: z.string().optional() }).nullish(),
      changes: z.object({ field_value: z.object({ field_name: z.string().optional() }).optional() }).nullish(),
    },
    ({ projects_v2_item: item, changes, sender }, action) => {
      const field = changes?.field_value?.field_name ?? 'Status';
      const board = item.project_node_id;
      const following = action === 'edited' && sender?.type === 'Bot' ? item.content_node_id : undefined;
      return board && action !== 'reordered' && field === 'Status' ? { kind: 'card', board, following } : null;
    },
  ),

  installation: on({}, (_, action) => (['deleted', 'suspend'].includes(action) ? null : { kind: 'installation' })),
  installation_repositories: on({}, (_, action) => (action === 'added' ? { kind: 'installation' } : null)),
};

type EventName = keyof typeof READERS;
export const EVENTS = Object.keys(READERS) as EventName[];

const envelopeSchema = z.object({ action: z.string().default(''), sender: z.object({ login: z.string() }).nullish() });

/** Null for an event that does not concern us. It is judged on its payload alone. */
export function reasonIn(name: EventName, payload: unknown, bot: string): Reason | null {
  const { action, sender } = envelopeSchema.parse(payload);
  // The end of a workflow run comes in the name of whoever started it.
  return sender?.login === bot && name !== 'workflow_run' ? null : READERS[name](payload, action);
}
