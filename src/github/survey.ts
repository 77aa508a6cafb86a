import { z } from 'zod';
import type { LabelEvent, Survey } from '../controller/ports.ts';
import { FLOWS, START_LABEL_PREFIX } from '../core/commands.ts';
import { CONFIG_PATH } from '../core/config.ts';
import type { Client } from './client.ts';
import { inRepository, loginSchema, namesSchema, nodesOf, orOther, repositoryQuery, timeSchema } from './shapes.ts';
import { BLOB, blobSchema, openRunFile, RUNS_FOLDER, STATE_BRANCH, UnreadableRun } from './store.ts';

const CONFIG_PATHS = [CONFIG_PATH, CONFIG_PATH.replace(/yml$/, 'yaml')] as const;

const LABELLED = `number state labels(first: 100) { nodes { name } }
  timelineItems(last: 100, itemTypes: [LABELED_EVENT]) {
    nodes { ... on LabeledEvent { id createdAt actor { login } label { name } } }
  }`;
const LABELLED_PAGE = `issues(first: 50, after: $after, states: [OPEN], labels: $labels) {
  pageInfo { hasNextPage endCursor } nodes { ${LABELLED} }
}`;
const NAMES = '... on Tree { entries { name } }';

const SURVEY = repositoryQuery(
  '$labels: [String!], $after: String, $thread: Int!, $hasThread: Boolean!',
  `defaultBranchRef { name }
  runs: object(expression: "refs/heads/${STATE_BRANCH}:${RUNS_FOLDER}") { ... on Tree { entries { name object { ${BLOB} } } } }
  yml: object(expression: "HEAD:${CONFIG_PATHS[0]}") { ${BLOB} }
  yaml: object(expression: "HEAD:${CONFIG_PATHS[1]}") { ${BLOB} }
  manifest: object(expression: "HEAD:package.json") { ${BLOB} }
  topLevel: object(expression: "HEAD:") { ${NAMES} }
  workflows: object(expression: "HEAD:.github/workflows") { ${NAMES} }
  hinted: issueOrPullRequest(number: $thread) @include(if: $hasThread) { ... on Issue { ${LABELLED} } }
  ${LABELLED_PAGE}`,
);
const MORE_LABELLED = repositoryQuery('$labels: [String!], $after: String', LABELLED_PAGE);

const labelledSchema = z.object({
  number: z.number(),
  state: z.string(),
  labels: namesSchema,
  timelineItems: nodesOf(
    z.object({ id: z.string(), createdAt: timeSchema, actor: loginSchema, label: z.object({ name: z.string() }) }),
  ),
});
const pageSchema = z.object({
  issues: z.object({
    pageInfo: z.object({ hasNextPage: z.boolean(), endCursor: z.string().nullable() }),
    nodes: z.array(labelledSchema.nullable()),
  }),
});
const folderSchema = orOther(z.object({ entries: z.array(z.object({ name: z.string() })) })).transform(
  (tree) => tree?.entries.map(({ name }) => name) ?? [],
);
const surveySchema = pageSchema.extend({
  defaultBranchRef: z.object({ name: z.string() }),
  runs: orOther(z.object({ entries: z.array(z.object({ name: z.string(), object: orOther(blobSchema) })) })),
  yml: orOther(blobSchema),
  yaml: orOther(blobSchema),
  manifest: orOther(blobSchema),
  topLevel: folderSchema,
  workflows: folderSchema,
  hinted: orOther(labelledSchema).optional(),
});

/** One query, unless more than fifty open issues carry a start label. */
export async function survey(client: Client, thread: number | null): Promise<Survey & { defaultBranch: string }> {
  const labels = FLOWS.map((flow) => `${START_LABEL_PREFIX}${flow}`);
  const data = await client.query(inRepository(surveySchema), SURVEY, {
    labels,
    thread: thread ?? 0,
    hasThread: thread !== null,
  });
  const labelled = [...data.issues.nodes];
  for (let { pageInfo } = data.issues; pageInfo.hasNextPage; ) {
    const { issues } = await client.query(inRepository(pageSchema), MORE_LABELLED, {
      labels,
      after: pageInfo.endCursor,
    });
    labelled.push(...issues.nodes);
    pageInfo = issues.pageInfo;
  }
  const byNumber = new Map(
    [...labelled, data.hinted].flatMap((issue) => (issue ? [[issue.number, issue] as const] : [])),
  );

  const runs: Survey['runs'] = [];
  const unreadable: Survey['unreadable'] = [];
  for (const { name, object } of data.runs?.entries ?? []) {
    if (!object || !/^\d+\.json$/.test(name)) continue;
    try {
      runs.push(await openRunFile(client, `${RUNS_FOLDER}/${name}`, object));
    } catch (error) {
      if (!(error instanceof UnreadableRun)) throw error;
      unreadable.push({ issue: Number.parseInt(name, 10), why: error.message });
    }
  }
  const configs = [data.yml, data.yaml].flatMap((blob, index) =>
    blob ? [{ path: CONFIG_PATHS[index] ?? CONFIG_PATH, text: blob.isTruncated ? null : blob.text }] : [],
  );
  return {
    defaultBranch: data.defaultBranchRef.name,
    runs,
    unreadable,
    labels: [...byNumber.values()].flatMap(startLabels),
    sources: { configs, packageJson: data.manifest?.text ?? null, topLevel: data.topLevel },
    hasOwnCi: data.workflows.length > 1,
  };
}

function startLabels({ number, state, labels, timelineItems }: z.infer<typeof labelledSchema>): LabelEvent[] {
  return labels.flatMap((label) => {
    const event = timelineItems.findLast((item) => item.label.name === label);
    if (state !== 'OPEN' || !label.toLowerCase().startsWith(START_LABEL_PREFIX) || !event?.actor) return [];
    return [
      { id: `label-${event.id.replace(/[^\w-]/g, '')}`, issue: number, label, by: event.actor, at: event.createdAt },
    ];
  });
}
