import { type Handoff, judgesSecurity, type Review, standing } from '../core/job/handoff.ts';
import { DEFAULT_AGENT } from '../core/job/team.ts';
import { BASE_MOVED } from '../core/run/holds.ts';
import { dollars } from '../core/run/money.ts';
import { openFindings, recommend } from '../core/run/recommendation.ts';
import { isGreen, isGuarded, type Run, type Task, taskBranch } from '../core/run/run.ts';
import { bullets } from '../core/text/text.ts';
import { attemptFolds } from './attempts.ts';
import { pageNotes } from './browser.ts';
import { waiverList } from './checks.ts';
import { closingRounds } from './closing.ts';
import { learntList } from './lessons.ts';
import { chores } from './plan.ts';
import { pullPage } from './pull-template.ts';
import { findingList, handoffList, verdictList, withheldNote } from './review.ts';
import { checklist, flowLine, heldCi, openItems, spend } from './status.ts';
import { checkVerdicts, proofLine } from './task.ts';
import {
  block,
  code,
  counted,
  fold,
  line,
  listed,
  type Part,
  page,
  pageWithin,
  prose,
  shortHash,
  table,
} from './text.ts';
import { foldName, nameOf } from './titles.ts';

const FILES_SHOWN = 100;
/** Later tasks' handoffs are on their own pull requests. */
const TASKS_WITH_HANDOFFS = 12;
const OUTPUT_BYTES = 32_000;

/** The final report, which is the final pull request's body. */
export function finalPullBody(run: Run): string {
  const closing = [
    run.issue.number,
    ...run.tasks.flatMap(({ status, resolves }) => (status === 'done' && resolves) || []),
  ];
  const state = isGreen(run)
    ? `Ready for your review${reservation(run)}.`
    : `Not ready: ${listed(openItems(run), 4)}. ${run.end ? 'The run has ended.' : `The status on #${run.issue.number} gives the next step.`}`;
  return pullPage(
    run,
    `**${recommend(run)}.** ${state}`,
    heldCi(run),
    closing.map((number) => `Closes #${number}`).join('\n'),
    ...changeReport(run),
  );
}

/** Why a run whose gate is green is not recommended all the same. */
function reservation(run: Run): string {
  const skipped = run.tasks.filter(({ status, dropped }) => status === 'skipped' && !dropped).map(nameOf);
  const acceptedBy = run.closing.judged?.acceptedBy;
  const reasons = [
    skipped.length > 0 && `${listed(skipped, 4)} ${skipped.length > 1 ? 'were' : 'was'} skipped`,
    acceptedBy && `${line(acceptedBy)} accepted it over the closing rounds' findings`,
    recommend(run) === 'BLOCKED' && 'something blocks it: see the findings and the status',
  ].filter(Boolean);
  return reasons.length > 0 ? `, but ${reasons.join(', and ')}` : ': nothing is open';
}

/** Marking it ready again would call its reviewers again, so a look at a moved base does not make it a draft. */
export function finalPullIsDraft({ gate }: Run): boolean {
  return gate.open.some((item) => item !== BASE_MOVED);
}

/** What a reviewer decides on is in view, and the rest is folded. */
export function changeReport(run: Run): Part[] {
  const planned = planHandoff(run);
  const handoffs = [...planned, ...run.tasks.flatMap((task) => task.handoffs)];
  const notes = openFindings(run);
  const withoutPull = run.tasks.filter((task) => !task.pull).slice(0, TASKS_WITH_HANDOFFS);
  return [
    prose(run.plan?.summary ?? ''),
    checklist(run),
    facts(run, `**Tests:** ${testResults(run)}`),
    chores(run),
    waiverList(run),
    pageNotes(run),
    learntList(run),
    notes.length > 0 && fold(`Open findings (${notes.length})`, findingList(notes)),
    followUps(run),
    ...run.tasks.map(
      (task) =>
        task.status === 'done' &&
        task.workflowPatch &&
        fold(
          `${foldName(run, task)}: the workflow change, which only a person can push`,
          block(task.workflowPatch, 'diff'),
        ),
    ),
    filesChanged(run),
    fold('Closing rounds', closingRounds(run)),
    fold('How it was made', page(making(run, handoffs), ...proofs(run), ...withoutPull.map(understanding))),
    ...withoutPull.map((task) => attemptFolds(task, `${foldName(run, task)}: `)),
    fold('Control plane', controlPlane(run)),
    handoffs.length > 0 && fold("Each role's output", roleOutputs(run, planned)),
  ];
}

function understanding(task: Task): Part {
  return task.understood && `**What the agent understood of ${nameOf(task)}:** ${line(task.understood)}`;
}

function roleOutputs(run: Run, planned: readonly Handoff[]): string {
  const tasks = run.tasks.filter((task) => task.handoffs.length > 0).slice(0, TASKS_WITH_HANDOFFS);
  return pageWithin(OUTPUT_BYTES, [
    handoffList(planned),
    ...tasks.map((task) => page(`**${nameOf(task)}**`, handoffList(lastOfEachRole(task.handoffs)))),
  ]);
}

function followUps({ tasks }: Run): string | null {
  const raised = tasks.flatMap((task) =>
    task.followUps.map(({ title, description }) => `**${line(title)}** (${nameOf(task)}) ${line(description)}`),
  );
  return raised.length > 0
    ? fold(
        `Follow-ups that agents raised, and nobody has done (${raised.length})`,
        bullets(raised.slice(0, FILES_SHOWN)),
      )
    : null;
}

/** The report of a flow that changes no code. */
export function reviewReport(run: Run): string {
  const { handoffs = [], review } = run.report ?? {};
  const none = review?.withheld ? 'What was found is withheld.' : 'There are no findings.';
  return page(
    `**${recommend(run)}.** ${verdictList(review?.verdicts ?? [])}. No code was changed.`,
    review?.findings.length ? findingList(review.findings) : none,
    facts(run),
    fold('How it was made', making(run, handoffs)),
    fold("Each role's output", handoffList(handoffs)),
    fold('Control plane', telemetry(run)),
  );
}

/** Lines and not a list, which markdown would join to the list before it. */
function facts(run: Run, ...first: string[]): string {
  return [...first, `**Security:** ${securityStatus(run)}`, `${spend(run)} **Duration:** ${duration(run)}`].join('\n');
}

function making(run: Run, handoffs: readonly Handoff[]): string {
  return [`**Task:** ${line(run.issue.title)}`, flowLine(run), `**Agents:** ${agents(run, handoffs)}`].join('\n');
}

/** A plan is its author's handoff. */
function planHandoff({ flow, plan, source, tasks }: Run): Handoff[] {
  if (!plan || !flow.lead || source.kind !== 'planner') return [];
  const nothing = {
    findings: [],
    filesModified: [],
    evidence: [],
    falseNormalChecks: [],
    openQuestions: [],
    openRisks: [],
  };
  const nextAction = `Carry out ${listed(tasks.map((task) => task.id))} under the contract.`;
  return [
    {
      ...nothing,
      from: flow.lead,
      to: flow.steps[0]?.join(', ') ?? '',
      agent: DEFAULT_AGENT,
      context: plan.summary,
      nextAction,
    },
  ];
}

function lastOfEachRole(handoffs: readonly Handoff[]): Handoff[] {
  const isLast = (handoff: Handoff): boolean =>
    handoffs.findLast(({ from, agent }) => from === handoff.from && agent === handoff.agent) === handoff;
  return handoffs.filter(isLast);
}

function agents({ settings }: Run, handoffs: readonly Handoff[]): string {
  const played = new Map<string, Set<string>>();
  for (const { agent, from } of handoffs) played.set(agent, (played.get(agent) ?? new Set<string>()).add(from));
  const described = [...played].map(([name, roles]) => {
    const engine = settings.work.team.agents[name]?.engine;
    return line(`${name}${engine ? ` (${engine})` : ''} as ${[...roles].join(', ')}`);
  });
  return `${described.join('; ') || 'none has reported yet'}.`;
}

function testResults({ checked, gate }: Run): string {
  return checked && checked.commit === gate.head
    ? `${checkVerdicts(checked.checks)} at ${shortHash(checked.commit)}.`
    : 'the head is not checked yet.';
}

function proofs({ tasks }: Run): string[] {
  const proven = tasks.filter((task) => task.proof && task.status === 'done').slice(0, 20);
  return proven.map((task) => `${nameOf(task)}: ${proofLine(task)}`);
}

function securityStatus(run: Run): string {
  const judged = (review: Review | undefined): boolean =>
    review?.verdicts.some(({ role, verdict }) => judgesSecurity(role) && verdict !== 'none') ?? false;
  const worked = run.tasks.filter((task) => task.commit && task.status !== 'skipped');
  const unseen = worked.filter((task) => !task.reviews.some(judged)).map(nameOf);
  const reviewed = run.report ? judged(run.report.review) : unseen.length < worked.length;
  const findings = openFindings(run).filter((finding) => finding.security);
  const blocking = findings.filter((finding) => finding.blocking).length;
  const counts = [
    ...(blocking > 0 ? [counted(blocking, 'blocking finding')] : []),
    ...(findings.length > blocking ? [counted(findings.length - blocking, 'note')] : []),
  ];
  const withheld = [run.report?.review, ...run.tasks.flatMap((task) => task.reviews)].map(
    (review) => review?.withheld ?? 0,
  );
  return [
    reviewed ? `reviewed${unseen.length > 0 ? `, except ${listed(unseen)}` : ''}.` : 'no security review ran.',
    counts.length > 0
      ? `${run.report?.review.withheld ? 'Shown' : 'Open'}: ${listed(counts)}.`
      : reviewed && !withheld.some(Boolean) && 'No finding stands.',
    withheldNote(Math.max(...withheld)),
  ]
    .filter(Boolean)
    .join(' ');
}

/** Up to the last change of state, so that the text does not move with the clock. */
function duration({ start, ready, end, tasks }: Run): string {
  const last = Math.max(start.at, ready?.at ?? end?.at ?? 0, ...tasks.map((task) => task.statusSince));
  const minutes = Math.max(1, Math.round((last - start.at) / 60_000));
  return minutes < 60 ? `${minutes} min.` : `${Math.floor(minutes / 60)} h ${minutes % 60} min.`;
}

function filesChanged({ tasks }: Run): string | null {
  const byPath = new Map<string, Task['diff']>();
  for (const change of tasks.filter(({ status }) => status === 'done').flatMap((task) => task.diff))
    byPath.set(change.path, [...(byPath.get(change.path) ?? []), change]);
  const files = [...byPath].map(([path, changes]) => `${code(path)} ${diffStat(changes)}`).sort();
  const more = files.length > FILES_SHOWN ? [`and ${files.length - FILES_SHOWN} more`] : [];
  return files.length > 0
    ? fold(`Files changed (${files.length})`, bullets([...files.slice(0, FILES_SHOWN), ...more]))
    : null;
}

function diffStat(changes: Task['diff']): string {
  const sum = (side: 'added' | 'removed'): number => changes.reduce((total, change) => total + change[side], 0);
  return `+${sum('added')} −${sum('removed')}`;
}

function controlPlane(run: Run): string {
  const rows = run.tasks
    .filter((task) => task.jobs > 0)
    .slice(0, FILES_SHOWN)
    .map((task) => {
      const approvals = [
        verdictList(standing(task.reviews).verdicts),
        task.approvedBy && `${line(task.approvedBy)} ${isGuarded(task) ? 'let a guarded change land' : 'approved it'}`,
      ];
      const cells = [
        nameOf(task),
        task.status,
        code(taskBranch(run, task)),
        task.jobs,
        `${counted(task.diff.length, 'file')}, ${diffStat(task.diff)}`,
        approvals.filter(Boolean).join('; ') || 'none',
        dollars(task.costUsd),
      ];
      return cells;
    });
  return page(table(['Worker', 'Status', 'Branch', 'Jobs', 'Diff', 'Approvals', 'Cost'], rows), telemetry(run));
}

function telemetry({ start, spend: { tokens } }: Run): string {
  const count = (value: number): string => value.toLocaleString('en-US');
  return (
    `**Telemetry:** started by ${line(start.by) || 'the schedule'} at ${new Date(start.at).toISOString().slice(0, 16).replace('T', ' ')} UTC. ` +
    `Tokens: ${count(tokens.input)} in, ${count(tokens.cacheWrite)} written to the cache, ${count(tokens.cacheRead)} read from it, ${count(tokens.output)} out.`
  );
}
