// The fields of GitHub's JSON that carry meaning here. The schema supplies the rest.
import { crc32 } from 'node:zlib';
import { commentsOn } from '../state/comments.ts';
import { subIssuesOf } from '../state/issues.ts';
import { FULL_NAME, isBot, nodeId, OWNER, REPO, timestamp } from '../state/store.ts';

export const REPOSITORY_ID = 1000;
const REACTIONS = ['+1', '-1', 'laugh', 'confused', 'heart', 'hooray', 'eyes', 'rocket'];

export const issueNodeId = (issue) => nodeId(issue.pull ? 'PR' : 'I', issue.id);
export const issueUrl = (store, issue) => `${store.htmlUrl}/${issue.pull ? 'pull' : 'issues'}/${issue.number}`;
export const commentUrl = (store, comment) => `${issueUrl(store, comment.issue)}#issuecomment-${comment.id}`;
export const runUrl = (store, run) => `${store.htmlUrl}/actions/runs/${run.id}`;

/** Anyone who was given a role is a collaborator, whether or not they can write. */
const association = (store, login) => ((store.users[login] ?? 'none') === 'none' ? 'NONE' : 'COLLABORATOR');

export const userShape = (login) => ({
  login,
  id: crc32(login),
  node_id: nodeId('U', login),
  type: isBot(login) ? 'Bot' : 'User',
});

export const repositoryShape = (store) => ({
  id: REPOSITORY_ID,
  node_id: nodeId('R', REPOSITORY_ID),
  name: REPO,
  full_name: FULL_NAME,
  owner: userShape(OWNER),
  private: store.isPrivate,
  visibility: store.isPrivate ? 'private' : 'public',
  default_branch: store.defaultBranch,
  has_issues: true,
  url: store.repoUrl,
  html_url: store.htmlUrl,
  clone_url: `${store.htmlUrl}.git`,
});

export const labelShape = (label) => ({ ...label, node_id: nodeId('LA', label.id) });

export function issueShape(store, issue) {
  const children = subIssuesOf(store, issue);
  const completed = children.filter((child) => child.state === 'closed').length;
  const percent = Math.floor((100 * completed) / (children.length || 1));
  return {
    id: issue.id,
    node_id: issueNodeId(issue),
    number: issue.number,
    url: `${store.repoUrl}/issues/${issue.number}`,
    html_url: issueUrl(store, issue),
    repository_url: store.repoUrl,
    title: issue.title,
    body: issue.body || null,
    state: issue.state,
    state_reason: issue.stateReason,
    locked: issue.locked,
    user: userShape(issue.author),
    author_association: association(store, issue.author),
    labels: issue.labels.map(labelShape),
    assignee: issue.assignees.length ? userShape(issue.assignees[0]) : null,
    assignees: issue.assignees.map(userShape),
    comments: commentsOn(store, issue).length,
    created_at: issue.createdAt,
    updated_at: issue.updatedAt,
    closed_at: issue.closedAt,
    parent_issue_url: issue.parent && `${store.repoUrl}/issues/${issue.parent.number}`,
    sub_issues_summary: { total: children.length, completed, percent_completed: percent },
    draft: issue.pull?.draft,
    pull_request: issue.pull && {
      url: `${store.repoUrl}/pulls/${issue.number}`,
      html_url: issueUrl(store, issue),
      merged_at: issue.pull.mergedAt,
    },
  };
}

export function pullShape(store, issue) {
  const { pull } = issue;
  const end = (ref, sha, fork) => ({
    ref,
    sha,
    label: `${fork ?? OWNER}:${ref}`,
    user: userShape(fork ?? OWNER),
    repo: {
      ...repositoryShape(store),
      ...(fork && {
        id: crc32(fork),
        node_id: nodeId('R', fork),
        full_name: `${fork}/${REPO}`,
        owner: userShape(fork),
        fork: true,
      }),
    },
  });
  return {
    ...issueShape(store, issue),
    url: `${store.repoUrl}/pulls/${issue.number}`,
    head: end(pull.head, pull.headSha, pull.fork),
    base: end(pull.base, pull.baseSha),
    merged: pull.mergedAt !== null,
    merged_at: pull.mergedAt,
    merged_by: pull.mergedBy && userShape(pull.mergedBy),
    merge_commit_sha: pull.mergeSha,
    mergeable_state: 'unknown',
  };
}

export const reviewShape = (store, issue, review) => ({
  ...review,
  node_id: nodeId('PRR', review.id),
  user: userShape(review.author),
  commit_id: review.sha,
  submitted_at: review.submittedAt ?? undefined,
  html_url: `${issueUrl(store, issue)}#pullrequestreview-${review.id}`,
  author_association: association(store, review.author),
});

export const commentShape = (store, comment) => ({
  id: comment.id,
  node_id: nodeId('IC', comment.id),
  url: `${store.repoUrl}/issues/comments/${comment.id}`,
  html_url: commentUrl(store, comment),
  issue_url: `${store.repoUrl}/issues/${comment.issue.number}`,
  body: comment.body,
  user: userShape(comment.author),
  author_association: association(store, comment.author),
  created_at: comment.createdAt,
  updated_at: comment.updatedAt,
  reactions: {
    total_count: comment.reactions.length,
    ...Object.fromEntries(REACTIONS.map((name) => [name, comment.reactions.filter((r) => r.content === name).length])),
  },
});

export function gitCommitShape(store, sha) {
  const { tree, parents, author, committer, message } = store.git.commit(sha);
  const person = (who) => ({ ...who, date: timestamp(who.date) });
  return {
    sha,
    node_id: nodeId('C', sha),
    html_url: `${store.htmlUrl}/commit/${sha}`,
    message,
    author: person(author),
    committer: person(committer),
    tree: { sha: tree },
    parents: parents.map((parent) => ({ sha: parent })),
    verification: store.signedCommits.has(sha)
      ? { verified: true, reason: 'valid' }
      : { verified: false, reason: 'unsigned' },
  };
}

export function commitShape(store, sha) {
  const commit = gitCommitShape(store, sha);
  return { ...commit, commit, author: userShape(commit.author.name), committer: userShape(commit.committer.name) };
}

/** GitHub breaks base64 into lines. */
export const base64Lines = (data) => data.toString('base64').replace(/.{1,60}/g, '$&\n');
