import * as z from 'zod';
import type { Board, CardWrite } from '../../core/run/board.ts';
import type { Client, Mutation } from '../client.ts';
import { nodesOf } from '../shapes.ts';
import { Unfit } from './access.ts';
import { type Option, presentOption } from './columns.ts';
import { readItems } from './items.ts';
import { change } from './requests.ts';

const FIELD = 'field { ... on ProjectV2FieldCommon { id } }';
const VALUES = `id isArchived fieldValues(first: 100) { nodes {
  ... on ProjectV2ItemFieldSingleSelectValue { optionId ${FIELD} }
  ... on ProjectV2ItemFieldNumberValue { number ${FIELD} }
  ... on ProjectV2ItemFieldTextValue { text ${FIELD} }
} }`;

const valueSchema = z
  .object({
    field: z.object({ id: z.string() }).optional(),
    optionId: z.string().nullish(),
    number: z.number().nullish(),
    text: z.string().nullish(),
  })
  .transform(({ field, optionId, number, text }) => [field?.id, optionId ?? number ?? text] as const);
const itemSchema = z.object({
  id: z.string(),
  isArchived: z.boolean(),
  fieldValues: nodesOf(valueSchema).transform((values) => new Map(values)),
});
type Item = z.infer<typeof itemSchema>;

/**
 * One reading, then the adds, then the values that differ. A card that a person has removed or archived is left so, and
 * is answered with its id. An issue that has been deleted is left out of the answer.
 */
export async function writeCards(
  client: Client,
  board: Board,
  writes: CardWrite[],
): Promise<{ task: string; card: string }[]> {
  if (writes.length === 0) return [];
  const known = writes.flatMap(({ card }) => card ?? []);
  const { project, items } = await readItems(client, board, known, VALUES, itemSchema);
  const added = await addCards(
    client,
    board,
    writes.filter(({ card }) => !card),
  );
  const byId = new Map([...items, ...added.values()].map((item) => [item.id, item]));

  const placed = writes.flatMap((write) => {
    const card = write.card ?? added.get(write)?.id;
    return card ? [{ write, card }] : [];
  });
  const changes = placed.flatMap(({ write, card }) => {
    const item = byId.get(card);
    return item && !item.isArchived ? changesTo(item, write, board, project.status.options) : [];
  });
  await setValues(client, board, changes);
  return placed.map(({ write, card }) => ({ task: write.task, card }));
}

/** For an issue that is on the board already, GitHub gives the card that it has. */
async function addCards(client: Client, board: Board, writes: CardWrite[]): Promise<Map<CardWrite, Item>> {
  const outcomes = await change(
    client,
    writes.map(({ content }) => ({
      name: 'addProjectV2ItemById',
      input: { projectId: board.id, contentId: content },
      selection: `item { ${VALUES} }`,
    })),
  );
  const added = new Map<CardWrite, Item>();
  for (const [index, outcome] of outcomes.entries()) {
    const write = writes[index];
    if (write && outcome.rejected === null)
      added.set(write, z.object({ item: itemSchema }).parse(outcome.payload).item);
    else if (!outcome.isGone) throw turnedDown(board, outcome.rejected);
  }
  return added;
}

type Change = Mutation & { card: string };

function changesTo({ id, fieldValues }: Item, { card, values }: CardWrite, board: Board, options: Option[]): Change[] {
  const done = presentOption(board, 'Done', options);
  const column = done && fieldValues.get(board.statusField) === done.id ? undefined : values.column;
  const option = column && presentOption(board, column, options);
  if (column && !option) throw turnedDown(board, `Status has no option for ${column} any more`);
  const wanted = [
    { fieldId: board.statusField, kind: 'singleSelectOptionId', value: option?.id },
    { fieldId: board.attemptField, kind: 'number', value: values.attempt },
    { fieldId: board.agentField, kind: 'text', value: values.agent },
    { fieldId: board.costField, kind: 'number', value: values.costUsd },
  ];
  return wanted.flatMap(({ fieldId, kind, value }) => {
    if (fieldId === null || value === undefined) return [];
    const present = fieldValues.get(fieldId) ?? '';
    // A new task's blanks and zeros do not replace what people had put on its card.
    if (value === present || (!card && !value && present !== '')) return [];
    const place = { projectId: board.id, itemId: id, fieldId };
    const mutation =
      value === ''
        ? { name: 'clearProjectV2ItemFieldValue', input: place }
        : { name: 'updateProjectV2ItemFieldValue', input: { ...place, value: { [kind]: value } } };
    return [{ ...mutation, selection: 'clientMutationId', card: id }];
  });
}

/** A value may be turned down because its card left the board just now. A second look tells that from a real fault. */
async function setValues(client: Client, board: Board, changes: Change[]): Promise<void> {
  const outcomes = await change(client, changes);
  const reasons = new Map(
    changes.flatMap(({ card }, index) => {
      const reason = outcomes[index]?.rejected;
      return reason ? [[card, reason] as const] : [];
    }),
  );
  if (reasons.size === 0) return;
  const [stillThere] = (await readItems(client, board, [...reasons.keys()], VALUES, itemSchema)).items;
  if (stillThere) throw turnedDown(board, reasons.get(stillThere.id));
}

function turnedDown(board: Board, reason: string | null | undefined): Unfit {
  return new Unfit(
    `The board ${board.url} turned a card down (${reason}). Check that it has room, and that it still has its ` +
      'Status options and the fields Attempt, Agent and Cost.',
  );
}
