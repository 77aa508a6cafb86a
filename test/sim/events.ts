import { reasonIn } from '../../src/app/events.ts';
import { readBranch } from '../../src/core/run/branches.ts';
import { isBot } from './repository.ts';

/** The hint with which a happening starts a controller, or null if it starts none. */
export function hintFor({ github, bot, mode, settings }, happening) {
  if (happening.actor === bot || settings.dropEvents) return null;
  const thread = github.threads.get(happening.thread);
  if (mode === 'app') return hintOfWebhook(github, bot, happening, thread);
  const number = startsWorkflow(happening, thread) && (thread?.number ?? readBranch(happening.branch)?.issue);
  return number ? { kind: 'thread', thread: number, comment: happening.comment ?? null } : null;
}

/** The `on` and the `control` job's `if` in templates/orchestrate.yml, whose comparisons ignore case. */
function startsWorkflow({ kind, action, actor, label, body, branch }, thread) {
  const isOurs = (name) => /^orchestrate\//i.test(name);
  if (kind === 'issue' && action === 'labeled') return /^orchestrate:/i.test(label);
  if (kind === 'issue') return ['closed', 'reopened', 'edited'].includes(action) && thread.labels.some(isOurs);
  if (!actor || isBot(actor)) return false;
  if (kind === 'comment') return action === 'created' && /\/orchestrate/i.test(body);
  if (kind === 'ref') return isOurs(branch);
  const isHeard = kind === 'review' || (kind === 'pull' && ['closed', 'ready_for_review'].includes(action));
  return isHeard && !thread.isFork && (isOurs(thread.head) || isOurs(thread.base));
}

const WEBHOOKS = {
  issue: 'issues',
  comment: 'issue_comment',
  pull: 'pull_request',
  review: 'pull_request_review',
  ref: 'push',
  card: 'projects_v2_item',
};

/** The App's own reader judges the payload. */
function hintOfWebhook(github, bot, { kind, action, actor, label, body, branch, comment }, thread) {
  if (!WEBHOOKS[kind]) return null;
  const issueOf = ({ number, labels, parent }) => ({
    number,
    labels: labels.map((name) => ({ name })),
    parent_issue_url: parent && `issues/${parent}`,
  });
  const side = (ref, id) => ({ ref, sha: thread.headSha, repo: { id } });
  const parent = kind === 'issue' && action === 'opened' && github.threads.get(thread.parent);
  const payload = {
    action: parent ? 'sub_issue_added' : action,
    sender: { login: actor ?? 'automation[bot]', type: !actor || isBot(actor) ? 'Bot' : 'User' },
    issue: thread && issueOf(thread),
    parent_issue: parent && issueOf(parent),
    label: label && { name: label },
    comment: { id: comment?.id ?? 0, body, created_at: new Date(comment?.at ?? 0).toISOString() },
    pull_request: thread?.isPull && { head: side(thread.head, thread.isFork ? 2 : 1), base: side(thread.base, 1) },
    ref: `refs/heads/${branch}`,
    projects_v2_item: {
      project_node_id: 'PVT_board',
      content_node_id: thread?.nodeId ?? '',
      content_type: thread ? 'Issue' : 'DraftIssue',
    },
  };
  const reason = reasonIn(parent ? 'sub_issues' : WEBHOOKS[kind], payload, bot);
  return reason?.kind === 'card' ? { kind: 'sweep' } : (reason?.hint ?? null);
}
