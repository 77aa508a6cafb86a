import type { StartCommand } from './commands.ts';
import { withoutHiddenText } from './markdown.ts';
import type { Order } from './observed.ts';
import { NO_TOKENS } from './prices.ts';
import { findFlow, type ProjectReading } from './project.ts';
import { FRESH_CARRY, RUN_FORMAT, type Run } from './run.ts';
import { settingsFor } from './settings.ts';
import { adoptPlan, issueAsPlan } from './tasks.ts';

export const BRANCH_PREFIX = 'orchestrate/';

/** What a start is judged on. */
export interface StartFacts {
  /** Null if the thread is a pull request. */
  issue: (Run['issue'] & { open: boolean; edits: { by: string | null; at: number }[] }) | null;
  isPublic: boolean;
  base: string;
  baseCommit: string | null;
  /** Branches under `orchestrate/` that may belong to earlier runs of this issue. */
  branches: string[];
  /** What earlier runs of this issue acted on. */
  handled: string[];
  /** When the latest of them was started; 0 if there was none. */
  lastStartAt: number;
}

/** `mendable`: the start is good, and can go ahead once the repository's files are. */
export interface Refusal {
  refusal: string;
  mendable?: true;
}

const PUBLIC_SECURITY_REVIEW =
  'This repository is public, and so are its comments, logs and artifacts: a security review of existing code would ' +
  'publish whatever it found. Nothing started. Run it on your own machine with `orchestrate run --flow security "<what to review>"`.';

/** A new run, or the reason that there is none. */
export function startRun(
  order: Order,
  command: StartCommand,
  facts: StartFacts,
  project: ProjectReading,
): Run | Refusal {
  const { issue, base, baseCommit } = facts;
  if (!issue) return { refusal: 'A run starts from an issue, not a pull request. Open an issue and label it.' };
  if (!issue.open) return { refusal: 'This issue is closed, so nothing started. Reopen it and start again.' };
  if (issue.edits.some((edit) => edit.at >= order.at && edit.by !== order.by)) {
    return { refusal: 'Someone else edited this issue after you started it, so nothing ran. Read it and start again.' };
  }
  if (!baseCommit) return { refusal: 'The branch given with `--base` does not exist. Check its name and start again.' };
  if ('problem' in project) return { refusal: project.problem, mendable: true };
  const flow = findFlow(project, command.flow, command.roles);
  if ('problem' in flow) return { refusal: flow.problem, mendable: true };
  if (facts.isPublic && !flow.changesCode && flow.roles.includes('security-reviewer'))
    return { refusal: PUBLIC_SECURITY_REVIEW };
  const reading = settingsFor(project, flow);
  if ('problem' in reading) return { refusal: reading.problem, mendable: true };

  const run: Run = {
    format: RUN_FORMAT,
    revision: 0,
    issue: {
      number: issue.number,
      nodeId: issue.nodeId,
      author: issue.author,
      title: issue.title,
      body: withoutHiddenText(issue.body),
    },
    start: { id: order.id, by: order.by, at: order.at },
    isPublic: facts.isPublic,
    flow,
    pattern: command.pattern && { name: command.pattern, reason: 'you asked for it' },
    guidance: command.text ? [command.text] : [],
    base,
    baseCommit,
    branch: freeBranch(issue.number, facts.branches),
    branchMade: false,
    newBase: null,
    settings: reading.settings,
    settingsProblem: null,
    budgetUsd: command.budgetUsd,
    spend: { usd: 0, assumedUsd: 0, tokens: { ...NO_TOKENS } },
    plan: null,
    tasks: [],
    report: null,
    carry: { ...FRESH_CARRY },
    jobs: [],
    serial: 0,
    checked: null,
    landing: null,
    landed: null,
    finalPull: null,
    statusComment: null,
    gate: { head: null, open: ['there is no plan yet'] },
    ready: null,
    heldCi: [],
    outage: null,
    problems: [],
    pausedBy: null,
    outOfBudget: false,
    end: null,
    intents: {},
    outbox: [],
    handled: [...facts.handled, order.id],
    commentsSince: order.at,
  };
  if (flow.changesCode && (!flow.lead || command.pattern === 'single')) adoptPlan(run, issueAsPlan(run), order.at);
  return run;
}

/** A cancelled run keeps its branches, so the next run of that issue takes `orchestrate/12.2`. */
function freeBranch(issue: number, taken: readonly string[]): string {
  for (let nth = 1; ; nth++) {
    const name = `${BRANCH_PREFIX}${issue}${nth === 1 ? '' : `.${nth}`}`;
    const clashes = (other: string): boolean =>
      other === name || [`${name}-`, `${name}/`].some((p) => other.startsWith(p));
    if (!taken.some(clashes)) return name;
  }
}
