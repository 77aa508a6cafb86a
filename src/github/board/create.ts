import * as z from 'zod';
import { LastingFault } from '../../controller/ports.ts';
import { messageOf } from '../../core/text/errors.ts';
import type { Client, Mutation } from '../client.ts';
import { inRepository, repositoryQuery } from '../shapes.ts';
import { refusalIn, Unfit } from './access.ts';
import { optionFor, withAllColumns } from './columns.ts';
import { openBoard, readLayout, setOptions } from './open.ts';
import { change } from './requests.ts';

const READY = { name: 'Ready', color: 'GREEN', description: 'The loop may take this' };

const repositorySchema = inRepository(z.object({ id: z.string(), owner: z.object({ id: z.string() }) }));
const createdSchema = z.object({ projectV2: z.object({ id: z.string(), url: z.string() }) });

/** Makes a project for the repository's owner, linked to the repository, and gives its URL. */
export async function createBoard(
  client: Client,
  { owner, repo, title }: { owner: string; repo: string; title: string },
): Promise<string> {
  const repository = await client.query(repositorySchema, repositoryQuery('', 'id owner { id }'), { owner, repo });
  const input = { ownerId: repository.owner.id, repositoryId: repository.id, title };
  const created = await changeOne(client, { name: 'createProjectV2', input, selection: 'projectV2 { id url }' }).catch(
    (error) => {
      const cause = refusalIn(error);
      if (cause === null) throw error;
      throw new LastingFault(
        `The board could not be created: ${cause}. It takes a classic token with the \`project\` and \`repo\` scopes ` +
          `(\`gh auth refresh -s project\` adds the first), of someone who may create projects for ${owner}.`,
      );
    },
  );
  const { id, url } = createdSchema.parse(created).projectV2;
  try {
    await furnish(client, id);
  } catch (error) {
    throw new LastingFault(
      `The board ${url} was created, but not finished (${refusalIn(error) ?? messageOf(error)}). Set \`project:\` to that ` +
        'address, and the first run adds its fields. Add a board view, and the Status option Ready for the loop, by hand.',
    );
  }
  return url;
}

async function furnish(client: Client, projectId: string): Promise<void> {
  const layout = await readLayout(client, projectId);
  const options = withAllColumns(layout.status.options);
  const afterTodo = options.findIndex((option) => optionFor('Todo', [option])) + 1;
  await changeOne(client, setOptions(layout, options.toSpliced(afterTodo, 0, READY)));
  const board = await openBoard(client, projectId);
  const shown = layout.fields.filter(({ dataType }) => ['TITLE', 'ASSIGNEES'].includes(dataType)).map(({ id }) => id);
  const visibleFieldIds = [...shown, board.statusField, board.attemptField, board.agentField, board.costField].filter(
    Boolean,
  );
  // The input has no field for a board's columns. GitHub's default is Status.
  const input = { projectId, name: 'Board', layout: 'BOARD_LAYOUT', configuration: { visibleFieldIds } };
  await changeOne(client, { name: 'createProjectV2View', input, selection: 'clientMutationId' });
}

async function changeOne(client: Client, mutation: Mutation): Promise<unknown> {
  const [outcome] = await change(client, [mutation]);
  if (outcome?.rejected !== null) throw new Unfit(`GitHub turned the board down: ${outcome?.rejected}`);
  return outcome.payload;
}
