import type * as z from 'zod';
import type { Answer, Client, Mutation } from '../client.ts';
import { repositoryQuery } from '../shapes.ts';
import { Refused } from './access.ts';

/** These are far lighter than making an issue, so more of them fit in GitHub's ten seconds. */
export const MUTATIONS_PER_REQUEST = 20;

export const UNSEEN = 'it does not exist, or the token may not see it';
const CAUSES: Record<string, string> = {
  FORBIDDEN: 'the token lacks a permission',
  INSUFFICIENT_SCOPES: 'the token lacks a scope',
  NOT_FOUND: UNSEEN,
};

type Problem = NonNullable<NonNullable<Answer['failure']>['errors']>[number];

function refuse({ type, path }: Problem, otherwise: unknown): never {
  const cause = CAUSES[type];
  if (!cause) throw otherwise;
  throw new Refused(path?.[0] === 'repository' ? "the token may not read this repository's issues" : cause);
}

/** A card that was removed, or content that the token may not see. */
function isAboutOneCard({ type, path }: Problem): boolean {
  if (type === 'NOT_FOUND' && path?.[0] === 'nodes') return true;
  return (type === 'NOT_FOUND' || type === 'FORBIDDEN') && path?.includes('content');
}

/** A token that cannot read the issues would see every card as a blank, so each reading asks for them too. */
export async function read<Data>(
  client: Client,
  schema: z.ZodType<Data>,
  { parameters, fields }: { parameters: string; fields: string },
  variables: Record<string, unknown>,
): Promise<Data> {
  const document = repositoryQuery(parameters, 'issues(first: 1) { totalCount }', fields);
  const { data, failure } = await client.tryQuery(document, { ...client.repo, ...variables });
  const problem = failure?.errors?.find((one) => !isAboutOneCard(one));
  if (problem) refuse(problem, failure);
  return schema.parse(data);
}

export interface Outcome {
  payload: unknown;
  /** GitHub's reason for turning down this one mutation, such as a name that is taken. */
  rejected: string | null;
  /** It was turned down because something that it names does not exist. */
  isGone: boolean;
}

/** One outcome for each mutation, in order. */
export async function change(client: Client, mutations: Mutation[]): Promise<Outcome[]> {
  const outcomes: Outcome[] = [];
  for (let start = 0; start < mutations.length; start += MUTATIONS_PER_REQUEST) {
    const batch = mutations.slice(start, start + MUTATIONS_PER_REQUEST);
    const { data, failure } = await client.tryMutations(batch);
    const problems = failure?.errors ?? [];
    const general = problems.find(
      ({ type, path }) => !path || !['NOT_FOUND', 'UNPROCESSABLE', 'VALIDATION'].includes(type),
    );
    if (general) refuse(general, failure);
    for (const index of batch.keys()) {
      const problem = problems.find(({ path }) => path[0] === `m${index}`);
      outcomes.push({
        payload: data?.[`m${index}`],
        rejected: problem?.message ?? null,
        isGone: problem?.type === 'NOT_FOUND',
      });
    }
  }
  return outcomes;
}
