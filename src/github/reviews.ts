import * as z from 'zod';
import type { SeenReview } from '../core/decide/observed.ts';
import type { Client } from './client.ts';
import { MORE, type Page, pageOf, repositoryQuery, timeSchema } from './shapes.ts';

const comments = (range: string): string => `comments(${range}) { ${MORE} nodes { path line originalLine body } }`;
const reviews = (range: string): string => `latestOpinionatedReviews(${range}, writersOnly: true) { ${MORE} nodes {
  id author { __typename login } state body submittedAt commit { oid } ${comments('first: 100')}
} }`;
const NEXT = 'first: 100, after: $after';

/** Each review adds to the cost of every reading, so the first page is short. */
export const REVIEWS = reviews('first: 10');

const commentsSchema = pageOf(
  z
    .object({ path: z.string(), line: z.number().nullable(), originalLine: z.number().nullable(), body: z.string() })
    .transform(({ path, line, originalLine, body }) => ({ path, line: line ?? originalLine, body })),
);
export const reviewsSchema = pageOf(
  z.object({
    id: z.string(),
    author: z.object({ __typename: z.string(), login: z.string() }).nullable(),
    state: z.string(),
    body: z.string(),
    submittedAt: timeSchema.nullable(),
    commit: z.object({ oid: z.string() }).nullable(),
    comments: commentsSchema,
  }),
);

const VERDICTS: Record<string, SeenReview['verdict']> = { APPROVED: 'approve', CHANGES_REQUESTED: 'changes' };

/** Every verdict on a pull request. Only a request for changes that is not `handled` yet gets all of its comments. */
export async function readReviews(
  client: Client,
  pull: string,
  first: z.infer<typeof reviewsSchema>,
  handled: readonly string[],
): Promise<SeenReview[]> {
  const seen: SeenReview[] = [];
  for (const review of await whole(client, first, reviewsSchema, pull, `PullRequest { page: ${reviews(NEXT)} }`)) {
    const { id, author, state, body, submittedAt, commit } = review;
    const verdict = VERDICTS[state];
    // A review bot that answered each new commit would keep the debugger at work until the money ran out.
    if (!verdict || author?.__typename !== 'User') continue;
    const atLines =
      verdict === 'changes' && !handled.includes(id)
        ? await whole(client, review.comments, commentsSchema, id, `PullRequestReview { page: ${comments(NEXT)} }`)
        : review.comments.nodes;
    seen.push({
      id,
      by: author.login,
      at: submittedAt ?? 0,
      verdict,
      commit: commit?.oid ?? null,
      body,
      comments: atLines,
    });
  }
  return seen;
}

/** A page and all that follow it. `fragment` selects the next one from the node `id`. */
async function whole<Node>(
  client: Client,
  first: Page<Node>,
  schema: z.ZodType<Page<Node>>,
  id: string,
  fragment: string,
): Promise<Node[]> {
  const document = repositoryQuery('$id: ID!, $after: String!', 'id', `node(id: $id) { ... on ${fragment} }`);
  const nodes = [...first.nodes];
  for (let { next: after } = first; after; ) {
    const { page } = (await client.query(z.object({ node: z.object({ page: schema }) }), document, { id, after })).node;
    nodes.push(...page.nodes);
    after = page.next;
  }
  return nodes;
}
