import { isDeepStrictEqual } from 'node:util';
import { GraphqlResponseError } from '@octokit/graphql';
import * as z from 'zod';
import type { Issues } from '../controller/ports.ts';
import type { Thread } from '../core/run/run.ts';
import { topicOf } from '../views/markers.ts';
import type { Client } from './client.ts';
import { Locked, unless } from './faults.ts';
import { inRepository, nodesOf, REPOSITORY, repositoryQuery, repositorySchema, threadSchema } from './shapes.ts';

const BODIES = `totalCount nodes { id number body ${REPOSITORY} }`;
const SUB_ISSUES = repositoryQuery(
  '$parent: Int!, $label: String!',
  `id label(name: $label) { id } issue(number: $parent) { subIssues(first: 100) { ${BODIES} } }
  latest: issues(last: 50, labels: [$label], states: [OPEN]) { ${BODIES} }`,
);
const bodiesSchema = z.object({
  totalCount: z.number(),
  nodes: z.array(
    z.object({ id: z.string(), number: z.number(), body: z.string(), repository: repositorySchema }).nullable(),
  ),
});
const subIssuesSchema = z.object({
  id: z.string(),
  label: z.object({ id: z.string() }).nullable(),
  issue: z.object({ subIssues: bodiesSchema }),
  latest: bodiesSchema,
});
const MAX_SUB_ISSUES = 100;

const IDS_PER_QUERY = 100;
const BLOCKERS = repositoryQuery(
  '$ids: [ID!]!',
  'id',
  'nodes(ids: $ids) { ... on Issue { id blockedBy(first: 100) { nodes { id } } } }',
);
const blockersSchema = nodesOf(z.object({ id: z.string(), blockedBy: nodesOf(z.object({ id: z.string() })) }));

interface Link {
  issueId: string;
  blockingIssueId: string;
}

/** GitHub takes 50 links each way, and none that closes a circle with a person's. The run goes by its plan regardless. */
function doWithout(error: unknown): void {
  const isTurnedDown =
    error instanceof GraphqlResponseError &&
    error.errors?.every(({ type }) => ['UNPROCESSABLE', 'VALIDATION', 'NOT_FOUND'].includes(type));
  if (!isTurnedDown) throw error;
}

export function createIssues(client: Client): Issues {
  const { issues, reactions } = client.rest;
  const { repo } = client;
  const ignored = z.unknown();

  return {
    async ensureComment(thread, body, lookFirst) {
      const onThread = { ...repo, issue_number: thread };
      const existing = lookFirst ? await client.paginate(issues.listComments, { ...onThread, per_page: 100 }) : [];
      const comment =
        existing.find((other) => other.user?.type === 'Bot' && topicOf(other.body ?? '') === topicOf(body)) ??
        (await issues.createComment({ ...onThread, body })).data;
      return { id: comment.id, nodeId: comment.node_id };
    },

    editComment: ({ nodeId: id }, body) => client.change('updateIssueComment', { id, body }),

    async acknowledge(comment) {
      const reaction = reactions.createForIssueComment({ ...repo, comment_id: comment, content: 'eyes' });
      try {
        return (await unless([404], reaction))?.status === 201;
      } catch (error) {
        // The answer's own marker then keeps it from being given twice.
        if (error instanceof Locked) return true;
        throw error;
      }
    },

    async ensureSubIssues(parent, wanted, label) {
      const found = await client.query(inRepository(subIssuesSchema), SUB_ISSUES, { parent: parent.number, label });
      const { subIssues } = found.issue;
      const here = [...found.latest.nodes, ...subIssues.nodes].flatMap((one) => (one && client.isHere(one) ? one : []));
      const byTopic = new Map<string | null, Thread>(
        here.map(({ id, number, body }) => [topicOf(body), { nodeId: id, number }]),
      );
      const missing = wanted.filter(({ body }) => !byTopic.has(topicOf(body)));
      const labelId =
        found.label?.id ?? (await issues.createLabel({ ...repo, name: label, color: 'c5def5' })).data.node_id;
      const inputs = missing.map((issue, index) => ({
        ...issue,
        repositoryId: found.id,
        // Past GitHub's limit a task has an ordinary issue.
        ...(subIssues.totalCount + index < MAX_SUB_ISSUES && { parentIssueId: parent.nodeId }),
        labelIds: [labelId],
      }));
      const made = await client.mutate('createIssue', inputs, 'issue { id number }', z.object({ issue: threadSchema }));
      for (const [index, { issue }] of made.entries()) byTopic.set(topicOf(missing[index]?.body ?? ''), issue);
      return wanted.flatMap(({ body }) => byTopic.get(topicOf(body)) ?? []);
    },

    async ensureBlockers(wanted, among) {
      const pairs = (issueId: string, blockers: string[]): Link[] =>
        blockers.map((blockingIssueId) => ({ issueId, blockingIssueId }));
      const ids = wanted.map(({ issue }) => issue.nodeId);
      const ours = new Set(among?.map(({ nodeId }) => nodeId));
      const linked: z.infer<typeof blockersSchema> = [];
      while (among && ids.length > 0)
        linked.push(...(await client.query(blockersSchema, BLOCKERS, { ids: ids.splice(0, IDS_PER_QUERY) })));
      const present = linked.flatMap(({ id, blockedBy }) =>
        pairs(
          id,
          blockedBy.map((blocker) => blocker.id).filter((one) => ours.has(one)),
        ),
      );
      const links = wanted.flatMap(({ issue, blockedBy }) =>
        pairs(
          issue.nodeId,
          blockedBy.map(({ nodeId }) => nodeId),
        ),
      );
      const less = (some: Link[], others: Link[]): Link[] =>
        some.filter((link) => !others.some((other) => isDeepStrictEqual(link, other)));
      await client.mutate('removeBlockedBy', less(present, links), 'clientMutationId', ignored);
      await Promise.all(less(links, present).map((link) => client.change('addBlockedBy', link).catch(doWithout)));
    },

    /** GitHub has no guarded edit, so the window is only made small. */
    async replaceBody(issue_number, from, body) {
      if ((await issues.get({ ...repo, issue_number })).data.body !== from) return false;
      await issues.update({ ...repo, issue_number, body });
      return true;
    },

    async assign(issue_number, login) {
      const { data } = await issues.addAssignees({ ...repo, issue_number, assignees: [login] });
      return data.assignees?.some((one) => one.login.toLowerCase() === login.toLowerCase()) ?? false;
    },

    async unassign(issue_number, login) {
      await issues.removeAssignees({ ...repo, issue_number, assignees: [login] });
    },

    async reopen(issue_number) {
      await issues.update({ ...repo, issue_number, state: 'open' });
    },

    async ensureIssue({ title, body, label }) {
      const { data: open } = await issues.listForRepo({ ...repo, labels: label, state: 'open', per_page: 100 });
      const issue =
        open.findLast((other) => other.user?.type === 'Bot' && topicOf(other.body ?? '') === topicOf(body)) ??
        (await issues.create({ ...repo, title, body, labels: [label] })).data;
      return { number: issue.number, nodeId: issue.node_id };
    },

    async close(threads, reason) {
      const stateReason = reason.toUpperCase();
      await Promise.all(threads.map(({ nodeId: issueId }) => client.change('closeIssue', { issueId, stateReason })));
    },

    async addLabel(issue, label) {
      await issues.addLabels({ ...repo, issue_number: issue, labels: [label] });
    },

    async removeLabel(issue, name) {
      await unless([404], issues.removeLabel({ ...repo, issue_number: issue, name }));
    },
  };
}
