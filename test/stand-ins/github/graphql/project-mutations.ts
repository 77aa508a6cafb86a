import { invalid } from '../errors.ts';
import { addCard, setValue } from '../state/cards.ts';
import { demandProjects } from '../state/project-access.ts';
import { createField, createProject, createView, replaceOptions } from '../state/projects.ts';
import { allows, scopeOf } from '../state/tokens.ts';
import { fieldNode, itemNode, ownerId, owners, projectNode, unresolved } from './project-nodes.ts';
import { lookUp } from './queries.ts';

const VALUE_KEYS = { TEXT: 'text', NUMBER: 'number', DATE: 'date', SINGLE_SELECT: 'singleSelectOptionId' };

function checkedValue(field, given) {
  const value = given[VALUE_KEYS[field.dataType]];
  if (value === undefined || Object.keys(given).length !== 1) {
    invalid('ProjectV2Item', `Did not receive one value for a field of type ${field.dataType.toLowerCase()}`);
  }
  if (field.options.length && !field.options.some(({ id }) => id === value)) {
    invalid('ProjectV2Item', 'The single select option Id does not belong to the field');
  }
  return value;
}

export function projectMutations(view) {
  const { store, token } = view;

  /** `id` is that of the project, or of one of its fields. */
  function writable(id) {
    const project = store.projects.find((one) => [one, ...one.fields].some((part) => part.id === id)) ?? unresolved(id);
    demandProjects(view, project.owner, 'write');
    return project;
  }

  const fieldOf = (project, id) => project.fields.find((field) => field.id === id) ?? unresolved(id);

  function change(projectId, itemId, fieldId, value) {
    const project = writable(projectId);
    const card = project.cards.get(itemId) ?? unresolved(itemId);
    const field = fieldOf(project, fieldId);
    setValue(store, token.actor, card, field, value && checkedValue(field, value));
    return { projectV2Item: itemNode(view, card) };
  }

  return {
    createProjectV2({ ownerId: id, title, repositoryId }) {
      const owner = owners(store).find((one) => ownerId(one) === id) ?? unresolved(id);
      demandProjects(view, owner, 'write');
      const isLinked = Boolean(repositoryId && lookUp(store, repositoryId, ['Repository']));
      return { projectV2: projectNode(view, Object.assign(createProject(store, owner, { title }), { isLinked })) };
    },

    deleteProjectV2({ projectId }) {
      store.projects.splice(store.projects.indexOf(writable(projectId)), 1);
    },

    createProjectV2Field: ({ projectId, name, dataType, singleSelectOptions: options }) => ({
      projectV2Field: fieldNode(createField(store, writable(projectId), { name, dataType, options })),
    }),

    updateProjectV2Field({ fieldId, singleSelectOptions }) {
      const project = writable(fieldId);
      const field = fieldOf(project, fieldId);
      if (singleSelectOptions?.length) replaceOptions(store, project, field, singleSelectOptions);
      return { projectV2Field: fieldNode(field) };
    },

    createProjectV2View: ({ projectId, name, layout, configuration }) => ({
      projectV2View: createView(store, writable(projectId), { name, layout, fieldIds: configuration?.visibleFieldIds }),
    }),

    addProjectV2ItemById({ projectId, contentId }) {
      const project = writable(projectId);
      const issue = lookUp(store, contentId, ['Issue', 'PullRequest']).record;
      if (!allows(token, scopeOf(issue), 'read')) unresolved(contentId);
      return { item: itemNode(view, addCard(store, token.actor, project, { issue: issue.number })) };
    },

    updateProjectV2ItemFieldValue: ({ projectId, itemId, fieldId, value }) => change(projectId, itemId, fieldId, value),
    clearProjectV2ItemFieldValue: ({ projectId, itemId, fieldId }) => change(projectId, itemId, fieldId),
  };
}
