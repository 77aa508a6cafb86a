import * as z from 'zod';
import type { Stored } from '../controller/ports.ts';
import type { Snapshot } from '../core/decide/observed.ts';
import { isFinished, type Run, taskBranch } from '../core/run/run.ts';
import { GATE_CONTEXT } from '../views/status.ts';
import type { Client } from './client.ts';
import { ISSUE_TEXT, issueTextSchema, readIssues, toIssueText } from './issue-text.ts';
import { OFFERED, offeredSchema, PULL, pullSchema, toOffer, toPull } from './pull-shapes.ts';
import { STATE_BRANCH } from './run-file.ts';
import { namesSchema, nodesOf, orOther, REPOSITORY, repositoryQuery, repositorySchema } from './shapes.ts';
import { BLOB, blobSchema, openRunFile, readRun, runPath } from './store.ts';

const refSchema = z
  .object({
    target: z.object({
      oid: z.string(),
      tree: z.object({ oid: z.string() }),
      status: z
        .object({ context: z.object({ state: z.string(), description: z.string().nullable() }).nullable() })
        .nullish(),
    }),
  })
  .nullable();
const subIssueSchema = z.object({ number: z.number(), state: z.string(), repository: repositorySchema });
const issueSchema = issueTextSchema.extend({
  labels: namesSchema,
  subIssues: z.object({ nodes: z.array(subIssueSchema.nullable()) }),
});
const replySchema = z.object({
  repository: z.looseObject({
    id: z.string(),
    file: orOther(blobSchema),
    issue: issueSchema.nullable(),
    offered: nodesOf(offeredSchema).default([]),
  }),
  nodes: z.array(z.object({ body: z.string() }).nullable()),
});

/** The run's file and all that surrounds it, in one query. If the file names more than was asked for, it asks again. */
export async function observe(client: Client, known: Stored): Promise<{ stored: Stored | null; snapshot: Snapshot }> {
  const asked = watched(known.run);
  const { repository, nodes } = await ask(client, known.run, asked);
  const stored = await newest(client, known, repository.file);
  if (stored && JSON.stringify(watched(stored.run)) !== JSON.stringify(asked)) return observe(client, stored);

  const refs = asked.branches.map((name, index) => [name, refSchema.parse(repository[`b${index}`])] as const);
  const { run } = stored ?? known;
  const named = asked.pulls.flatMap((_, index) => pullSchema.nullable().parse(repository[`p${index}`]) ?? []);
  const pulls: Snapshot['pulls'] = new Map();
  for (const pull of [...named, ...repository.offered])
    if (!pulls.has(pull.number)) pulls.set(pull.number, await toPull(client, pull, run.handled));
  const gate = refs[0]?.[1]?.target.status?.context;
  const { issue } = repository;
  const subIssues = issue?.subIssues.nodes ?? [];
  const here = subIssues.flatMap((sub) => (sub && client.isHere(sub) ? sub : []));
  const snapshot: Snapshot = {
    issue: issue && {
      ...toIssueText(issue),
      labels: issue.labels,
      openSubIssues: await openIssuesOf(client, run, here),
      openElsewhere: subIssues.flatMap((sub) => {
        if (!sub) return null;
        return sub.state === 'OPEN' && !client.isHere(sub) ? `${sub.repository}#${sub.number}` : [];
      }),
    },
    branches: new Map(
      refs.flatMap(([name, ref]) => (ref ? [[name, { commit: ref.target.oid, tree: ref.target.tree.oid }]] : [])),
    ),
    repositoryId: repository.id,
    pulls,
    offered: repository.offered.map((pull) => toOffer(client, pull)),
    statusComment: nodes[0]?.body ?? null,
    gateStatus: gate ? { green: gate.state === 'SUCCESS', description: gate.description ?? '' } : null,
  };
  return { stored, snapshot };
}

/** A task past GitHub's limit of sub-issues has an ordinary issue. Those are read only when it matters. */
async function openIssuesOf(
  client: Client,
  run: Run,
  subIssues: { number: number; state: string }[],
): Promise<number[]> {
  const nested = new Set(subIssues.map(({ number }) => number));
  const isAtGate = run.tasks.every(isFinished);
  const apart = run.tasks.flatMap(({ issue, tidied }) =>
    issue && !nested.has(issue.number) ? [{ ...issue, tidied }] : [],
  );
  const closedBefore = isAtGate
    ? await readIssues(
        client,
        apart.filter(({ tidied }) => tidied).map(({ number }) => number),
      )
    : [];
  const open = [
    ...subIssues.filter(({ state }) => state === 'OPEN'),
    ...apart.filter(({ tidied }) => !tidied),
    ...closedBefore.filter((issue) => issue.open),
  ];
  return open.map(({ number }) => number);
}

interface Watched {
  /** The integration branch first. */
  branches: string[];
  pulls: number[];
  comments: string[];
  /** A person has a task, and may open a pull request for it. */
  offers: boolean;
}

export function watched(run: Run): Watched {
  const tasks = run.tasks.filter(
    (task) => (task.jobs > 0 || task.person) && (!task.tidied || task.status === 'skipped'),
  );
  return {
    branches: [run.branch, run.base, ...tasks.map((task) => taskBranch(run, task))],
    pulls: [run.finalPull, ...tasks.map((task) => task.pull)].flatMap((pull) => pull?.number ?? []),
    comments: run.statusComment ? [run.statusComment.nodeId] : [],
    offers: tasks.some((task) => task.person && !isFinished(task)),
  };
}

function ask(
  client: Client,
  run: Run,
  { branches, pulls, comments, offers }: Watched,
): Promise<z.infer<typeof replySchema>> {
  const gate = `status { context(name: "${GATE_CONTEXT}") { state description } }`;
  const fields = [
    `id file: object(expression: $file) { ${BLOB} }`,
    `issue(number: $issue) { ${ISSUE_TEXT} labels(first: 100) { nodes { name } } subIssues(first: 100) { nodes { number state ${REPOSITORY} } } }`,
    offers ? `offered: pullRequests(baseRefName: $branch, states: [OPEN], last: 50) { nodes { ${OFFERED} } }` : '',
    ...branches.map(
      (_, i) =>
        `b${i}: ref(qualifiedName: $b${i}) { target { oid ... on Commit { tree { oid } ${i === 0 ? gate : ''} } } }`,
    ),
    ...pulls.map((number, i) => `p${i}: pullRequest(number: ${number}) { ${PULL} }`),
  ];
  const parameters = [
    '$file: String!',
    '$issue: Int!',
    '$comments: [ID!]!',
    ...(offers ? ['$branch: String!'] : []),
    ...branches.map((_, i) => `$b${i}: String!`),
  ];
  const document = repositoryQuery(
    parameters.join(', '),
    fields.join('\n'),
    'nodes(ids: $comments) { ... on IssueComment { body } }',
  );
  return client.query(replySchema, document, {
    file: `refs/heads/${STATE_BRANCH}:${runPath(run.issue.number)}`,
    issue: run.issue.number,
    comments,
    ...(offers && { branch: run.branch }),
    ...Object.fromEntries(branches.map((name, i) => [`b${i}`, `refs/heads/${name}`])),
  });
}

/** A read can lag behind our own save. */
async function newest(client: Client, known: Stored, file: z.infer<typeof blobSchema> | null): Promise<Stored | null> {
  const { issue, start, revision } = known.run;
  if (!file) return known.version === null ? known : readRun(client, issue.number);
  if (file.oid === known.version) return known;
  const read = await openRunFile(client, runPath(issue.number), file);
  return read.run.start.id === start.id && read.run.revision < revision ? readRun(client, issue.number) : read;
}
