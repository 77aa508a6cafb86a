import * as z from 'zod';
import { messageOf } from '../../core/text/errors.ts';
import { refusalIn, Unfit } from '../../github/board/access.ts';
import { openBoard, readLayout } from '../../github/board/open.ts';
import { change, MUTATIONS_PER_REQUEST } from '../../github/board/requests.ts';
import { isPassing } from '../../github/faults.ts';
import { inRepository, repositoryQuery } from '../../github/shapes.ts';
import { type Finding, failed, passed, untried } from '../finding.ts';
import { TITLE_PREFIX } from './scratch.ts';
import { NOT_COPING, type Probe, type Trial } from './trial.ts';

const ownerSchema = inRepository(z.object({ owner: z.object({ id: z.string() }) }));
const createdSchema = z.object({ projectV2: z.object({ id: z.string(), url: z.string() }) });
const addedSchema = z.object({ item: z.object({ id: z.string() }) });

export const BOARD_PROBE: Probe = [
  'board',
  async (trial) => {
    const { owner } = await trial.client.query(ownerSchema, repositoryQuery('', 'owner { id }'));
    const input = { ownerId: owner.id, title: `${TITLE_PREFIX}A board` };
    try {
      const [made] = await change(trial.client, [
        { name: 'createProjectV2', input, selection: 'projectV2 { id url }' },
      ]);
      if (made?.rejected) return untried('board', `No project could be made: ${made.rejected}`);
      const project = createdSchema.parse(made?.payload).projectV2;
      trial.made.projects.push(project);
      return await useBoard(trial, project.id);
    } catch (error) {
      if (error instanceof Unfit) return failed('board', messageOf(error), NOT_COPING);
      const cause = refusalIn(error);
      if (cause === null) throw error;
      return untried('board', `No project could be used: ${cause}.`, 'Run `gh auth refresh -s project`.');
    }
  },
];

async function useBoard({ client, parent, signal }: Trial, projectId: string): Promise<Finding[]> {
  const before = (await readLayout(client, projectId)).status.options;
  const board = await openBoard(client, projectId);
  const after = (await readLayout(client, projectId)).status.options;
  const options = before.every((old) => after.some(({ id }) => id === old.id))
    ? passed('board', "The built-in Status took Orchestrate's options, and its own kept their ids.")
    : failed('board', 'Adding options to Status replaced its own, so cards would lose their column.', NOT_COPING);

  const add = {
    name: 'addProjectV2ItemById',
    input: { projectId, contentId: parent.nodeId },
    selection: 'item { id }',
  };
  const [itemId, again] = (await change(client, [add, add])).map(
    ({ payload }) => addedSchema.safeParse(payload).data?.item.id,
  );
  if (!itemId || itemId !== again)
    return [options, failed('repeated cards', 'Adding an issue twice did not give one card both times.', NOT_COPING)];

  signal.throwIfAborted();
  const values = Array.from({ length: MUTATIONS_PER_REQUEST }, (_, number) => ({
    name: 'updateProjectV2ItemFieldValue',
    input: { projectId, itemId, fieldId: board.attemptField, value: { number } },
    selection: 'clientMutationId',
  }));
  const refusal = await change(client, values).then(
    (outcomes) => outcomes.find(({ rejected }) => rejected)?.rejected,
    (error) => (isPassing(error) ? messageOf(error) : Promise.reject(error)),
  );
  const what = `${values.length} changes to cards in one request`;
  return [
    options,
    passed('repeated cards', 'Adding an issue twice gives the same card, as Orchestrate expects.'),
    refusal ? failed('batches', `${what} failed: ${refusal}`, NOT_COPING) : passed('batches', `GitHub made ${what}.`),
  ];
}
