import { BASE_MOVED } from '../core/decide/closing.ts';
import { type Handoff, judgesSecurity, type Review, standing } from '../core/handoff.ts';
import { dollars } from '../core/money.ts';
import { openFindings, recommend } from '../core/recommendation.ts';
import { isGreen, isGuarded, type Run, type Task, taskBranch } from '../core/run.ts';
import { DEFAULT_AGENT } from '../core/team.ts';
import { attemptFolds } from './attempts.ts';
import { pageNotes } from './browser.ts';
import { waiverList } from './checks.ts';
import { closingRounds } from './closing.ts';
import { learntList } from './lessons.ts';
import { chores } from './plan.ts';
import { pullPage } from './pull-template.ts';
import { findingList, handoffList, verdictList, withheldNote } from './review.ts';
import { checklist, flowLine, heldCi, openItem, spend } from './status.ts';
import { checkVerdicts, proofLine } from './task.ts';
import { block, bullets, code, counted, fold, line, listed, type Part, page, prose, table } from './text.ts';

const FILES_SHOWN = 100;
/** Later tasks' handoffs are on their own pull requests. */
const TASKS_WITH_HANDOFFS = 12;

/** The final report, which is the final pull request's body. */
export function finalPullBody(run: Run): string {
  const closing = [
    run.issue.number,
    ...run.tasks.flatMap(({ status, resolves }) => (status === 'done' && resolves) || []),
  ];
  const state = isGreen(run)
    ? 'Ready for your review: nothing is open.'
    : `Not ready: ${listed(run.gate.open.map(openItem), 4)}.`;
  return pullPage(
    run,
    `**${recommend(run)}.** ${state}`,
    heldCi(run),
    closing.map((number) => `Closes #${number}`).join('\n'),
    ...changeReport(run),
  );
}

/** Marking it ready again would call its reviewers again, so a look at a moved base does not make it a draft. */
export function finalPullIsDraft({ gate }: Run): boolean {
  return gate.open.some((item) => item !== BASE_MOVED);
}

export function changeReport(run: Run): Part[] {
  const planned = planHandoff(run);
  const handoffs = [...planned, ...run.tasks.flatMap((task) => task.handoffs)];
  const notes = openFindings(run);
  return [
    prose(run.plan?.summary ?? ''),
    checklist(run),
    chores(run),
    waiverList(run),
    facts(run, handoffs, [`**Tests:** ${testResults(run)}`]),
    ...run.tasks
      .map(
        (task) =>
          !task.pull &&
          task.understood &&
          `**What the agent understood of ${line(task.id)}:** ${line(task.understood)}`,
      )
      .slice(0, TASKS_WITH_HANDOFFS),
    pageNotes(run),
    followUps(run),
    learntList(run),
    fold('Closing rounds', closingRounds(run)),
    notes.length > 0 && fold(`Open findings (${notes.length})`, findingList(notes)),
    ...run.tasks.map(
      ({ id, status, workflowPatch }) =>
        status === 'done' &&
        workflowPatch &&
        fold(`${id}: the workflow change, which only a person can push`, block(workflowPatch, 'diff')),
    ),
    filesChanged(run),
    ...run.tasks
      .filter((task) => !task.pull)
      .slice(0, TASKS_WITH_HANDOFFS)
      .map((task) => attemptFolds(task, `${task.id}: `)),
    fold('Control plane', controlPlane(run)),
    planned.length > 0 && fold(`The ${run.flow.lead}'s output`, handoffList(planned)),
    ...run.tasks
      .filter((task) => task.handoffs.length > 0)
      .slice(0, TASKS_WITH_HANDOFFS)
      .map((task) => fold(`${task.id}: each role's output`, handoffList(lastOfEachRole(task.handoffs)))),
  ];
}

function followUps({ tasks }: Run): string | null {
  const raised = tasks.flatMap(({ id, followUps }) =>
    followUps.map(({ title, description }) => `**${line(title)}** (${line(id)}) ${line(description)}`),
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
    facts(run, handoffs, []),
    fold("Each role's output", handoffList(handoffs)),
    fold('Control plane', telemetry(run)),
  );
}

function facts(run: Run, handoffs: readonly Handoff[], more: string[]): string {
  return bullets([
    `**Task:** ${line(run.issue.title)}`,
    flowLine(run),
    `**Agents:** ${agents(run, handoffs)}`,
    ...more,
    `**Security:** ${securityStatus(run)}`,
    `**Duration:** ${duration(run)}`,
    spend(run),
  ]);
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

function testResults(run: Run): string {
  const { checked, gate } = run;
  const head =
    checked?.commit === gate.head && checked
      ? `${checkVerdicts(checked.checks)} at ${checked.commit}.`
      : 'the head is not checked yet.';
  const proofs = run.tasks.filter((task) => task.proof && task.status === 'done').slice(0, 20);
  return [head, ...proofs.map((task) => `  - ${line(task.id)}: ${proofLine(task)}`)].join('\n');
}

function securityStatus(run: Run): string {
  const judged = (review: Review | undefined): boolean =>
    review?.verdicts.some(({ role, verdict }) => judgesSecurity(role) && verdict !== 'none') ?? false;
  const worked = run.tasks.filter((task) => task.commit && task.status !== 'skipped');
  const unseen = worked.filter((task) => !task.reviews.some(judged)).map((task) => line(task.id));
  const reviewed = run.report ? judged(run.report.review) : unseen.length < worked.length;
  const findings = openFindings(run).filter((finding) => finding.security);
  const blocking = findings.filter((finding) => finding.blocking).length;
  const withheld = [run.report?.review, ...run.tasks.flatMap((task) => task.reviews)].map(
    (review) => review?.withheld ?? 0,
  );
  return [
    reviewed ? `reviewed${unseen.length > 0 ? `, except ${listed(unseen)}` : ''}.` : 'no security review ran.',
    (reviewed || findings.length > 0) &&
      `${counted(blocking, 'blocking finding')} and ${counted(findings.length - blocking, 'note')} ${run.report?.review.withheld ? 'can be shown' : 'stand'}.`,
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
        line(task.id),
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
