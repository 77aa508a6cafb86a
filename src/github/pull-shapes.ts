import * as z from 'zod';
import type { OfferedPull, SeenPull } from '../core/observed.ts';
import { loginSchema, nodesOf, timeSchema } from './shapes.ts';

export const PULL = `state isDraft body headRefOid baseRefName
  latestOpinionatedReviews(first: 10, writersOnly: true) { nodes {
    id author { __typename login } state body submittedAt commit { oid } comments(first: 100) { nodes { path line originalLine body } }
  } }`;
export const OFFERED = `${PULL} id number title author { login } headRefName isCrossRepository`;

const reviewSchema = z.object({
  id: z.string(),
  author: z.object({ __typename: z.string(), login: z.string() }).nullable(),
  state: z.string(),
  body: z.string(),
  submittedAt: timeSchema.nullable(),
  commit: z.object({ oid: z.string() }).nullable(),
  comments: nodesOf(
    z.object({ path: z.string(), line: z.number().nullable(), originalLine: z.number().nullable(), body: z.string() }),
  ),
});
const fields = z.object({
  state: z.enum(['OPEN', 'CLOSED', 'MERGED']),
  isDraft: z.boolean(),
  body: z.string(),
  headRefOid: z.string(),
  baseRefName: z.string(),
  latestOpinionatedReviews: nodesOf(reviewSchema).nullable(),
});

const STATES = { OPEN: 'open', CLOSED: 'closed', MERGED: 'merged' } as const;
const VERDICTS: Record<string, 'approve' | 'changes'> = { APPROVED: 'approve', CHANGES_REQUESTED: 'changes' };

function toPull(pull: z.infer<typeof fields>): SeenPull {
  // A review bot that answered each new commit would keep the debugger at work until the money ran out.
  const reviews = (pull.latestOpinionatedReviews ?? []).flatMap(
    ({ id, author, state, body, submittedAt, commit, comments }) => {
      const verdict = VERDICTS[state];
      if (!verdict || author?.__typename !== 'User') return [];
      const atLines = comments.map(({ path, line, originalLine, body: text }) => ({
        path,
        line: line ?? originalLine,
        body: text,
      }));
      return {
        id,
        by: author.login,
        at: submittedAt ?? 0,
        verdict,
        commit: commit?.oid ?? null,
        body,
        comments: atLines,
      };
    },
  );
  const { isDraft: draft, body, headRefOid: head, baseRefName: base } = pull;
  return { state: STATES[pull.state], draft, body, head, base, reviews };
}

export const pullSchema = fields.transform(toPull);

export const offeredSchema = fields
  .extend({
    id: z.string(),
    number: z.number(),
    title: z.string(),
    author: loginSchema,
    headRefName: z.string(),
    isCrossRepository: z.boolean(),
  })
  .transform((pull): { offer: Omit<OfferedPull, 'mentions'>; pull: SeenPull } => ({
    offer: {
      number: pull.number,
      nodeId: pull.id,
      by: pull.author ?? '',
      words: [pull.title, pull.body, pull.headRefName].join('\n'),
      isFork: pull.isCrossRepository,
    },
    pull: toPull(pull),
  }));
