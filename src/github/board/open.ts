import * as z from 'zod';
import { type Board, boardSchema, COLUMNS, PROJECT_FIX, PROJECT_REFERENCE } from '../../core/run/board.ts';
import type { Client, Mutation } from '../client.ts';
import { nodesOf } from '../shapes.ts';
import { Unfit } from './access.ts';
import { type NewOption, optionFor, withAllColumns } from './columns.ts';
import { foundSchema, PROJECT, projectById, projectSchema } from './project.ts';
import { change, read } from './requests.ts';

const OUR_FIELDS = [
  { key: 'attemptField', name: 'Attempt', dataType: 'NUMBER' },
  { key: 'agentField', name: 'Agent', dataType: 'TEXT' },
  { key: 'costField', name: 'Cost', dataType: 'NUMBER' },
];
const ROUNDS = 3;

const FIELDS = `fields(first: 100) { nodes {
  ... on ProjectV2FieldCommon { id name dataType } ... on ProjectV2Field { isIssueField }
} }`;
const fieldSchema = z.object({
  id: z.string(),
  name: z.string(),
  dataType: z.string(),
  isIssueField: z.boolean().optional(),
});
const layoutSchema = foundSchema(projectSchema.extend({ fields: nodesOf(fieldSchema) }));
type Layout = z.infer<typeof layoutSchema>;

/** Another controller may be fitting the same board. So a write may be turned down, and only a fresh reading counts. */
export async function openBoard(client: Client, reference: string): Promise<Board> {
  let layout = await readLayout(client, reference);
  let rejection: string | null = null;
  for (let round = 0; ; round++) {
    const missing = missingFrom(layout);
    if (missing.length === 0) return boardOf(layout);
    if (round === ROUNDS) {
      throw new Unfit(
        `The board ${layout.url} did not take Orchestrate's fields${rejection ? ` (${rejection})` : ''}. In its settings, add ` +
          `the Status options ${COLUMNS.join(', ')}, the number fields Attempt and Cost, and the text field Agent.`,
      );
    }
    rejection = (await change(client, missing)).find(({ rejected }) => rejected)?.rejected ?? null;
    layout = await readLayout(client, layout.id);
  }
}

export async function readLayout(client: Client, reference: string): Promise<Layout> {
  if (!PROJECT_REFERENCE.test(reference)) throw new Unfit(`That does not name a project. ${PROJECT_FIX}`);
  const found = z.object({ project: layoutSchema }).transform(({ project }) => project);
  const [, kind, login, number] = /\/(orgs|users)\/([^/]+)\/projects\/(\d+)/.exec(reference) ?? [];
  if (!kind)
    return read(client, found, { parameters: '$project: ID!', fields: projectById(FIELDS) }, { project: reference });

  const owner = kind === 'orgs' ? 'organization' : 'user';
  const fields = `holder: ${owner}(login: $login) { project: projectV2(number: $number) { ${PROJECT} ${FIELDS} } }`;
  const query = { parameters: '$login: String!, $number: Int!', fields };
  return (await read(client, z.object({ holder: found }), query, { login, number: Number(number) })).holder;
}

/** This replaces the whole list, and the cards in an option lose their value unless it is sent with its id. */
export function setOptions({ status }: Layout, singleSelectOptions: NewOption[]): Mutation {
  return {
    name: 'updateProjectV2Field',
    input: { fieldId: status.id, singleSelectOptions },
    selection: 'clientMutationId',
  };
}

const fieldNamed = ({ fields }: Layout, name: string) =>
  fields.find((field) => field.name.toLowerCase() === name.toLowerCase());

/** The options go first, so that they follow their reading as closely as can be. */
function missingFrom(layout: Layout): Mutation[] {
  const options = withAllColumns(layout.status.options);
  const fields = OUR_FIELDS.filter(({ name }) => !fieldNamed(layout, name)).map(({ name, dataType }) => ({
    name: 'createProjectV2Field',
    input: { projectId: layout.id, name, dataType },
    selection: 'clientMutationId',
  }));
  return options.length > layout.status.options.length ? [setOptions(layout, options), ...fields] : fields;
}

function boardOf(layout: Layout): Board {
  const { id, url, status } = layout;
  const fields = OUR_FIELDS.map(({ key, name, dataType }) => {
    const field = fieldNamed(layout, name);
    return [key, field?.dataType === dataType && !field.isIssueField ? field.id : null];
  });
  const options = Object.fromEntries(COLUMNS.map((column) => [column, optionFor(column, status.options)]));
  return boardSchema.parse({ id, url, statusField: status.id, options, ...Object.fromEntries(fields) });
}
