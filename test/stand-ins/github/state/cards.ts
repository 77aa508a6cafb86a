import { invalid, notFound, Violation } from '../errors.ts';
import { issueNodeId } from '../rest/shapes.ts';
import { closeIssue, getIssue } from './issues.ts';
import { findField, sameName } from './projects.ts';
import { nodeId } from './store.ts';

const AUTOMATION = 'github-project-automation[bot]';

export const getCard = (project, id) => project.cards.get(id) ?? notFound();
const cardOf = (project, issue) => project.cards.values().find((card) => card.issue === issue);
const titleOf = (card) => card.issue?.title ?? card.title;

/** Only an organization's project has webhooks, and no workflow can listen to them. */
function announce(store, actor, action, { id, project, issue }) {
  if (!project.url.includes('/orgs/')) return;
  const item = {
    node_id: id,
    project_node_id: project.id,
    content_node_id: issue ? issueNodeId(issue) : nodeId('DI', id),
    content_type: issue ? 'Issue' : 'DraftIssue',
  };
  store.emit('webhook', { name: 'projects_v2_item', action, actor, projects_v2_item: item });
}

/** A value as people see it: for a single select, the option's name. */
export function shownValue(card, field) {
  const value = card.values.get(field);
  return field.options.find(({ id }) => id === value)?.name ?? value;
}

/**
 * The content is `{ issue }` (the number of an issue or a pull request), `{ title, body }` for a draft,
 * `{ repository, number, title, body, closed }` for another repository's issue, or `{ redacted: true }`.
 */
export function addCard(store, actor, project, { issue: number, title = '', body = '', ...content }) {
  const issue = number && getIssue(store, number);
  const present = issue && cardOf(project, issue);
  if (present) return present;
  const id = nodeId('PVTI', store.nextId());
  const card = { ...content, id, project, issue, title, body, creator: actor, archived: false, values: new Map() };
  project.cards.set(id, card);
  store.happen(actor, 'card-added', { number, text: titleOf(card) });
  announce(store, actor, 'created', card);
  return card;
}

/** `value` is a text, a number or an option's id. Undefined clears the field. */
export function setValue(store, actor, card, field, value) {
  const { project, issue } = card;
  if (card.archived) invalid('ProjectV2Item', 'The item is archived and cannot be updated');
  if (card.values.get(field) === value) return;
  const previousStatus = shownValue(card, field) ?? '';
  if (value === undefined) card.values.delete(field);
  else card.values.set(field, value);
  if (field !== project.status) return;

  const status = shownValue(card, field) ?? '';
  issue?.events.push({
    id: store.nextLargeId(),
    type: 'ProjectV2ItemStatusChangedEvent',
    createdAt: store.timestamp(),
    wasAutomated: actor === AUTOMATION,
    ...{ actor, project, previousStatus, status },
  });
  store.happen(actor, 'card-moved', { number: issue?.number, text: titleOf(card), status });
  announce(store, actor, 'edited', card);
  if (project.autoClose && value && value === project.doneOption && issue && !issue.pull)
    closeIssue(store, AUTOMATION, issue);
}

/** Takes the names of the field and of its option. */
export function setShownValue(store, actor, card, name, shown) {
  const field = findField(card.project, name) ?? notFound(`The project has no field named ${name}`);
  const option = () =>
    field.options.find((one) => sameName(one.name, shown)) ?? notFound(`${name} has no option ${shown}`);
  setValue(store, actor, card, field, field.options.length && shown !== undefined ? option().id : shown);
}

/** The automation that every new project has: what is closed or merged goes to Done. */
export function automate(store, { action, issue }) {
  if (action !== 'closed') return;
  for (const project of store.projects) {
    const card = cardOf(project, issue);
    const hasDone = project.status.options.some(({ id }) => id === project.doneOption);
    if (card && !card.archived && hasDone) setValue(store, AUTOMATION, card, project.status, project.doneOption);
  }
}

export function filterCards(project, query) {
  const cards = [...project.cards.values()];
  if (!query) return cards;
  const [, not, quoted, bare] = query.match(/^(-?)status:(?:"([^",*]+)"|(\w+))$/) ?? [];
  if (not === undefined) throw new Violation(501, `The stand-in does not implement the project filter ${query}`);
  return cards.filter((card) => sameName(shownValue(card, project.status) ?? '', quoted ?? bare) !== Boolean(not));
}

export function cardView(card) {
  const values = [...card.values.keys()].map((field) => [field.name, shownValue(card, field)]);
  const { Status: status = null, ...fields } = Object.fromEntries(values);
  return {
    id: card.id,
    issue: card.issue?.number ?? null,
    title: titleOf(card),
    status,
    fields,
    archived: card.archived,
  };
}
