import { invalid, limitLength, notFound, Refusal } from '../errors.ts';
import { hasRole, isBot } from './store.ts';

export const getComment = (store, id) => store.comments.find((comment) => comment.id === Number(id)) ?? notFound();
export const commentsOn = (store, issue) => store.comments.filter((comment) => comment.issue === issue);

function checkBody(body) {
  if (!body.trim()) invalid('IssueComment', 'Body cannot be blank', 'missing_field');
  limitLength('IssueComment', 'body', body, 65_536);
}

function announce(store, actor, kind, action, comment, changes) {
  const { issue } = comment;
  issue.updatedAt = store.timestamp();
  store.happen(actor, kind, { number: issue.number, id: comment.id, text: comment.body });
  store.fire(actor, 'issue_comment', action, { issue, comment, changes });
}

export function addComment(store, actor, issue, body) {
  checkBody(body);
  if (issue.locked && (isBot(actor) ? issue.barsBots : !hasRole(store, actor, 'write')))
    throw new Refusal(403, 'Unable to create comment because issue is locked.');
  const now = store.timestamp();
  const comment = {
    id: store.nextLargeId(),
    issue,
    author: actor,
    body,
    createdAt: now,
    updatedAt: now,
    reactions: [],
    edits: [],
  };
  store.comments.push(comment);
  announce(store, actor, 'comment', 'created', comment);
  return comment;
}

export function editComment(store, actor, comment, body) {
  checkBody(body);
  const from = comment.body;
  comment.edits.push(from);
  Object.assign(comment, { body, editor: actor, updatedAt: store.timestamp() });
  announce(store, actor, 'comment-edited', 'edited', comment, { body: { from } });
}

export function deleteComment(store, actor, comment) {
  store.comments.splice(store.comments.indexOf(comment), 1);
  announce(store, actor, 'comment-deleted', 'deleted', comment);
}

export function react(store, actor, comment, content) {
  if (comment.issue.locked) throw new Refusal(403, 'Issue is locked');
  const existing = comment.reactions.find((other) => other.actor === actor && other.content === content);
  if (existing) return { reaction: existing, isNew: false };
  const reaction = { id: store.nextId(), actor, content, createdAt: store.timestamp() };
  comment.reactions.push(reaction);
  store.happen(actor, 'reaction', { number: comment.issue.number, id: comment.id, text: content });
  return { reaction, isNew: true };
}
