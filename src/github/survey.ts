import * as z from 'zod';
import type { LabelEvent, Survey } from '../controller/ports.ts';
import { START_LABEL_PREFIX } from '../core/commands/command.ts';
import { BUILT_IN_FLOWS } from '../core/config/flows.ts';
import { MANIFESTS } from '../core/config/infer/sources.ts';
import { CLAUDE_AGENTS_FOLDER, CONFIG_PATH, ROLES_FOLDER } from '../core/config/paths.ts';
import { WORKFLOW_PATH } from '../core/repository/workflow.ts';
import { LESSONS_FILE } from '../core/retries/lessons-file.ts';
import type { Client } from './client.ts';
import { STATE_BRANCH, UnreadableRun } from './run-file.ts';
import { inRepository, loginSchema, namesSchema, nodesOf, orOther, repositoryQuery, timeSchema } from './shapes.ts';
import { BLOB, blobSchema, LOOP_CLAIM_PATH, openRunFile, RUNS_FOLDER, readLoopClaim } from './store.ts';

const CONFIG_PATHS = [CONFIG_PATH, CONFIG_PATH.replace(/yml$/, 'yaml')] as const;

const LABELLED = `number state labels(first: 100) { nodes { name } }
  timelineItems(last: 100, itemTypes: [LABELED_EVENT]) {
    nodes { ... on LabeledEvent { id createdAt actor { login } label { name } } }
  }`;
const LABELLED_PAGE = `issues(first: 50, after: $after, states: [OPEN], labels: $labels) {
  pageInfo { hasNextPage endCursor } nodes { ${LABELLED} }
}`;
const NAMES = '... on Tree { entries { name } }';

const FILES = `... on Tree { entries { name object { ${BLOB} } } }`;

const SURVEY = repositoryQuery(
  '$labels: [String!], $after: String, $thread: Int!, $hasThread: Boolean!',
  `defaultBranchRef { name target { oid } }
  loopClaim: object(expression: "refs/heads/${STATE_BRANCH}:${LOOP_CLAIM_PATH}") { ${BLOB} }
  lessons: object(expression: "refs/heads/${STATE_BRANCH}:${LESSONS_FILE}") { ${BLOB} }
  workflow: object(expression: "HEAD:${WORKFLOW_PATH}") { ${BLOB} }
  runs: object(expression: "refs/heads/${STATE_BRANCH}:${RUNS_FOLDER}") { ${FILES} }
  roles: object(expression: "HEAD:${ROLES_FOLDER}") { ${FILES} }
  claudeAgents: object(expression: "HEAD:${CLAUDE_AGENTS_FOLDER}") { ${FILES} }
  yml: object(expression: "HEAD:${CONFIG_PATHS[0]}") { ${BLOB} }
  yaml: object(expression: "HEAD:${CONFIG_PATHS[1]}") { ${BLOB} }
  manifest: object(expression: "HEAD:package.json") { ${BLOB} }
  ${MANIFESTS.map((name, index) => `manifest${index}: object(expression: "HEAD:${name}") { ${BLOB} }`).join('\n')}
  topLevel: object(expression: "HEAD:") { ${NAMES} }
  tests: object(expression: "HEAD:tests") { ${NAMES} }
  test: object(expression: "HEAD:test") { ${NAMES} }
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
const filesSchema = orOther(
  z.object({ entries: z.array(z.object({ name: z.string(), object: orOther(blobSchema) })) }),
).transform((tree) => tree?.entries.flatMap(({ name, object }) => (object ? [{ name, object }] : [])) ?? []);
const surveySchema = pageSchema.extend({
  defaultBranchRef: z.object({ name: z.string(), target: z.object({ oid: z.string() }) }).nullable(),
  loopClaim: orOther(blobSchema),
  lessons: orOther(blobSchema),
  workflow: orOther(blobSchema),
  runs: filesSchema,
  roles: filesSchema,
  claudeAgents: filesSchema,
  yml: orOther(blobSchema),
  yaml: orOther(blobSchema),
  manifest: orOther(blobSchema),
  topLevel: folderSchema,
  tests: folderSchema,
  test: folderSchema,
  workflows: folderSchema,
  hinted: orOther(labelledSchema).optional(),
});

const manifestsSchema = z.object(
  Object.fromEntries(MANIFESTS.map((_, index) => [`manifest${index}`, orOther(blobSchema)])),
);

/** One query, unless more than fifty open issues carry a start label. */
export async function survey(client: Client, thread: number | null): Promise<Survey & { defaultBranch: string }> {
  const labels = labelsOf([...BUILT_IN_FLOWS.keys()]);
  const data = await client.query(inRepository(surveySchema.loose()), SURVEY, {
    labels,
    thread: thread ?? 0,
    hasThread: thread !== null,
  });
  const labelled = await allPages(client, labels, data);
  const byNumber = new Map(
    [...labelled, data.hinted].flatMap((issue) => (issue ? [[issue.number, issue] as const] : [])),
  );

  const runs: Survey['runs'] = [];
  const unreadable: Survey['unreadable'] = [];
  for (const { name, object } of data.runs) {
    if (!/^[1-9]\d{0,8}\.json$/.test(name)) continue;
    try {
      runs.push(await openRunFile(client, `${RUNS_FOLDER}/${name}`, object));
    } catch (error) {
      if (!(error instanceof UnreadableRun)) throw error;
      unreadable.push({
        issue: Number.parseInt(name, 10),
        why: error.message,
        damaged: error.isDamaged ? object.oid : null,
      });
    }
  }
  const configs = [data.yml, data.yaml].flatMap((blob, index) =>
    blob ? [{ path: CONFIG_PATHS[index] ?? CONFIG_PATH, text: wholeText(blob) }] : [],
  );
  const roleFiles = Object.entries({ [CLAUDE_AGENTS_FOLDER]: data.claudeAgents, [ROLES_FOLDER]: data.roles }).flatMap(
    ([folder, files]) => files.map(({ name, object }) => ({ path: `${folder}/${name}`, text: wholeText(object) })),
  );
  const blobs = manifestsSchema.parse(data);
  const manifests = Object.fromEntries(MANIFESTS.map((name, index) => [name, blobs[`manifest${index}`]?.text ?? null]));
  return {
    defaultBranch: data.defaultBranchRef?.name ?? '',
    head: data.defaultBranchRef?.target.oid ?? '',
    loopClaim: data.loopClaim && { claim: readLoopClaim(data.loopClaim.text), version: data.loopClaim.oid },
    controlsItself: /^[^#\n]*\bmode:\s*["']?control\b/m.test(data.workflow?.text ?? ''),
    runs,
    unreadable,
    lessons: data.lessons?.text ?? '',
    labels: [...byNumber.values()].flatMap(startLabels),
    sources: {
      configs,
      packageJson: data.manifest?.text ?? null,
      manifests,
      topLevel: data.topLevel,
      inTests: [...data.tests, ...data.test],
      roleFiles,
      unfit: unfitness(data.defaultBranchRef?.name),
    },
    hasOwnCi: data.workflows.length > 1,
  };
}

function unfitness(defaultBranch: string | undefined): string | undefined {
  if (defaultBranch === undefined)
    return 'This repository has no commits yet, so there is nothing to start from. Push a first commit.';
  if (defaultBranch === STATE_BRANCH)
    return `The default branch is \`${STATE_BRANCH}\`, where Orchestrate keeps its state. Make another branch the default.`;
}

export async function labelsOfFlows(client: Client, flows: string[]): Promise<LabelEvent[]> {
  const labels = labelsOf(flows);
  const first = await client.query(inRepository(pageSchema), MORE_LABELLED, { labels });
  return (await allPages(client, labels, first)).flatMap(startLabels);
}

function labelsOf(flows: string[]): string[] {
  return flows.map((flow) => `${START_LABEL_PREFIX}${flow}`);
}

function wholeText({ text, isTruncated }: z.infer<typeof blobSchema>): string | null {
  return isTruncated ? null : text;
}

async function allPages(
  client: Client,
  labels: string[],
  { issues }: z.infer<typeof pageSchema>,
): Promise<z.infer<typeof labelledSchema>[]> {
  const found = issues.nodes.filter((issue) => issue !== null);
  if (!issues.pageInfo.hasNextPage) return found;
  const next = await client.query(inRepository(pageSchema), MORE_LABELLED, {
    labels,
    after: issues.pageInfo.endCursor,
  });
  return [...found, ...(await allPages(client, labels, next))];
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
