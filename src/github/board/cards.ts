import * as z from 'zod';
import type { Board, Card } from '../../core/run/board.ts';
import { isSameRepository, issuesMentioned } from '../../core/text/mentions.ts';
import type { Client } from '../client.ts';
import { namesSchema, nodesOf, orOther, REPOSITORY, repositorySchema, timeSchema } from '../shapes.ts';
import { type Option, presentOption } from './columns.ts';
import { PAGE, readItems } from './items.ts';
import { foundSchema, projectById, projectSchema } from './project.ts';
import { read } from './requests.ts';

const ACTOR = '{ __typename login }';
const CARD = `id isArchived creator ${ACTOR}
  status: fieldValueByName(name: "Status") { ... on ProjectV2ItemFieldSingleSelectValue { name optionId } }
  content {
    ... on DraftIssue { title body author: creator ${ACTOR} }
    ... on PullRequest { title body closed author ${ACTOR} ${REPOSITORY} headRefName isCrossRepository }
    ... on Issue {
      id number title body closed author ${ACTOR} ${REPOSITORY} parent { number ${REPOSITORY} }
      labels(first: 100) { nodes { name } } assignees(first: 1) { totalCount }
      timelineItems(itemTypes: PROJECT_V2_ITEM_STATUS_CHANGED_EVENT, last: 20) { nodes {
        ... on ProjectV2ItemStatusChangedEvent { createdAt status wasAutomated actor ${ACTOR} project { id } }
      } }
    }
  }`;

/** A bot's login comes without `[bot]` here, and could pass for a person's. */
const personSchema = z
  .object({ __typename: z.string(), login: z.string() })
  .nullable()
  .transform((actor) => (actor && actor.__typename !== 'Bot' ? actor.login : null));
const placeSchema = z.object({ number: z.number(), repository: repositorySchema });
const moveSchema = z.object({
  createdAt: timeSchema,
  status: z.string(),
  wasAutomated: z.boolean(),
  actor: personSchema,
  project: z.object({ id: z.string() }).nullable(),
});
const textSchema = z.strictObject({
  title: z.string(),
  body: z.string(),
  closed: z.boolean().default(false),
  author: personSchema,
  repository: repositorySchema.optional(),
});
const pullSchema = textSchema.extend({ headRefName: z.string(), isCrossRepository: z.boolean() });
const issueSchema = textSchema.extend({
  ...placeSchema.shape,
  id: z.string(),
  parent: placeSchema.nullable(),
  labels: namesSchema.nullable(),
  assignees: z.object({ totalCount: z.number() }),
  timelineItems: nodesOf(moveSchema),
});
const itemSchema = z.object({
  id: z.string(),
  isArchived: z.boolean(),
  creator: personSchema,
  status: orOther(z.object({ name: z.string().nullable(), optionId: z.string().nullable() })),
  content: z.union([issueSchema, pullSchema, textSchema]).nullable(),
});
type Item = z.infer<typeof itemSchema>;

const pageSchema = z.object({
  project: foundSchema(
    projectSchema.extend({
      items: z.object({
        nodes: z.array(itemSchema),
        pageInfo: z.object({ hasNextPage: z.boolean(), endCursor: z.string().nullable() }),
      }),
    }),
  ),
});
const PAGE_QUERY = {
  parameters: '$project: ID!, $filter: String!, $after: String',
  fields: projectById(
    `items(first: ${PAGE}, after: $after, query: $filter) { nodes { ${CARD} } pageInfo { hasNextPage endCursor } }`,
  ),
};

/** `repo` is `owner/name`. */
export async function readCards(client: Client, repo: string, board: Board, ids: string[]): Promise<Card[]> {
  const { items } = await readItems(client, board, ids, CARD, itemSchema);
  return items.map((item) => cardOf(item, board, repo));
}

/** GitHub's filter only spares pages. It goes by name, so it is dropped where it could hide a card that is not done. */
export async function readUndone(
  client: Client,
  repo: string,
  board: Board,
  filter = notIn(board.options.Done.name),
): Promise<Card[]> {
  const cards = new Map<string, Card>();
  let after: unknown = null;
  do {
    const page = await read(client, pageSchema, PAGE_QUERY, {
      project: board.id,
      filter,
      after,
    });
    const { status, items } = page.project;
    const done = presentOption(board, 'Done', status.options);
    const isHiddenWrongly = (option: Option) => option !== done && notIn(option.name) === filter;
    if (filter && status.options.some(isHiddenWrongly)) return readUndone(client, repo, board, '');
    for (const item of items.nodes) {
      if (!item.isArchived && !(done && item.status?.optionId === done.id))
        cards.set(item.id, cardOf(item, board, repo));
    }
    after = items.pageInfo.hasNextPage ? items.pageInfo.endCursor : null;
  } while (after);
  return [...cards.values()];
}

/** Empty for a name with characters that mean something in a filter. */
const notIn = (name: string): string => (/["',*\\]|\.\./.test(name) ? '' : `-status:"${name.toLowerCase()}"`);

function cardOf({ id, status: value, creator, content }: Item, board: Board, repo: string): Card {
  const status = value?.name ?? null;
  const isHere = ({ repository }: z.infer<typeof placeSchema>) => isSameRepository(repository, repo);
  const issue = content && 'number' in content ? content : null;
  const move = issue?.timelineItems.findLast(({ project }) => project?.id === board.id);
  const isByHand = move && !move.wasAutomated && move.status === status;
  return {
    id,
    status,
    moved: isByHand && move.actor ? { by: move.actor, at: move.createdAt } : null,
    title: content?.title ?? '',
    mentions: content ? issuesMentioned(`${content.title}\n${content.body}`, repo, content.repository) : [],
    labels: issue?.labels ?? [],
    author: content?.author ?? null,
    addedBy: creator,
    branch: content && 'headRefName' in content && !content.isCrossRepository ? content.headRefName : null,
    isClosed: content?.closed ?? false,
    issue:
      issue && isHere(issue)
        ? {
            number: issue.number,
            nodeId: issue.id,
            isAssigned: issue.assignees.totalCount > 0,
            parent: issue.parent && isHere(issue.parent) ? issue.parent.number : null,
          }
        : null,
  };
}
