import { Refusal, Violation, watched } from '../errors.ts';
import { sorted } from '../rest/issues.ts';
import { commentUrl, issueNodeId, issueUrl, reviewShape } from '../rest/shapes.ts';
import { commentsOn } from '../state/comments.ts';
import { subIssuesOf } from '../state/issues.ts';
import { pullState } from '../state/pulls.ts';
import { latestOpinions, presentLine } from '../state/reviews.ts';
import { FULL_NAME, hasRole, isBot, nodeId } from '../state/store.ts';
import { demand, scopeOf } from '../state/tokens.ts';
import { connection } from './connection.ts';
import { objectNode, refNode } from './git-nodes.ts';
import { visibleProject } from './project-nodes.ts';

const TIMELINE_TYPES = {
  LABELED_EVENT: 'LabeledEvent',
  UNLABELED_EVENT: 'UnlabeledEvent',
  RENAMED_TITLE_EVENT: 'RenamedTitleEvent',
  CLOSED_EVENT: 'ClosedEvent',
  REOPENED_EVENT: 'ReopenedEvent',
  PROJECT_V2_ITEM_STATUS_CHANGED_EVENT: 'ProjectV2ItemStatusChangedEvent',
};

/** Unlike REST, GraphQL gives a bot's login without `[bot]`. */
export const actorNode = (login) =>
  login && { __typename: isBot(login) ? 'Bot' : 'User', login: login.replace('[bot]', '') };

export const labelNode = (label) => label && { ...label, __typename: 'Label', id: nodeId('LA', label.id) };

export function commentNode({ store, token }, comment) {
  demand(token, scopeOf(comment.issue), 'read');
  return {
    __typename: 'IssueComment',
    id: nodeId('IC', comment.id),
    fullDatabaseId: String(comment.id),
    url: commentUrl(store, comment),
    body: comment.body,
    author: actorNode(comment.author),
    editor: actorNode(comment.editor),
    createdAt: comment.createdAt,
    updatedAt: comment.updatedAt,
    lastEditedAt: comment.editor && comment.updatedAt,
  };
}

/** An Issue or a PullRequest. */
export function issueNode(view, issue) {
  const { store, token } = view;
  demand(token, scopeOf(issue), 'read');
  const { number, title, body, locked, createdAt, updatedAt, closedAt, lastEditedAt } = issue;
  return {
    ...{ number, title, body, locked, createdAt, updatedAt, closedAt, lastEditedAt },
    id: issueNodeId(issue),
    databaseId: issue.id,
    fullDatabaseId: String(issue.id),
    url: issueUrl(store, issue),
    closed: issue.state === 'closed',
    author: actorNode(issue.author),
    editor: actorNode(issue.editor),
    repository: { nameWithOwner: FULL_NAME },
    userContentEdits: (args) => connection(issue.edits, args, (edit) => ({ ...edit, editor: actorNode(edit.editor) })),
    assignees: (args) => connection(issue.assignees, args, actorNode),
    labels: (args) => connection(issue.labels, args, labelNode),
    comments: (args) => connection(commentsOn(store, issue), args, (comment) => commentNode(view, comment)),
    timelineItems: (args) => timeline(view, issue, args),
    ...(issue.pull ? pullFields(view, issue) : issueFields(view, issue)),
  };
}

/** Another repository's issue, which nobody has edited, labelled or linked. */
export function foreignIssueNode({ repository, number = 1, title = '', body = '', closed = false, author, redacted }) {
  if (redacted) return new Refusal(403, 'Resource not accessible by integration');
  const none = ({ itemTypes: _, ...args }) => connection([], args, (one) => one);
  return {
    ...{ __typename: 'Issue', id: nodeId('I', `${repository}#${number}`), number, title, body, closed },
    ...{ state: closed ? 'CLOSED' : 'OPEN', stateReason: null, lastEditedAt: null, editor: null, parent: null },
    ...{ labels: none, assignees: none, timelineItems: none, userContentEdits: none, blockedBy: none },
    author: actorNode(author),
    repository: { nameWithOwner: repository },
  };
}

function issueFields(view, issue) {
  const page = (issues, args) =>
    connection(issues, args, (other) => (other.repository ? foreignIssueNode(other) : issueNode(view, other)));
  return {
    __typename: 'Issue',
    state: issue.state.toUpperCase(),
    stateReason: ({ enableDuplicate: _ }) => issue.stateReason?.toUpperCase(),
    parent: () => issue.parent && issueNode(view, issue.parent),
    subIssues: (args) => page([...subIssuesOf(view.store, issue), ...(issue.foreignSubIssues ?? [])], args),
    blockedBy: (args) => page(issue.blockedBy, args),
    blocking: (args) =>
      page(
        view.store.issues.filter((other) => other.blockedBy.includes(issue)),
        args,
      ),
  };
}

function pullFields(view, issue) {
  const { pull } = issue;
  const branch = (name) => () => refNode(view, view.store.git.qualify(`refs/heads/${name}`));
  return {
    __typename: 'PullRequest',
    state: pullState(issue).toUpperCase(),
    isDraft: pull.draft,
    isCrossRepository: Boolean(pull.fork),
    merged: pull.mergedAt !== null,
    mergedAt: pull.mergedAt,
    mergedBy: actorNode(pull.mergedBy),
    mergeCommit: () => objectNode(view, pull.mergeSha),
    commits(args) {
      if (args.last !== 1) throw new Violation(501, "The stand-in gives only a pull request's last commit");
      return connection([pull.headSha], args, (sha) => ({ commit: objectNode(view, sha) }));
    },
    headRefOid: pull.headSha,
    headRefName: pull.head,
    headRef: pull.fork ? null : branch(pull.head),
    baseRefOid: pull.baseSha,
    baseRefName: pull.base,
    baseRef: branch(pull.base),
    latestOpinionatedReviews(args) {
      const { writersOnly } = args;
      const reviews = latestOpinions(issue).filter(
        ({ author }) => !writersOnly || hasRole(view.store, author, 'write'),
      );
      return connection(reviews, args, (review) => reviewNode(view, issue, review));
    },
  };
}

export const reviewNode = (view, issue, review) => ({
  __typename: 'PullRequestReview',
  id: nodeId('PRR', review.id),
  fullDatabaseId: String(review.id),
  url: reviewShape(view.store, issue, review).html_url,
  author: actorNode(review.author),
  state: review.state,
  body: review.body,
  submittedAt: review.submittedAt,
  commit: () => objectNode(view, review.sha),
  comments: (args) =>
    connection(review.comments, args, (comment) => ({
      path: comment.path,
      body: comment.body,
      line: () => presentLine(view.store, issue, review, comment),
      originalLine: comment.line,
    })),
});

function timeline(view, issue, args) {
  const { itemTypes, since } = args;
  if (!itemTypes?.every((type) => type in TIMELINE_TYPES)) {
    throw new Violation(
      501,
      `The stand-in's timeline needs itemTypes, out of ${Object.keys(TIMELINE_TYPES).join(', ')}`,
    );
  }
  const types = itemTypes.map((type) => TIMELINE_TYPES[type]);
  const events = issue.events.filter(
    ({ type, createdAt }) => types.includes(type) && !(new Date(createdAt) < new Date(since)),
  );
  return connection(events, args, (event) => ({
    ...event,
    __typename: event.type,
    id: nodeId('E', event.id),
    actor: actorNode(event.actor),
    label: labelNode(event.label),
    project: () => visibleProject(view, event.project),
  }));
}

/** Any one of the labels is enough, unlike in REST. */
const hasLabel = (issue, names) => !names || issue.labels.some(({ name }) => names.includes(name));

function ordered(issues, orderBy) {
  if (!orderBy) return issues;
  const sort = { CREATED_AT: 'created', UPDATED_AT: 'updated' }[orderBy.field];
  if (!sort) throw new Violation(501, `The stand-in does not order by ${orderBy.field}`);
  return sorted(issues, sort, orderBy.direction.toLowerCase());
}

export function issuesConnection(view, issues, args) {
  const { viewerSubscribed: _, ...filterBy } = args.filterBy ?? {};
  const filter = watched(filterBy);
  const { labels = args.labels, states = args.states, since, createdBy } = filter.values;
  filter.assertAllRead();
  const found = issues
    .filter((issue) => hasLabel(issue, labels) && (states?.includes(issue.state.toUpperCase()) ?? true))
    .filter((issue) => !(new Date(issue.updatedAt) < new Date(since)) && (!createdBy || issue.author === createdBy));
  return connection(ordered(found, args.orderBy), args, (issue) => issueNode(view, issue));
}

export function pullsConnection(view, pulls, args) {
  const { states, labels, headRefName, baseRefName, orderBy } = args;
  demand(view.token, 'pull-requests', 'read');
  const found = pulls
    .filter((issue) => hasLabel(issue, labels) && (states?.includes(pullState(issue).toUpperCase()) ?? true))
    .filter(({ pull }) => pull.head === (headRefName ?? pull.head) && pull.base === (baseRefName ?? pull.base));
  return connection(ordered(found, orderBy), args, (issue) => issueNode(view, issue));
}
