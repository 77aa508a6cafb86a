import { CONFIG_PATH } from '../core/config/paths.ts';
import type { Client } from '../github/client.ts';
import { unless } from '../github/faults.ts';
import { STATE_BRANCH } from '../github/run-file.ts';
import { GATE_CONTEXT } from '../views/status.ts';
import { type Finding, failed, orElse, passed, quoted, trying, untried, warning } from './finding.ts';
import { type Rule, readProtections, readRulesets } from './rules-reading.ts';

/** One of each kind: the state's, a run's and a task's. */
const OWN_BRANCHES = [STATE_BRANCH, 'orchestrate/1', 'orchestrate/1-T1'];
const OWN = `\`${STATE_BRANCH}\` and \`orchestrate/*\``;

const BLOCKING = [
  ...['creation', 'update', 'pull_request', 'merge_queue', 'required_status_checks', 'required_deployments'],
  ...['required_linear_history', 'workflows', 'code_scanning'],
];
const HARMLESS = ['non_fast_forward', 'copilot_code_review'];
const HARMLESS_TO_STATE = ['deletion', 'required_linear_history'];
const EFFECTS: Record<string, string> = {
  deletion: "A run's branches will stay when it ends.",
  required_signatures: 'That holds only if GitHub signs what a bot commits, which `doctor --live` tries.',
};

export interface RuleFacts {
  defaultBranch: string;
  isAdmin: boolean;
  /** The App is the controller. */
  hasApp: boolean;
  /** The config's `ci`. */
  publishesAsApp: boolean;
}

export async function ruleFindings(client: Client, facts: RuleFacts): Promise<Finding[]> {
  const branches = [...OWN_BRANCHES, facts.defaultBranch];
  const judge = (subject: string, read: typeof readRulesets): Promise<Finding[]> =>
    trying(subject, async () => {
      const rules = await read(client, branches);
      const onBase = rules.filter(({ branch }) => branch === facts.defaultBranch);
      return orElse(
        [...ownBranchFaults(subject, rules), ...baseFaults(subject, onBase, facts)],
        passed(subject, `None gets in the way of ${OWN}, or of a merge.`),
      );
    });
  const clash = await trying('branches', async () =>
    (await unless([404, 409], client.rest.git.getRef({ ...client.repo, ref: 'heads/orchestrate' })))
      ? failed('branches', 'Git cannot hold `orchestrate/*` beside the branch `orchestrate`.', 'Rename that branch.')
      : [],
  );
  const forAdmins = `Use an admin's token, or see under Settings → Branches that no pattern matches ${OWN}.`;
  return [
    ...clash,
    ...(await judge('rulesets', readRulesets)),
    ...(facts.isAdmin
      ? await judge('branch protection', readProtections)
      : [untried('branch protection', 'Only an admin can read it.', forAdmins)]),
  ];
}

function ownBranchFaults(subject: string, all: Rule[]): Finding[] {
  const rules = all.filter(
    ({ type, branch }) =>
      OWN_BRANCHES.includes(branch) &&
      !HARMLESS.includes(type) &&
      !(branch === STATE_BRANCH && HARMLESS_TO_STATE.includes(type)),
  );
  return [...new Set(rules.map(({ source }) => source))].map((source) => {
    const held = rules.filter((rule) => rule.source === source);
    const types = [...new Set(held.map(({ type }) => type))];
    const caught = new Set(held.map(({ branch }) => branch.replace(/\/.*/, '/*')));
    const saw = `${quoted(caught)} must obey ${quoted(types)}, by ${source}.`;
    const fix = `Exclude ${OWN} from it.`;
    if (!types.some((type) => BLOCKING.includes(type))) {
      const effects = new Set(types.map((type) => EFFECTS[type] ?? 'A commit that breaks it stops the run.'));
      return warning(subject, [saw, ...effects].join(' '), fix);
    }
    return held.some(({ sparesAnApp }) => sparesAnApp)
      ? warning(subject, `${saw} Runs will stop, unless the App that may bypass it makes all their writes.`, fix)
      : failed(subject, `${saw} Runs will stop.`, fix);
  });
}

function baseFaults(subject: string, rules: Rule[], { hasApp, publishesAsApp }: RuleFacts): Finding[] {
  return rules.flatMap(({ branch, source, contexts }) =>
    contexts
      .filter((context) => context.startsWith('orchestrate/'))
      .filter((context) => !(context === GATE_CONTEXT && hasApp && publishesAsApp))
      .map((context) => {
        const saw = `\`${branch}\` requires \`${context}\`, by ${source}. Other people's pull requests never get it, so they cannot be merged.`;
        if (context !== GATE_CONTEXT) return warning(subject, saw, 'Take it out of the required checks.');
        const fix = hasApp
          ? `Put \`ci: true\` in ${CONFIG_PATH}, and the App gives it to them.`
          : 'Take it out of the required checks, or use the App, which gives it to them.';
        return warning(subject, saw, fix);
      }),
  );
}
