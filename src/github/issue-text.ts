import * as z from 'zod';
import type { IssueText } from '../controller/ports.ts';
import type { Edit } from '../core/decide/observed.ts';
import type { Client } from './client.ts';
import { inRepository, loginSchema, nodesOf, orOther, repositoryQuery, timeSchema } from './shapes.ts';

/** An issue's words, and who last changed them. */
export const ISSUE_TEXT = `id number title body state stateReason lastEditedAt editor { login }
  userContentEdits(first: 20) { nodes { editedAt editor { login } } }
  closings: timelineItems(last: 1, itemTypes: [CLOSED_EVENT]) { nodes { ... on ClosedEvent { id actor { login } } } }
  renames: timelineItems(last: 1, itemTypes: [RENAMED_TITLE_EVENT]) { nodes { ... on RenamedTitleEvent { createdAt actor { login } } } }`;

export const issueTextSchema = z.object({
  id: z.string(),
  number: z.number(),
  title: z.string(),
  body: z.string(),
  state: z.string(),
  stateReason: z.string().nullable(),
  closings: nodesOf(z.object({ id: z.string(), actor: loginSchema })),
  lastEditedAt: timeSchema.nullable(),
  editor: loginSchema,
  userContentEdits: nodesOf(z.object({ editedAt: timeSchema, editor: loginSchema })).nullable(),
  renames: nodesOf(z.object({ createdAt: timeSchema, actor: loginSchema })),
});

export function toIssueText(issue: z.infer<typeof issueTextSchema>): IssueText {
  const { id, number, title, body, state, lastEditedAt, editor, renames } = issue;
  const edits: Edit[] = renames.map(({ actor, createdAt }) => ({ part: 'title', by: actor, at: createdAt }));
  if (lastEditedAt !== null) edits.push({ part: 'body', by: editor, at: lastEditedAt });
  // A later edit, such as a tick, must not hide an earlier one.
  for (const { editor: by, editedAt: at } of issue.userContentEdits ?? []) edits.push({ part: 'body', by, at });
  const [closed] = state === 'OPEN' ? [] : issue.closings;
  const closing = closed ? { event: closed.id, by: closed.actor, completed: issue.stateReason === 'COMPLETED' } : null;
  return { nodeId: id, number, title, body, open: state === 'OPEN', closing, edits };
}

const PER_QUERY = 100;

export async function readIssues(client: Client, numbers: number[]): Promise<IssueText[]> {
  if (numbers.length === 0) return [];
  const valid = numbers.slice(0, PER_QUERY).filter((number) => number < 2 ** 31);
  const fields = valid.map(
    (number, index) => `i${index}: issueOrPullRequest(number: ${number}) { ... on Issue { ${ISSUE_TEXT} } }`,
  );
  const schema = inRepository(z.record(z.string(), orOther(issueTextSchema)));
  const found =
    fields.length > 0 ? Object.values(await client.query(schema, repositoryQuery('', fields.join('\n')))) : [];
  return [
    ...found.flatMap((issue) => (issue ? toIssueText(issue) : [])),
    ...(await readIssues(client, numbers.slice(PER_QUERY))),
  ];
}
