import { Refusal } from '../errors.ts';
import { setState } from '../rest/issues.ts';
import { addComment, editComment } from '../state/comments.ts';
import {
  addBlockedBy,
  addLabel,
  addSubIssue,
  closeIssue,
  editIssue,
  openIssue,
  removeBlockedBy,
  reopenIssue,
} from '../state/issues.ts';
import { changeBase, setDraft } from '../state/pulls.ts';
import { deleteRef } from '../state/refs.ts';
import { demand, scopeOf } from '../state/tokens.ts';
import { commentNode, issueNode } from './issue-nodes.ts';
import { projectMutations } from './project-mutations.ts';
import { lookUp } from './queries.ts';

export function mutations(view) {
  const { store, token } = view;
  const { actor } = token;
  const find = (id, ...types) => lookUp(store, id, types).record;
  const node = (issue) => issueNode(view, issue);

  function writable(id, ...types) {
    const issue = find(id, ...types);
    demand(token, scopeOf(issue), 'write');
    return issue;
  }

  function changeIssue(id, change) {
    const issue = writable(id, 'Issue');
    change(issue);
    return { issue: node(issue) };
  }

  function changePull(id, change) {
    const issue = writable(id, 'PullRequest');
    change(issue);
    return { pullRequest: node(issue) };
  }

  const draftChange =
    (draft) =>
    ({ pullRequestId }) => {
      // Job tokens are known to need `contents: write` for this as well.
      demand(token, 'contents', 'write');
      return changePull(pullRequestId, (issue) => setDraft(store, actor, issue, draft));
    };

  return {
    ...projectMutations(view),

    createIssue({ repositoryId, title, body, parentIssueId, labelIds }) {
      find(repositoryId, 'Repository');
      demand(token, 'issues', 'write');
      const parent = parentIssueId ? find(parentIssueId, 'Issue') : undefined;
      const labels = labelIds?.map((id) => find(id, 'Label').name);
      return { issue: node(openIssue(store, actor, { title, body, parent, labels })) };
    },

    updateIssue: ({ id, title, body, state }) =>
      changeIssue(id, (issue) => {
        editIssue(store, actor, issue, { title, body });
        setState(store, actor, issue, state?.toLowerCase());
      }),

    closeIssue: ({ issueId, stateReason }) =>
      changeIssue(issueId, (issue) => closeIssue(store, actor, issue, stateReason?.toLowerCase())),

    reopenIssue: ({ issueId }) => changeIssue(issueId, (issue) => reopenIssue(store, actor, issue)),

    addBlockedBy({ issueId, blockingIssueId }) {
      const blocker = find(blockingIssueId, 'Issue');
      return {
        ...changeIssue(issueId, (issue) => addBlockedBy(store, actor, issue, blocker)),
        blockingIssue: node(blocker),
      };
    },

    removeBlockedBy({ issueId, blockingIssueId }) {
      const blocker = find(blockingIssueId, 'Issue');
      return changeIssue(issueId, (issue) => removeBlockedBy(issue, blocker));
    },

    addSubIssue({ issueId, subIssueId, replaceParent }) {
      const child = find(subIssueId, 'Issue');
      return {
        ...changeIssue(issueId, (issue) => addSubIssue(store, issue, child, replaceParent)),
        subIssue: node(child),
      };
    },

    addLabelsToLabelable({ labelableId, labelIds }) {
      const issue = writable(labelableId, 'Issue', 'PullRequest');
      for (const id of labelIds) addLabel(store, actor, issue, find(id, 'Label').name);
      return { labelable: node(issue) };
    },

    addComment({ subjectId, body }) {
      const issue = writable(subjectId, 'Issue', 'PullRequest');
      return { commentEdge: { node: commentNode(view, addComment(store, actor, issue, body)) }, subject: node(issue) };
    },

    updateIssueComment({ id, body }) {
      const comment = find(id, 'IssueComment');
      demand(token, scopeOf(comment.issue), 'write');
      editComment(store, actor, comment, body);
      return { issueComment: commentNode(view, comment) };
    },

    closePullRequest: ({ pullRequestId }) => changePull(pullRequestId, (issue) => closeIssue(store, actor, issue)),

    updatePullRequest: ({ pullRequestId, title, body, baseRefName, state }) =>
      changePull(pullRequestId, (issue) => {
        changeBase(store, issue, baseRefName);
        editIssue(store, actor, issue, { title, body });
        setState(store, actor, issue, state?.toLowerCase());
      }),

    markPullRequestReadyForReview: draftChange(false),
    convertPullRequestToDraft: draftChange(true),

    updateRefs({ repositoryId, refUpdates }) {
      demand(token, 'contents', 'write');
      find(repositoryId, 'Repository');
      for (const { name, beforeOid, afterOid } of refUpdates) {
        if (!/^0{40}$/.test(afterOid)) throw new Error('The stand-in has `updateRefs` only for deleting.');
        if (beforeOid && store.git.refs.get(name) !== beforeOid)
          throw new Refusal(422, `${name} is not at ${beforeOid}`);
      }
      for (const { name } of refUpdates) deleteRef(store, actor, name);
    },
  };
}
