import { invalid, limitLength, notFound, Refusal } from '../errors.ts';
import { hasRole, isBot } from './store.ts';

export const presentIssues = (store) => store.issues.filter(({ gone }) => !gone);
export const findIssue = (store, number) => presentIssues(store).find((issue) => issue.number === Number(number));
export const subIssuesOf = (store, issue) => presentIssues(store).filter((other) => other.parent === issue);
export const findLabel = (store, name) => store.labels.find((label) => label.name.toLowerCase() === name.toLowerCase());
export const eventName = (issue) => (issue.pull ? 'pull_request' : 'issues');
const noun = (issue) => (issue.pull ? 'pull' : 'issue');

/** A transferred issue is a 404 to a token that cannot read its new repository. The 301 to other tokens is not served. */
export function getIssue(store, number) {
  if (store.issues[Number(number) - 1]?.gone === 'deleted') throw new Refusal(410, 'This issue was deleted');
  return findIssue(store, number) ?? notFound();
}

/** `how` is `deleted` or `transferred`. Its comments go with it. */
export function removeIssue(store, actor, issue, how) {
  store.fire(actor, 'issues', how, { issue });
  issue.gone = how;
  store.comments = store.comments.filter((comment) => comment.issue !== issue);
  for (const other of store.issues) {
    if (other.parent === issue) other.parent = undefined;
    other.blockedBy = other.blockedBy.filter((blocker) => blocker !== issue);
  }
}

function checkText({ title, body }) {
  if (title !== undefined && !title?.trim()) invalid('Issue', "title can't be blank", 'missing_field');
  limitLength('Issue', 'title', title, 256);
  limitLength('Issue', 'body', body, 65_536);
}

/** Stores an issue or a pull request without announcing it. */
export function addIssue(store, actor, { title = '', body, pull }) {
  checkText({ title, body });
  const issue = {
    id: store.nextId(),
    number: store.issues.length + 1,
    title,
    body: body ?? '',
    author: actor,
    state: 'open',
    stateReason: null,
    locked: false,
    labels: [],
    assignees: [],
    blockedBy: [],
    events: [],
    createdAt: store.timestamp(),
    updatedAt: store.timestamp(),
    closedAt: null,
    lastEditedAt: null,
    edits: [],
    pull,
  };
  store.issues.push(issue);
  return issue;
}

export function openIssue(store, actor, { title, body, parent, labels = [] }) {
  if (parent) checkRoomUnder(store, parent);
  const issue = Object.assign(addIssue(store, actor, { title, body }), { parent });
  store.happen(actor, 'issue-opened', { number: issue.number, text: title, parent: parent?.number });
  store.fire(actor, 'issues', 'opened', { issue });
  for (const name of labels) addLabel(store, actor, issue, name);
  return issue;
}

export function editIssue(store, actor, issue, { title, body }) {
  checkText({ title, body });
  const changes = {};
  const now = store.timestamp();
  if (title !== undefined && title !== issue.title) {
    changes.title = { from: issue.title };
    record(store, actor, issue, 'RenamedTitleEvent', { previousTitle: issue.title, currentTitle: title });
    issue.title = title;
  }
  if (body !== undefined && (body ?? '') !== issue.body) {
    changes.body = { from: issue.body };
    issue.edits.unshift({ editor: actor, editedAt: now });
    Object.assign(issue, { body: body ?? '', editor: actor, lastEditedAt: now, updatedAt: now });
  }
  if (!changes.title && !changes.body) return;
  store.happen(actor, `${noun(issue)}-edited`, { number: issue.number, text: issue.title, body: issue.body });
  store.fire(actor, eventName(issue), 'edited', { issue, changes });
}

function record(store, actor, issue, type, details) {
  issue.updatedAt = store.timestamp();
  issue.events.push({ id: store.nextLargeId(), type, actor, createdAt: issue.updatedAt, ...details });
}

export function closeIssue(store, actor, issue, reason = 'completed') {
  if (issue.state === 'closed') return;
  Object.assign(issue, { state: 'closed', stateReason: issue.pull ? null : reason, closedAt: store.timestamp() });
  record(store, actor, issue, 'ClosedEvent', { stateReason: issue.stateReason?.toUpperCase() });
  const kind = issue.pull?.mergedAt ? 'pull-merged' : `${noun(issue)}-closed`;
  store.happen(actor, kind, { number: issue.number, text: issue.title, reason: issue.stateReason });
  store.fire(actor, eventName(issue), 'closed', { issue });
}

export function reopenIssue(store, actor, issue) {
  if (issue.state === 'open') return;
  if (issue.pull) {
    const { mergedAt, head, base, fork } = issue.pull;
    const headSha = fork ? issue.pull.headSha : store.git.head(head);
    if (mergedAt || !headSha || !store.git.head(base)) {
      invalid('PullRequest', 'state cannot be changed. The pull request is merged or its branch has been deleted.');
    }
    issue.pull.headSha = headSha;
  }
  Object.assign(issue, { state: 'open', stateReason: issue.pull ? null : 'reopened', closedAt: null });
  record(store, actor, issue, 'ReopenedEvent');
  store.happen(actor, `${noun(issue)}-reopened`, { number: issue.number, text: issue.title });
  store.fire(actor, eventName(issue), 'reopened', { issue });
}

export function closeByKeywords(store, actor, text) {
  for (const [, number] of text.matchAll(
    /\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):?\s+(?:owner\/repo)?#(\d+)\b/gi,
  )) {
    const issue = findIssue(store, number);
    if (issue) closeIssue(store, actor, issue);
  }
}

export function createLabel(store, { name, color = 'ededed', description = null }) {
  if (findLabel(store, name)) invalid('Label', 'name has already been taken', 'already_exists');
  if (!/^[0-9a-f]{6}$/i.test(color)) invalid('Label', 'color is invalid', 'invalid');
  limitLength('Label', 'name', name, 50);
  limitLength('Label', 'description', description, 100);
  const label = { id: store.nextId(), name, color, description };
  store.labels.push(label);
  return label;
}

export function addLabel(store, actor, issue, name) {
  const label = findLabel(store, name) ?? createLabel(store, { name });
  if (issue.labels.includes(label)) return;
  issue.labels.push(label);
  record(store, actor, issue, 'LabeledEvent', { label });
  store.happen(actor, 'labeled', { number: issue.number, text: label.name });
  store.fire(actor, eventName(issue), 'labeled', { issue, label });
}

export function removeLabel(store, actor, issue, name) {
  const label = findLabel(store, name);
  if (!issue.labels.includes(label)) notFound('Label does not exist');
  issue.labels = issue.labels.filter((other) => other !== label);
  record(store, actor, issue, 'UnlabeledEvent', { label });
  store.happen(actor, 'unlabeled', { number: issue.number, text: label.name });
  store.fire(actor, eventName(issue), 'unlabeled', { issue, label });
}

/** GitHub passes over, in silence, anyone who has neither a role here nor a part in the thread, and any eleventh. */
export function assign(store, actor, issue, name) {
  const involved = [
    ...Object.keys(store.users).filter((login) => hasRole(store, login, 'triage')),
    issue.author,
    ...store.comments.filter((comment) => comment.issue === issue).map(({ author }) => author),
  ];
  const login = involved.find((other) => !isBot(other) && other.toLowerCase() === name.toLowerCase());
  if (!login || issue.assignees.includes(login) || issue.assignees.length >= 10) return;
  issue.assignees.push(login);
  issue.updatedAt = store.timestamp();
  store.happen(actor, 'assigned', { number: issue.number, text: login });
  store.fire(actor, eventName(issue), 'assigned', { issue, assignee: login });
}

const lineage = (issue) => (issue ? [issue, ...lineage(issue.parent)] : []);

function checkRoomUnder(store, parent) {
  if (parent.pull) invalid('Issue', 'Parent may only be an issue');
  if (subIssuesOf(store, parent).length >= 100) invalid('Issue', 'Parent cannot have more than 100 sub-issues');
  if (lineage(parent).length >= 8) invalid('Issue', 'Sub-issues cannot be nested more than 8 levels deep');
}

export function addSubIssue(store, parent, child, replaceParent) {
  if (child.parent === parent) invalid('Issue', 'Issue may not contain duplicate sub-issues');
  if (child.parent && !replaceParent) invalid('Issue', 'Sub issue may only have one parent');
  if (lineage(parent).includes(child)) invalid('Issue', 'Sub issue may not create a circular dependency');
  checkRoomUnder(store, parent);
  child.parent = parent;
}

export function removeBlockedBy(issue, blocker) {
  if (!issue.blockedBy.includes(blocker)) invalid('Issue', 'The issue is not blocked by that one');
  issue.blockedBy.splice(issue.blockedBy.indexOf(blocker), 1);
}

export function addBlockedBy(store, actor, issue, blocker) {
  const blockers = new Set([blocker]);
  for (const next of blockers) for (const further of next.blockedBy) blockers.add(further);
  if (issue.blockedBy.includes(blocker)) invalid('Issue', 'Target issue has already been taken');
  if (blockers.has(issue)) invalid('Issue', 'This dependency would create a cycle');
  if (issue.blockedBy.length >= 50) invalid('Issue', 'An issue cannot be blocked by more than 50 issues');
  if (store.issues.filter((other) => other.blockedBy.includes(blocker)).length >= 50) {
    invalid('Issue', 'An issue cannot block more than 50 issues');
  }
  issue.blockedBy.push(blocker);
  store.happen(actor, 'blocked-by', { number: issue.number, text: `#${blocker.number}`, blocker: blocker.number });
}
