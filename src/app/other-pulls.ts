import * as z from 'zod';
import type { Ports } from '../controller/ports.ts';
import { readProject } from '../core/config/project.ts';
import { BRANCH_PREFIX, readBranch } from '../core/run/branches.ts';
import type { Client } from '../github/client.ts';
import { inRepository, orOther, repositoryQuery } from '../github/shapes.ts';
import { GATE_CONTEXT } from '../views/status.ts';

const endSchema = z.object({ ref: z.string(), sha: z.string(), repo: z.object({ id: z.number() }).nullable() });
export const pullSchema = z.object({ head: endSchema, base: endSchema });

/** The issue of the run that a pull request comes from or goes into. A fork's branch is never a run's. */
export function issueOfPull({ head, base }: z.infer<typeof pullSchema>): number | null {
  const from = head.repo?.id === base.repo?.id ? readBranch(head.ref) : null;
  return (from ?? readBranch(base.ref))?.issue ?? null;
}

/** The heads of other people's open pull requests: the hundred that changed last. */
export async function otherHeads(client: Client): Promise<string[]> {
  const { data } = await client.rest.pulls.list({ ...client.repo, sort: 'updated', direction: 'desc', per_page: 100 });
  const others = z
    .array(pullSchema)
    .parse(data)
    .filter((pull) => issueOfPull(pull) === null);
  return [...new Set(others.map(({ head }) => head.sha))];
}

/**
 * Turns the gate green on commits that are no run's, so that a branch rule can require it of every pull request.
 * A status belongs to the commit, and anyone can open a pull request at a run's commit: so the commit is what is judged.
 */
export async function passOthers(client: Client, { reader, commits }: Ports, heads: string[]): Promise<void> {
  const bare = await withoutGate(client, heads);
  if (bare.length === 0) return;
  const project = readProject((await reader.survey(null)).sources);
  // A config that cannot be read must not block the pull request that mends it.
  if (!('problem' in project) && !project.config.ci) return;
  const { data: refs } = await client.rest.git.listMatchingRefs({ ...client.repo, ref: `heads/${BRANCH_PREFIX}` });
  const ours = refs.filter(({ ref }) => readBranch(ref));

  async function isOfRun(commit: string): Promise<boolean> {
    for (const { ref, object } of ours) {
      if (object.sha === commit) return true;
      if (readBranch(ref)?.isIntegration && (await commits.contains(object.sha, commit))) return true;
    }
    return false;
  }

  for (const sha of bare) {
    if (await isOfRun(sha)) continue;
    const description = 'Not part of a run, so there is nothing to wait for';
    await client.rest.repos.createCommitStatus({
      ...client.repo,
      sha,
      context: GATE_CONTEXT,
      state: 'success',
      description,
    });
  }
}

const gatesSchema = z.record(z.string(), orOther(z.object({ status: z.object({ context: z.unknown() }).nullable() })));

async function withoutGate(client: Client, commits: string[]): Promise<string[]> {
  if (commits.length === 0) return [];
  const status = `... on Commit { status { context(name: "${GATE_CONTEXT}") { state } } }`;
  const document = repositoryQuery(
    commits.map((_, index) => `$c${index}: GitObjectID!`).join(', '),
    commits.map((_, index) => `c${index}: object(oid: $c${index}) { ${status} }`).join(' '),
  );
  const variables = Object.fromEntries(commits.map((commit, index) => [`c${index}`, commit]));
  const found = await client.query(inRepository(gatesSchema), document, variables);
  return commits.filter((_, index) => !found[`c${index}`]?.status?.context);
}
