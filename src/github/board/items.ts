import * as z from 'zod';
import type { Board } from '../../core/run/board.ts';
import type { Client } from '../client.ts';
import { orOther } from '../shapes.ts';
import { foundSchema, type Project, projectById, projectSchema } from './project.ts';
import { read } from './requests.ts';

export const PAGE = 100;

/** The project as it stands, and those of these items that are still on it and not archived. */
export async function readItems<Item extends { isArchived: boolean }>(
  client: Client,
  board: Board,
  ids: string[],
  selection: string,
  itemSchema: z.ZodType<Item>,
): Promise<{ project: Project; items: Item[] }> {
  const { project, nodes } = await read(
    client,
    z.object({ project: foundSchema(projectSchema), nodes: z.array(orOther(itemSchema)) }),
    {
      parameters: '$project: ID!, $ids: [ID!]!',
      fields: `${projectById()} nodes(ids: $ids) { ... on ProjectV2Item { ${selection} } }`,
    },
    { project: board.id, ids: ids.slice(0, PAGE) },
  );
  const items = nodes.flatMap((item) => (item && !item.isArchived ? [item] : []));
  if (ids.length > PAGE) items.push(...(await readItems(client, board, ids.slice(PAGE), selection, itemSchema)).items);
  return { project, items };
}
