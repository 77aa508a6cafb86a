import { runShape } from '../rest/actions.ts';
import {
  commentShape,
  issueShape,
  labelShape,
  pullShape,
  repositoryShape,
  reviewShape,
  userShape,
} from '../rest/shapes.ts';
import { webhookDescription } from '../schemas/description.ts';
import { completed } from '../schemas/operations.ts';

const NO_COMMIT = '0'.repeat(40);

/** What a job finds at GITHUB_EVENT_PATH, checked against GitHub's published webhook schemas. */
export function payloadOf(store, { name, actor, issue, comment, label, review, assignee, run, ...fields }) {
  const common = { repository: repositoryShape(store), sender: userShape(actor) };
  // A timer is no webhook, and has no schema.
  if (name === 'schedule') return { ...common, ...fields };

  const payload = {
    ...common,
    ...fields,
    workflow_run: run && runShape(store, run),
    label: label && labelShape(label),
    assignee: assignee && userShape(assignee),
    review: review && { ...reviewShape(store, issue, review), state: review.state.toLowerCase() },
    comment: comment && commentShape(store, comment),
  };
  if (name.startsWith('pull_request'))
    Object.assign(payload, { number: issue.number, pull_request: pullShape(store, issue) });
  else if (issue) payload.issue = issueShape(store, issue);
  if (name === 'push') {
    const { before, after } = fields;
    Object.assign(payload, {
      before: before ?? NO_COMMIT,
      created: !before,
      after: after ?? NO_COMMIT,
      deleted: !after,
      pusher: { name: actor },
    });
  }

  const description = webhookDescription();
  const key = [name, fields.action].filter(Boolean).join('-').replaceAll('_', '-');
  const { schema } = description.document.webhooks[key].post.requestBody.content['application/json'];
  return completed(description, schema, payload);
}
