import { notFound } from '../errors.ts';
import { filterCards, shownValue } from '../state/cards.ts';
import { demandProjectScope, demandProjects, mayUseProjects } from '../state/project-access.ts';
import { findField, ownerNamed } from '../state/projects.ts';
import { nodeId, OWNER } from '../state/store.ts';
import { allows, scopeOf } from '../state/tokens.ts';
import { connection } from './connection.ts';
import { actorNode, foreignIssueNode, issueNode } from './issue-nodes.ts';

export const unresolved = (id) => notFound(`Could not resolve to a node with the global id of '${id}'.`);
export const owners = (store) => [OWNER, ...Object.keys(store.users)].map((login) => ownerNamed(store, login));
export const ownerId = ({ type, login }) => nodeId(type[0], login);

export const ownerNode = (view, owner) => ({
  __typename: owner.type,
  id: ownerId(owner),
  login: owner.login,
  projectV2({ number }) {
    demandProjectScope(view.token, 'read');
    const project = view.store.projects.find((one) => one.owner.login === owner.login && one.number === number);
    return visibleProject(view, project) ?? notFound(`Could not resolve to a ProjectV2 with the number ${number}.`);
  },
});

export function ownerQueries(view) {
  const find = (login, type) => {
    const owner = owners(view.store).find((one) => one.login === login.toLowerCase() && one.type === type);
    return owner ? ownerNode(view, owner) : notFound(`Could not resolve to ${type} with the login of '${login}'.`);
  };
  return { organization: ({ login }) => find(login, 'Organization'), user: ({ login }) => find(login, 'User') };
}

export const visibleProject = (view, project) =>
  project && mayUseProjects(view.store, view.token, project.owner, 'read') ? projectNode(view, project) : null;

/** The project or the item that has this id. To a person, what they may not see does not exist. */
export function projectOrItem(view, id) {
  const { store, token } = view;
  demandProjectScope(token, 'read');
  const project = store.projects.find((one) => one.id === id || one.cards.has(id));
  if (!project || (token.scopes && !mayUseProjects(store, token, project.owner, 'read'))) unresolved(id);
  demandProjects(view, project.owner, 'read');
  return project.id === id ? projectNode(view, project) : itemNode(view, project.cards.get(id));
}

export function projectNode(view, project) {
  const { id, number, url, title, closed } = project;
  return {
    ...{ __typename: 'ProjectV2', id, number, url, title, closed },
    owner: () => ownerNode(view, project.owner),
    field: ({ name }) => fieldNode(findField(project, name) ?? notFound(`Could not resolve to a field named ${name}`)),
    fields: (args) => connection(project.fields, args, fieldNode),
    views: (args) => connection(project.views, args, (one) => one),
    items(args) {
      const { query, archivedStates } = args;
      const cards = filterCards(project, query).filter(({ archived }) =>
        archivedStates.includes(archived ? 'ARCHIVED' : 'NOT_ARCHIVED'),
      );
      return connection(cards, args, (card) => itemNode(view, card));
    },
  };
}

export const fieldNode = (field) => ({
  ...field,
  __typename: field.dataType === 'SINGLE_SELECT' ? 'ProjectV2SingleSelectField' : 'ProjectV2Field',
  isIssueField: false,
});

function valueNode(card, field) {
  if (!card.values.has(field)) return null;
  const value = shownValue(card, field);
  const fields = {
    SINGLE_SELECT: { __typename: 'ProjectV2ItemFieldSingleSelectValue', name: value, optionId: card.values.get(field) },
    TEXT: { __typename: 'ProjectV2ItemFieldTextValue', text: value },
    NUMBER: { __typename: 'ProjectV2ItemFieldNumberValue', number: value },
    DATE: { __typename: 'ProjectV2ItemFieldDateValue', date: value },
  };
  return { ...fields[field.dataType], field: () => fieldNode(field) };
}

export function itemNode(view, card) {
  const content = contentNode(view, card);
  return {
    __typename: 'ProjectV2Item',
    id: card.id,
    isArchived: card.archived,
    creator: actorNode(card.creator),
    type: { Issue: 'ISSUE', PullRequest: 'PULL_REQUEST', DraftIssue: 'DRAFT_ISSUE' }[content?.__typename] ?? 'REDACTED',
    content,
    project: () => projectNode(view, card.project),
    fieldValueByName: ({ name }) => valueNode(card, findField(card.project, name)),
    fieldValues: (args) => connection([...card.values.keys()], args, (field) => valueNode(card, field)),
  };
}

function contentNode(view, card) {
  const { id, issue, redacted, repository, title, body, creator } = card;
  if (redacted || (issue && !allows(view.token, scopeOf(issue), 'read'))) return null;
  if (issue) return issueNode(view, issue);
  if (repository) return foreignIssueNode({ ...card, author: creator });
  return { __typename: 'DraftIssue', id: nodeId('DI', id), title, body, creator: actorNode(creator) };
}
