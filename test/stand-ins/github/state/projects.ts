import { invalid, notFound } from '../errors.ts';
import { nodeId, OWNER } from './store.ts';

const BUILT_IN = { Title: 'TITLE', Assignees: 'ASSIGNEES', Labels: 'LABELS', Repository: 'REPOSITORY' };
const STATUSES = [
  { name: 'Todo', color: 'GREEN', description: 'Not started' },
  { name: 'In Progress', color: 'YELLOW', description: 'Being worked on' },
  { name: 'Done', color: 'PURPLE', description: 'Completed' },
];

export const sameName = (one, other) => one.toLowerCase() === other.toLowerCase();
export const findField = (project, name) => project.fields.find((field) => sameName(field.name, name));

export const ownerNamed = (store, login) => ({
  login,
  type: login === OWNER && !store.settings.ownerIsUser ? 'Organization' : 'User',
});

/** `project` is an id, or what `github.createProject` gave. */
export const getProject = (store, project) =>
  store.projects.find(({ id }) => id === (project.id ?? project)) ?? notFound();

export function createProject(store, owner, { title = 'Board', options = STATUSES, autoClose = false }) {
  const number = store.projects.filter((other) => other.owner.login === owner.login).length + 1;
  const project = {
    id: nodeId('PVT', store.nextId()),
    url: `${store.serverUrl}/${owner.type === 'User' ? 'users' : 'orgs'}/${owner.login}/projects/${number}`,
    ...{ number, owner, title, autoClose },
    closed: false,
    isLinked: false,
    fields: [],
    views: [],
    /** By id, in the board's order. */
    cards: new Map(),
  };
  for (const [name, dataType] of Object.entries(BUILT_IN)) createField(store, project, { name, dataType });
  project.status = createField(store, project, { name: 'Status', dataType: 'SINGLE_SELECT', options });
  // The automations hold on to an option, and not to its name.
  project.doneOption = project.status.options.find(({ name }) => /\bdone$/i.test(name))?.id;
  createView(store, project, { name: 'View 1', layout: 'TABLE_LAYOUT' });
  store.projects.push(project);
  return project;
}

export function createField(store, project, { name, dataType, options }) {
  if (findField(project, name)) invalid('ProjectV2Field', 'Name has already been taken');
  if (project.fields.length >= 50) invalid('ProjectV2Field', 'A project cannot have more than 50 fields');
  const isSelect = dataType === 'SINGLE_SELECT';
  if (isSelect && !options?.length) invalid('ProjectV2Field', 'At least one option is required');
  const field = { id: nodeId(isSelect ? 'PVTSSF' : 'PVTF', store.nextId()), name, dataType, options: [] };
  if (isSelect) replaceOptions(store, project, field, options);
  project.fields.push(field);
  return field;
}

/** An option that comes without its id is a new one, even under an old name: the cards in the old one lose their value. */
export function replaceOptions(store, project, field, options) {
  if (options.length > 50) invalid('ProjectV2Field', 'A field cannot have more than 50 options');
  if (options.some(({ id }) => id && !field.options.some((old) => old.id === id))) {
    invalid('ProjectV2Field', 'The option does not belong to the field');
  }
  field.options = options.map((option) => {
    const { id, name = option, color = 'GRAY', description = '' } = option;
    return { id: id ?? store.nextId().toString(16).padStart(8, '0'), name, color, description };
  });
  for (const { values } of project.cards.values()) {
    if (!field.options.some(({ id }) => id === values.get(field))) values.delete(field);
  }
}

export function createView(store, project, { name, layout, fieldIds = [] }) {
  const fields = fieldIds.map((id) => project.fields.find((field) => field.id === id) ?? notFound());
  const view = { id: nodeId('PVTV', store.nextId()), number: project.views.length + 1, name, layout, fields };
  project.views.push(view);
  return view;
}
