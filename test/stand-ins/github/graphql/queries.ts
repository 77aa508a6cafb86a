import { notFound, Violation } from '../errors.ts';
import { protectionsFor } from '../rest/settings.ts';
import { issueNodeId, REPOSITORY_ID } from '../rest/shapes.ts';
import { findIssue, findLabel, presentIssues } from '../state/issues.ts';
import { ownerNamed } from '../state/projects.ts';
import { allPulls } from '../state/pulls.ts';
import { FULL_NAME, nodeId, OWNER, REPO } from '../state/store.ts';
import { demand } from '../state/tokens.ts';
import { connection } from './connection.ts';
import { objectAt, refNode, refsConnection } from './git-nodes.ts';
import { commentNode, issueNode, issuesConnection, labelNode, pullsConnection, reviewNode } from './issue-nodes.ts';
import { ownerNode, ownerQueries, projectOrItem, unresolved } from './project-nodes.ts';

// `view` is `{ store, token }`: the state, as one token may see it.

/** What a global id stands for: `{ type, record }`. With `types`, anything else counts as missing. */
export function lookUp(store, id, types) {
  const candidates = {
    Repository: id === nodeId('R', REPOSITORY_ID) && store,
    Issue: presentIssues(store).find((issue) => !issue.pull && issueNodeId(issue) === id),
    PullRequest: allPulls(store).find((issue) => issueNodeId(issue) === id),
    PullRequestReview: allPulls(store)
      .flatMap((issue) => issue.pull.reviews.map((review) => ({ issue, review })))
      .find(({ review }) => nodeId('PRR', review.id) === id),
    IssueComment: store.comments.find((comment) => nodeId('IC', comment.id) === id),
    Label: store.labels.find((label) => nodeId('LA', label.id) === id),
  };
  const type = (types ?? Object.keys(candidates)).find((name) => candidates[name]);
  return type ? { type, record: candidates[type] } : unresolved(id);
}

function repositoryNode(view) {
  const { store, token } = view;
  const numbered =
    (noun, fits) =>
    ({ number }) => {
      const issue = findIssue(store, number);
      return issue && fits(issue)
        ? issueNode(view, issue)
        : notFound(`Could not resolve to ${noun} with the number of ${number}.`);
    };
  return {
    __typename: 'Repository',
    id: nodeId('R', REPOSITORY_ID),
    databaseId: REPOSITORY_ID,
    name: REPO,
    owner: () => ownerNode(view, ownerNamed(store, OWNER)),
    nameWithOwner: FULL_NAME,
    isPrivate: store.isPrivate,
    hasIssuesEnabled: true,
    url: store.htmlUrl,
    defaultBranchRef: () =>
      refNode(view, store.git.head(store.defaultBranch) ? `refs/heads/${store.defaultBranch}` : undefined),
    ref: ({ qualifiedName }) => refNode(view, store.git.qualify(qualifiedName)),
    refs: (args) => refsConnection(view, args),
    object: (args) => objectAt(view, args),
    issue: numbered('an Issue', (issue) => !issue.pull),
    pullRequest: numbered('a PullRequest', (issue) => issue.pull),
    issueOrPullRequest: numbered('an issue or pull request', () => true),
    issues(args) {
      demand(token, 'issues', 'read');
      return issuesConnection(
        view,
        presentIssues(store).filter((issue) => !issue.pull),
        args,
      );
    },
    pullRequests: (args) => pullsConnection(view, allPulls(store), args),
    branchProtectionRules: (args) => connection(protectionsFor(view), args, (rule) => rule),
    label: ({ name }) => labelNode(findLabel(store, name)),
    labels(args) {
      const query = args.query?.toLowerCase() ?? '';
      const found = store.labels.filter(({ name }) => name.toLowerCase().includes(query));
      if (args.orderBy.field === 'NAME') found.sort((one, other) => one.name.localeCompare(other.name));
      return connection(args.orderBy.direction === 'DESC' ? found.reverse() : found, args, labelNode);
    },
  };
}

export function queries(view) {
  const builders = {
    Repository: repositoryNode,
    Issue: issueNode,
    PullRequest: issueNode,
    PullRequestReview: (_, { issue, review }) => reviewNode(view, issue, review),
    IssueComment: commentNode,
    Label: (_, label) => labelNode(label),
    Ref: refNode,
  };
  const node = ({ id }) => {
    if (id.startsWith('PVT')) return projectOrItem(view, id);
    const { type, record } = lookUp(view.store, id);
    return builders[type](view, record);
  };
  return {
    ...ownerQueries(view),
    node,
    nodes({ ids }) {
      if (ids.length > 100) throw new Violation(422, 'You may not provide more than 100 node ids.');
      // An error in a list becomes a null at its place, beside the nodes that were found.
      return ids.map((id) => {
        try {
          return node({ id });
        } catch (error) {
          return error;
        }
      });
    },
    repository: ({ owner, name }) =>
      `${owner}/${name}`.toLowerCase() === FULL_NAME
        ? repositoryNode(view)
        : notFound(`Could not resolve to a Repository with the name '${owner}/${name}'.`),
    viewer: { login: view.token.actor },
  };
}
