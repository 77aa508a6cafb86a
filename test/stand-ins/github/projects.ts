import { addCard, cardView, getCard, setShownValue } from './state/cards.ts';
import { classicToken } from './state/project-access.ts';
import { createField, createProject, getProject, ownerNamed } from './state/projects.ts';
import { OWNER } from './state/store.ts';

function placeCard(store, login, project, content, status) {
  const card = addCard(store, login, project, content);
  if (status) setShownValue(store, login, card, 'Status', status);
  return card.id;
}

/** How a test sets up projects, and looks at them. */
export const projectKit = (store) => ({
  /**
   * An organization's project belongs to `owner`, and a user's to `maintainer`. `options` are those of Status: names, or
   * `{ name, color, description }`. `fields` maps a name to TEXT, NUMBER or DATE, or to a list of options. `cards` are
   * contents as for `addCard`, each with its `status`. `autoClose` closes an issue whose card is moved to Done.
   */
  createProject({ owner = 'org', fields = {}, cards = [], ...rest } = {}) {
    const project = createProject(store, ownerNamed(store, { org: OWNER, user: 'maintainer' }[owner]), rest);
    for (const [name, type] of Object.entries(fields)) {
      const kind = Array.isArray(type) ? { dataType: 'SINGLE_SELECT', options: type } : { dataType: type };
      createField(store, project, { name, ...kind });
    }
    for (const { status, ...content } of cards) placeCard(store, OWNER, project, content, status);
    return { id: project.id, url: project.url };
  },

  projects: () =>
    store.projects.map(({ id, url, title, isLinked, status, fields, views }) => ({
      ...{ id, url, title, isLinked },
      options: structuredClone(status.options),
      fields: Object.fromEntries(fields.map(({ name, dataType }) => [name, dataType])),
      views: views.map(({ name, layout, fields }) => ({ name, layout, fields: fields.map((field) => field.name) })),
    })),

  cards: (project) => [...getProject(store, project).cards.values()].map(cardView),
  classicToken: (login, scopes = ['project', 'repo']) => classicToken(store, login, scopes),
});

/** What a person does on a board. A project has its own access list, so no role in the repository is needed. */
export function boardActs(store, login) {
  const card = (project, id) => getCard(getProject(store, project), id);
  return {
    addCard: (project, content, status) => placeCard(store, login, getProject(store, project), content, status),
    moveCard: (project, id, status) => setShownValue(store, login, card(project, id), 'Status', status),
    setCardField: (project, id, name, value) => setShownValue(store, login, card(project, id), name, value),
    archiveCard: (project, id, archived = true) => void Object.assign(card(project, id), { archived }),
    removeCard: (project, id) => void getProject(store, project).cards.delete(card(project, id).id),
    closeProject: (project, closed = true) => void Object.assign(getProject(store, project), { closed }),
  };
}
