import * as z from 'zod';
import { LastingFault, RateLimited } from '../../controller/ports.ts';
import { messageOf } from '../../core/text/errors.ts';
import { MUTATIONS_PER_REQUEST, type Mutation } from '../../github/client.ts';
import { inRepository, repositoryQuery, threadSchema } from '../../github/shapes.ts';
import { MAX_BODY_BYTES } from '../../views/text.ts';
import { type Finding, failed, passed } from '../finding.ts';
import { TITLE_PREFIX } from './scratch.ts';
import { lagFinding, NOT_COPING, type Probe, refusalOf, type Trial, until } from './trial.ts';

const SUB_ISSUES = repositoryQuery('$number: Int!', 'issue(number: $number) { subIssues(first: 1) { totalCount } }');
const countSchema = inRepository(z.object({ issue: z.object({ subIssues: z.object({ totalCount: z.number() }) }) }));
/** The kinds of error that Orchestrate takes for a link that is already there. */
const TURNED_DOWN = ['UNPROCESSABLE', 'VALIDATION', 'NOT_FOUND'];

export const ISSUE_PROBES: Probe[] = [
  ['batches', batches],
  ['long text', longText],
];

async function batches(trial: Trial): Promise<Finding[]> {
  const { client, parent, nodeId: repositoryId } = trial;
  const inputs = Array.from({ length: MUTATIONS_PER_REQUEST }, (_, index) => ({
    ...{ repositoryId, parentIssueId: parent.nodeId },
    title: `${TITLE_PREFIX}Task ${index + 1}`,
  }));
  const what = `${inputs.length} sub-issues in one request`;
  const start = Date.now();
  let made: z.infer<typeof threadSchema>[];
  try {
    const payloads = await client.mutate(
      'createIssue',
      inputs,
      'issue { id number }',
      z.object({ issue: threadSchema }),
    );
    made = payloads.map(({ issue }) => issue);
  } catch (error) {
    if (error instanceof LastingFault || error instanceof RateLimited) throw error;
    return [failed('batches', `Making ${what} failed: ${messageOf(error)}`, NOT_COPING)];
  }
  trial.made.issues.push(...made.map(({ number }) => number));
  const seconds = ((Date.now() - start) / 1000).toFixed(1);
  const seen = await until(trial, async () => {
    const { issue } = await client.query(countSchema, SUB_ISSUES, { number: parent.number });
    return issue.subIssues.totalCount === made.length;
  });
  return [
    passed('batches', `GitHub made ${what}, in ${seconds} s of the 10 that it allows.`),
    lagFinding('The list of sub-issues', seen, trial.patience),
    await repeatedLink(
      trial,
      made.map(({ nodeId }) => nodeId),
    ),
  ];
}

/** The second of three mutations repeats the first. */
async function repeatedLink({ client }: Trial, [issueId, one, other]: string[]): Promise<Finding> {
  const link = (blockingIssueId?: string): Mutation => ({
    name: 'addBlockedBy',
    input: { issueId, blockingIssueId },
    selection: 'clientMutationId',
  });
  const { data, failure } = await client.tryMutations([link(one), link(one), link(other)]);
  const errors = failure?.errors ?? [];
  const said = errors.map(({ type, message }) => `${type}, "${message}"`).join('; ');
  const saw = `A repeated blocker in a batch is ${said ? `refused (${said})` : 'accepted'}`;
  return data?.m0 && data.m2 && errors.every(({ type, path }) => path?.[0] === 'm1' && TURNED_DOWN.includes(type))
    ? passed('repeated links', `${saw}, and the rest of the batch goes through. Orchestrate copes with that.`)
    : failed('repeated links', `${saw}, in a way that fails the whole batch.`, NOT_COPING);
}

async function longText(trial: Trial): Promise<Finding[]> {
  const { rest, repo } = trial.client;
  const onParent = { ...repo, issue_number: trial.parent.number };
  const what = `A comment of ${MAX_BODY_BYTES} characters, Orchestrate's longest,`;
  const refusal = await refusalOf([422], rest.issues.createComment({ ...onParent, body: 'x'.repeat(MAX_BODY_BYTES) }));
  if (refusal !== null) return [failed('long text', `${what} was refused: ${refusal}`, NOT_COPING)];
  const seen = await until(trial, async () => (await rest.issues.listComments(onParent)).data.length > 0);
  return [passed('long text', `${what} was accepted.`), lagFinding('A new comment', seen, trial.patience)];
}
