import picomatch from 'picomatch';
import * as z from 'zod';
import { messageOf } from '../core/text/errors.ts';
import type { Client } from '../github/client.ts';
import { inRepository, nodesOf, repositoryQuery } from '../github/shapes.ts';

/** A rule of either of GitHub's two kinds, by the name that a ruleset gives it. */
export interface Rule {
  type: string;
  branch: string;
  /** What holds it, and where that is changed. */
  source: string;
  /** The statuses and checks that it requires. */
  contexts: string[];
  /** Some App may bypass it, which may be the one that Orchestrate writes as. */
  sparesAnApp: boolean;
}

const ruleSchema = z.object({
  type: z.string(),
  ruleset_id: z.number(),
  parameters: z.object({ required_status_checks: z.array(z.object({ context: z.string() })).default([]) }).optional(),
});

/** GitHub answers for a branch that does not exist yet, and counts the organization's rulesets in. */
export async function readRulesets({ paginate, rest: { repos }, repo }: Client, branches: string[]): Promise<Rule[]> {
  const rules: Rule[] = [];
  const rulesets = new Map<number, Awaited<ReturnType<typeof repos.getRepoRuleset>>['data']>();
  for (const branch of branches) {
    const listed = await paginate(repos.getBranchRules, { ...repo, branch, per_page: 100 }).catch((error) => {
      // A private repository on the free plan can have no rules.
      if (/Upgrade to GitHub/.test(messageOf(error))) return [];
      throw error;
    });
    for (const { type, ruleset_id, parameters } of z.array(ruleSchema).parse(listed)) {
      const ruleset = rulesets.get(ruleset_id) ?? (await repos.getRepoRuleset({ ...repo, ruleset_id })).data;
      rulesets.set(ruleset_id, ruleset);
      rules.push({
        type,
        branch,
        source: `the ruleset "${ruleset.name}" (${ruleset.source}, Settings → Rules)`,
        contexts: parameters?.required_status_checks.map(({ context }) => context) ?? [],
        sparesAnApp: !!ruleset.bypass_actors?.some(({ actor_type }) => actor_type === 'Integration'),
      });
    }
  }
  return rules;
}

const TYPES = {
  requiresApprovingReviews: 'pull_request',
  requiresStatusChecks: 'required_status_checks',
  requiresCommitSignatures: 'required_signatures',
  requiresLinearHistory: 'required_linear_history',
  requiresDeployments: 'required_deployments',
  restrictsPushes: 'update',
  lockBranch: 'update',
  blocksCreations: 'creation',
};
const PROTECTIONS = repositoryQuery(
  '$after: String',
  `branchProtectionRules(first: 100, after: $after) {
    pageInfo { hasNextPage endCursor }
    nodes { pattern allowsDeletions requiredStatusCheckContexts ${Object.keys(TYPES).join(' ')} }
  }`,
);
const protectionSchema = z.looseObject({
  pattern: z.string(),
  allowsDeletions: z.boolean(),
  requiredStatusCheckContexts: z.array(z.string()).nullable(),
});
const pageSchema = z.object({
  branchProtectionRules: z.looseObject({
    pageInfo: z.object({ hasNextPage: z.boolean(), endCursor: z.string().nullable() }),
  }),
});

async function listProtections(client: Client, after: string | null): Promise<z.infer<typeof protectionSchema>[]> {
  const { branchProtectionRules: page } = await client.query(inRepository(pageSchema), PROTECTIONS, { after });
  const rest = page.pageInfo.hasNextPage ? await listProtections(client, page.pageInfo.endCursor) : [];
  return [...nodesOf(protectionSchema).parse(page), ...rest];
}

/** The older kind, which only an admin can read. One applies to a branch: that with its very name, else the oldest. */
export async function readProtections(client: Client, branches: string[]): Promise<Rule[]> {
  const all = await listProtections(client, null);
  // GitHub matches as Ruby's fnmatch does, where `**` crosses a slash only if one follows it.
  const matches = (branch: string, pattern: string) => picomatch.isMatch(branch, pattern.replace(/\*\*(?!\/)/g, '*'));
  return branches.flatMap((branch) => {
    const found = all.find(({ pattern }) => pattern === branch) ?? all.find(({ pattern }) => matches(branch, pattern));
    if (!found) return [];
    const types = Object.entries(TYPES).flatMap(([field, type]) => (found[field] ? [type] : []));
    return [...types, ...(found.allowsDeletions ? [] : ['deletion'])].map((type) => ({
      type,
      branch,
      source: `the protection of \`${found.pattern}\` (Settings → Branches)`,
      contexts: type === 'required_status_checks' ? (found.requiredStatusCheckContexts ?? []) : [],
      sparesAnApp: false,
    }));
  });
}
