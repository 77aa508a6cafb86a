import { invalid, Violation } from '../errors.ts';
import { addComment, commentsOn, deleteComment, editComment, getComment, react } from '../state/comments.ts';
import {
  addLabel,
  assign,
  closeIssue,
  createLabel,
  editIssue,
  findLabel,
  getIssue,
  openIssue,
  presentIssues,
  removeLabel,
  reopenIssue,
} from '../state/issues.ts';
import { scopeOf } from '../state/tokens.ts';
import { commentShape, issueShape, labelShape, userShape } from './shapes.ts';

const issueScope = (store, { issue_number }) => scopeOf(getIssue(store, issue_number));
const commentScope = (store, { comment_id }) => scopeOf(getComment(store, comment_id).issue);
const labelNames = (labels) => labels.map((label) => label.name ?? label);
const updatedSince = (comments, since) =>
  comments.filter((comment) => !since || new Date(comment.updatedAt) >= new Date(since));

export function setState(store, actor, issue, state, reason) {
  if (state === 'closed') closeIssue(store, actor, issue, reason ?? undefined);
  if (state === 'open') reopenIssue(store, actor, issue);
}

/** Sorts by `created` or `updated`. */
export function sorted(items, sort, direction) {
  const ascending = items.toSorted((a, b) => a[`${sort}At`].localeCompare(b[`${sort}At`]));
  return direction === 'desc' ? ascending.reverse() : ascending;
}

export const issuesRoutes = {
  'issues/create': [
    'issues',
    (store, _, { title, body, labels = [], parent_issue_id: parentId }, { actor }) => {
      const parent = store.issues.find(({ id }) => id === parentId);
      if (parentId !== undefined && !parent) invalid('Issue', 'The parent issue does not exist', 'invalid');
      const issue = openIssue(store, actor, { title: String(title), body, parent, labels: labelNames(labels) });
      return { status: 201, body: issueShape(store, issue) };
    },
  ],

  /** Pull requests are listed too, and an issue must have every one of the labels. */
  'issues/list-for-repo': [
    'issues',
    (store, _, { state = 'open', labels, creator, since, sort = 'created', direction = 'desc' }, { page }) => {
      if (sort === 'comments') throw new Violation(501, 'The stand-in does not sort by comments');
      const wanted = labels ? labels.split(',').map((name) => findLabel(store, name.trim())) : [];
      const found = updatedSince(presentIssues(store), since)
        .filter((issue) => (state === 'all' || issue.state === state) && (!creator || issue.author === creator))
        .filter((issue) => wanted.every((label) => issue.labels.includes(label)));
      return { body: page(sorted(found, sort, direction)).map((issue) => issueShape(store, issue)) };
    },
  ],

  'issues/add-assignees': [
    issueScope,
    (store, { issue_number }, { assignees = [] }, { actor }) => {
      const issue = getIssue(store, issue_number);
      for (const login of assignees) assign(store, actor, issue, login);
      return { status: 201, body: issueShape(store, issue) };
    },
  ],

  'issues/remove-assignees': [
    issueScope,
    (store, { issue_number }, { assignees = [] }) => {
      const issue = getIssue(store, issue_number);
      const gone = assignees.map((login) => login.toLowerCase());
      issue.assignees = issue.assignees.filter((login) => !gone.includes(login.toLowerCase()));
      return { body: issueShape(store, issue) };
    },
  ],

  'issues/get': [issueScope, (store, { issue_number }) => ({ body: issueShape(store, getIssue(store, issue_number)) })],

  'issues/update': [
    issueScope,
    (store, { issue_number }, { title, body, state, state_reason, labels }, { actor }) => {
      const issue = getIssue(store, issue_number);
      editIssue(store, actor, issue, { title: title?.toString(), body });
      if (labels) {
        const names = labelNames(labels);
        for (const { name } of issue.labels) if (!names.includes(name)) removeLabel(store, actor, issue, name);
        for (const name of names) addLabel(store, actor, issue, name);
      }
      setState(store, actor, issue, state, state_reason);
      return { body: issueShape(store, issue) };
    },
  ],

  'issues/list-comments-for-repo': [
    'issues',
    (store, _, { since, sort, direction }, { page }) => {
      // GitHub ignores `direction` without `sort`.
      const comments = sorted(updatedSince(store.comments, since), sort ?? 'created', sort && direction);
      return { body: page(comments).map((comment) => commentShape(store, comment)) };
    },
  ],

  'issues/list-comments': [
    issueScope,
    (store, { issue_number }, { since }, { page }) => {
      const comments = updatedSince(commentsOn(store, getIssue(store, issue_number)), since);
      return { body: page(comments).map((comment) => commentShape(store, comment)) };
    },
  ],

  'issues/get-comment': [
    commentScope,
    (store, { comment_id }) => ({ body: commentShape(store, getComment(store, comment_id)) }),
  ],

  'issues/create-comment': [
    issueScope,
    (store, { issue_number }, { body }, { actor }) => ({
      status: 201,
      body: commentShape(store, addComment(store, actor, getIssue(store, issue_number), body)),
    }),
  ],

  'issues/update-comment': [
    commentScope,
    (store, { comment_id }, { body }, { actor }) => {
      const comment = getComment(store, comment_id);
      editComment(store, actor, comment, body);
      return { body: commentShape(store, comment) };
    },
  ],

  'issues/delete-comment': [
    commentScope,
    (store, { comment_id }, _, { actor }) => {
      deleteComment(store, actor, getComment(store, comment_id));
      return { status: 204 };
    },
  ],

  'reactions/create-for-issue-comment': [
    commentScope,
    (store, { comment_id }, { content }, { actor }) => {
      const { reaction, isNew } = react(store, actor, getComment(store, comment_id), content);
      return {
        status: isNew ? 201 : 200,
        body: { ...reaction, user: userShape(actor), created_at: reaction.createdAt },
      };
    },
  ],

  'issues/add-labels': [
    issueScope,
    (store, { issue_number }, { labels = [] }, { actor }) => {
      const issue = getIssue(store, issue_number);
      for (const name of labelNames(labels)) addLabel(store, actor, issue, name);
      return { body: issue.labels.map(labelShape) };
    },
  ],

  'issues/remove-label': [
    issueScope,
    (store, { issue_number, name }, _, { actor }) => {
      const issue = getIssue(store, issue_number);
      removeLabel(store, actor, issue, name);
      return { body: issue.labels.map(labelShape) };
    },
  ],

  'issues/create-label': [
    'issues',
    (store, _, options) => ({ status: 201, body: labelShape(createLabel(store, options)) }),
  ],
};
