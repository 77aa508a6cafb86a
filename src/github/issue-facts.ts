import * as z from 'zod';
import type { IssueFacts } from '../controller/ports.ts';
import { habitsOf, SUBJECTS_READ, TEMPLATE_FOLDERS, templateAmong } from '../core/repository/conventions.ts';
import { BRANCH_PREFIX } from '../core/run/branches.ts';
import type { Client } from './client.ts';
import { filesAt } from './files.ts';
import { ISSUE_TEXT, issueTextSchema, toIssueText } from './issue-text.ts';
import { STATE_BRANCH, unlessDamaged } from './run-file.ts';
import {
  inRepository,
  loginSchema,
  namesSchema,
  nodesOf,
  orOther,
  REPOSITORY,
  repositoryQuery,
  repositorySchema,
  timeSchema,
} from './shapes.ts';
import { archiveFolder, BLOB, blobSchema, openRunFile } from './store.ts';

const FOLDERS = TEMPLATE_FOLDERS.map(
  (folder, index) =>
    `folder${index}: object(expression: "HEAD:${folder.slice(0, -1)}") { ... on Tree { entries { name } } }`,
);
const folderSchema = orOther(z.object({ entries: z.array(z.object({ name: z.string() })) }));

const QUERY = repositoryQuery(
  '$issue: Int!, $base: String!, $branch: String!, $archive: String!',
  `isPrivate issueOrPullRequest(number: $issue) { ... on Issue {
    ${ISSUE_TEXT} author { login }
    comments(last: 100) { nodes { author { __typename login } body createdAt lastEditedAt } }
    subIssues(first: 100) { nodes { ${ISSUE_TEXT} ${REPOSITORY} blockedBy(first: 50) { nodes { id } } } }
  } }
  base: ref(qualifiedName: $base) { target { oid ... on Commit { history(first: ${SUBJECTS_READ}) { nodes { messageHeadline } } } } }
  ${FOLDERS.join('\n')}
  refs(refPrefix: "refs/heads/", query: $branch, first: 100) { nodes { name } }
  archive: object(expression: $archive) { ... on Tree { entries { name object { ${BLOB} } } } }`,
);

const replySchema = z.object({
  isPrivate: z.boolean(),
  issueOrPullRequest: orOther(
    issueTextSchema.extend({
      author: loginSchema,
      comments: nodesOf(
        z.object({
          author: z.object({ __typename: z.string(), login: z.string() }).nullable(),
          body: z.string(),
          createdAt: timeSchema,
          lastEditedAt: timeSchema.nullable(),
        }),
      ),
      subIssues: nodesOf(
        issueTextSchema.extend({ repository: repositorySchema, blockedBy: nodesOf(z.object({ id: z.string() })) }),
      ),
    }),
  ),
  base: z
    .object({ target: z.object({ oid: z.string(), history: nodesOf(z.object({ messageHeadline: z.string() })) }) })
    .nullable(),
  ...{ folder0: folderSchema, folder1: folderSchema, folder2: folderSchema },
  refs: namesSchema,
  archive: orOther(z.object({ entries: z.array(z.object({ name: z.string(), object: blobSchema })) })),
});

export async function issueFacts(client: Client, number: number, base: string): Promise<IssueFacts> {
  const data = await client.query(inRepository(replySchema), QUERY, {
    issue: number,
    base: `refs/heads/${base}`,
    branch: `${BRANCH_PREFIX}${number}`,
    archive: `refs/heads/${STATE_BRANCH}:${archiveFolder(number)}`,
  });
  const earlier = await Promise.all(
    (data.archive?.entries ?? []).map(({ name, object }) =>
      unlessDamaged(openRunFile(client, `${archiveFolder(number)}/${name}`, object)),
    ),
  );
  const latestFirst = earlier.flatMap((stored) => stored?.run ?? []).sort((a, b) => b.start.at - a.start.at);
  const last = latestFirst.find(({ landed }) => landed);
  const issue = data.issueOrPullRequest;
  const templatePath = templateAmong(
    [data.folder0, data.folder1, data.folder2].flatMap((folder, index) =>
      (folder?.entries ?? []).map(({ name }) => `${TEMPLATE_FOLDERS[index]}${name}`),
    ),
  );
  const [template] = templatePath ? await filesAt(client, 'HEAD').read([templatePath]) : [];
  return {
    issue: issue && { ...toIssueText(issue), author: issue.author },
    edits: issue ? toIssueText(issue).edits : [],
    comments: (issue?.comments ?? []).flatMap(({ author, body, createdAt, lastEditedAt }) =>
      author?.__typename === 'User' ? [{ by: author.login, body, at: lastEditedAt ?? createdAt }] : [],
    ),
    subIssues: (issue?.subIssues ?? [])
      .filter((sub) => client.isHere(sub))
      .map((sub) => ({ ...toIssueText(sub), blockedBy: sub.blockedBy.map(({ id }) => id) })),
    isPublic: !data.isPrivate,
    base,
    baseCommit: data.base?.target.oid ?? null,
    habits: habitsOf(data.base?.target.history.map(({ messageHeadline }) => messageHeadline) ?? [], template?.text),
    branches: data.refs,
    unmerged: last && last.end?.how !== 'merged' && data.refs.includes(last.branch) ? last : null,
    lastLoop: latestFirst.find(({ loop }) => loop) ?? null,
    handled: [...new Set(latestFirst.flatMap((run) => run.handled))],
    lastStartAt: Math.max(0, ...latestFirst.map((run) => run.start.at)),
  };
}
