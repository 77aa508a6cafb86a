import * as z from 'zod';
import type { OfferedPull, SeenPull } from '../core/decide/observed.ts';
import { issuesMentioned } from '../core/text/mentions.ts';
import type { Client } from './client.ts';
import { REVIEWS, readReviews, reviewsSchema } from './reviews.ts';
import { loginSchema } from './shapes.ts';

export const PULL = `id number state isDraft body headRefOid baseRefName ${REVIEWS}`;
export const OFFERED = `${PULL} title author { login } headRefName isCrossRepository`;

export const pullSchema = z.object({
  id: z.string(),
  number: z.number(),
  state: z.enum(['OPEN', 'CLOSED', 'MERGED']),
  isDraft: z.boolean(),
  body: z.string(),
  headRefOid: z.string(),
  baseRefName: z.string(),
  latestOpinionatedReviews: reviewsSchema.nullable(),
});

export const offeredSchema = pullSchema.extend({
  title: z.string(),
  author: loginSchema,
  headRefName: z.string(),
  isCrossRepository: z.boolean(),
});

const STATES = { OPEN: 'open', CLOSED: 'closed', MERGED: 'merged' } as const;

/** It makes a request only where GitHub says that there are more reviews or comments than came with the pull request. */
export async function toPull(
  client: Client,
  pull: z.infer<typeof pullSchema>,
  handled: readonly string[],
): Promise<SeenPull> {
  const { id, isDraft: draft, body, headRefOid: head, baseRefName: base, latestOpinionatedReviews: first } = pull;
  const reviews = first ? await readReviews(client, id, first, handled) : [];
  return { state: STATES[pull.state], draft, body, head, base, reviews };
}

export function toOffer({ fullName }: Client, pull: z.infer<typeof offeredSchema>): OfferedPull {
  const words = [pull.title, pull.body, pull.headRefName].join('\n');
  return {
    number: pull.number,
    nodeId: pull.id,
    by: pull.author ?? '',
    words,
    mentions: issuesMentioned(words, fullName),
    isFork: pull.isCrossRepository,
  };
}
