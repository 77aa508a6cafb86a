import { z } from 'zod';
import { BRANCH_PREFIX, type StartFacts } from '../core/start.ts';
import type { Client } from './client.ts';
import { inRepository, loginSchema, namesSchema, nodesOf, orOther, repositoryQuery, timeSchema } from './shapes.ts';
import { archiveFolder, BLOB, blobSchema, openRunFile, STATE_BRANCH } from './store.ts';

const QUERY = repositoryQuery(
  '$issue: Int!, $base: String!, $branch: String!, $archive: String!',
  `isPrivate issueOrPullRequest(number: $issue) { ... on Issue {
    id number title body state author { login } lastEditedAt editor { login }
    timelineItems(last: 1, itemTypes: [RENAMED_TITLE_EVENT]) { nodes { ... on RenamedTitleEvent { createdAt actor { login } } } }
  } }
  base: ref(qualifiedName: $base) { target { oid } }
  refs(refPrefix: "refs/heads/", query: $branch, first: 100) { nodes { name } }
  archive: object(expression: $archive) { ... on Tree { entries { name object { ${BLOB} } } } }`,
);

const replySchema = z.object({
  isPrivate: z.boolean(),
  issueOrPullRequest: orOther(
    z.object({
      id: z.string(),
      number: z.number(),
      title: z.string(),
      body: z.string(),
      state: z.string(),
      lastEditedAt: timeSchema.nullable(),
      author: loginSchema,
      editor: loginSchema,
      timelineItems: nodesOf(z.object({ createdAt: timeSchema, actor: loginSchema })),
    }),
  ),
  base: z.object({ target: z.object({ oid: z.string() }) }).nullable(),
  refs: namesSchema,
  archive: orOther(z.object({ entries: z.array(z.object({ name: z.string(), object: blobSchema })) })),
});

export async function startFacts(client: Client, number: number, base: string): Promise<StartFacts> {
  const data = await client.query(inRepository(replySchema), QUERY, {
    issue: number,
    base: `refs/heads/${base}`,
    branch: `${BRANCH_PREFIX}${number}`,
    archive: `refs/heads/${STATE_BRANCH}:${archiveFolder(number)}`,
  });
  const earlier = await Promise.all(
    (data.archive?.entries ?? []).map(({ name, object }) =>
      openRunFile(client, `${archiveFolder(number)}/${name}`, object),
    ),
  );
  const issue = data.issueOrPullRequest;
  return {
    issue: issue && {
      number,
      nodeId: issue.id,
      author: issue.author,
      title: issue.title,
      body: issue.body,
      open: issue.state === 'OPEN',
      edits: [
        ...(issue.lastEditedAt === null ? [] : [{ by: issue.editor, at: issue.lastEditedAt }]),
        ...issue.timelineItems.map(({ actor, createdAt }) => ({ by: actor, at: createdAt })),
      ],
    },
    isPublic: !data.isPrivate,
    base,
    baseCommit: data.base?.target.oid ?? null,
    branches: data.refs,
    handled: [...new Set(earlier.flatMap(({ run }) => run.handled))],
    lastStartAt: Math.max(0, ...earlier.map(({ run }) => run.start.at)),
  };
}
