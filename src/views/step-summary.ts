import type { Hint } from '../controller/control.ts';
import type { Step } from '../controller/ports.ts';
import type { Outcome } from '../core/decide/effects.ts';
import type { JobSighting } from '../core/decide/observed.ts';
import { type CheckResult, isRed } from '../core/job/checks.ts';
import type { Attempt } from '../core/job/failures.ts';
import type { Review } from '../core/job/handoff.ts';
import type { Job } from '../core/job/job.ts';
import type { Result, Stop } from '../core/job/result.ts';
import { dollars } from '../core/run/money.ts';
import { hasOwnName, type Run } from '../core/run/run.ts';
import { bullets, shorten } from '../core/text/text.ts';
import { duration, number, UNKNOWN } from './metrics/words.ts';
import { verdictList } from './review.ts';
import { statusSummary } from './status.ts';
import { checkVerdicts } from './task.ts';
import { block, counted, fold, line, listed, type Part, page, shortHash, table } from './text.ts';
import { titled } from './titles.ts';

// Both summaries take data whose secrets are masked already: once text is escaped or cut, a secret is not recognised.

const OUTPUT_CHARACTERS = 3000;
const said = (text: string): string => line(shorten(text, 400));

/** What the `work` job did. */
export function workSummary({ job, result }: { job: Job; result: Result }): string {
  const checks = checksOf(result);
  const { input, cacheRead, cacheWrite, output } = result.tokens;
  const tokens = `${number(input + cacheRead + cacheWrite)} tokens in and ${number(output)} out`;
  return page(
    `### Orchestrate: ${job.kind === 'task' ? `${hasOwnName(job.task) ? `${line(job.task.id)} ` : ''}${said(job.task.title)}` : JOB_NAMES[result.kind]}`,
    result.stop ? `**Stopped early:** ${stopWords(result.stop)}` : `**${outcomeOf(result)}**`,
    ...details(result),
    result.kind === 'task' && job.kind === 'task' && attemptTable(result.attempts, job.earlier.length),
    checks.length > 0 && table(['Check', 'Tests', 'Time'], checks.map(checkRow)),
    `**Cost:** ${dollars(result.costUsd)} of this job's ${dollars(job.allowanceUsd)}, for ${tokens}. **Time:** ${duration(result.seconds)}.`,
    ...checks
      .filter(isRed)
      .map(({ name, output }) =>
        fold(
          'The end of a failed check’s output',
          page(line(name), block(output.slice(-OUTPUT_CHARACTERS).toWellFormed())),
        ),
      ),
  );
}

export function idleSummary(why: string): string {
  return page('### Orchestrate: no work was done', said(why));
}

const JOB_NAMES: Record<Result['kind'], string> = {
  plan: 'the plan',
  task: 'a task',
  verify: 'checking tasks together',
  review: 'the review',
  finish: 'the closing rounds',
};

function stopWords(stop: Stop): string {
  if ('message' in stop) return said(stop.message);
  return {
    allowance: 'its allowance ran short.',
    time: 'its time ran out.',
    red_base: "checks fail without any of the run's work.",
  }[stop.reason];
}

function outcomeOf(result: Result): string {
  switch (result.kind) {
    case 'plan':
      return result.plan ? `Planned ${counted(result.plan.tasks.length, 'task')}.` : 'No plan was made.';
    case 'task':
      if (result.conclusion) return `The agent stopped: ${result.conclusion.kind.replace('_', ' ')}.`;
      return result.passed ? 'The task passed.' : 'The task did not pass.';
    case 'verify':
      if (result.accepted.length + result.rejected.length === 0) return "Checked the branch's head.";
      return `${counted(result.accepted.length, 'task')} accepted, ${result.rejected.length} sent back.`;
    case 'review':
      return `The review has ${counted(result.review?.findings.length ?? 0, 'finding')}.`;
    case 'finish':
      return result.failure ? 'The work does not pass with the base merged in.' : 'The closing rounds were played.';
  }
}

function details(result: Result): Part[] {
  const failure = 'failure' in result && result.failure && said(result.failure.headline);
  switch (result.kind) {
    case 'plan':
      return [failure, bullets(result.plan?.tasks.map(titled) ?? [])];
    case 'task':
      return [
        result.conclusion && said(result.conclusion.text),
        result.diff.length > 0 && `**Changed:** ${listed(result.diff.map(({ path }) => said(path)))}.`,
        result.guarded.length > 0 && `**Waits for a person:** ${listed(result.guarded.map(({ path }) => said(path)))}.`,
        reviewLines(result.reviews),
      ];
    case 'verify':
      return [
        bullets([
          ...result.accepted.map((task) => `**${line(task)}** passed.`),
          ...result.rejected.map(({ task, failure }) => `**${line(task)}** goes back: ${said(failure.headline)}`),
        ]),
      ];
    case 'review':
      return [reviewLines([result.review])];
    case 'finish':
      return [failure, reviewLines([result.criteria, result.review])];
  }
}

/** Findings stay on the pull request, where those about security can be withheld. */
function reviewLines(reviews: readonly (Review | null)[]): string {
  return bullets(reviews.flatMap((review) => (review ? `Review: ${verdictList(review.verdicts)}.` : [])));
}

function attemptTable(attempts: readonly Attempt[], earlier: number): Part {
  const rows = attempts.map(({ summary, failure, decision, agentSeconds = null, checkSeconds = null }, index) => [
    earlier + index + 1,
    said(summary) || UNKNOWN,
    failure ? `${line(failure.type ?? 'failed')}: ${said(failure.headline)}` : 'passed',
    decision ? `${decision.next}: ${said(decision.reason)}` : UNKNOWN,
    duration(agentSeconds),
    duration(checkSeconds),
  ]);
  return rows.length > 0 && table(['Attempt', 'Tried', 'Result', 'Then', 'Agent', 'Validation'], rows);
}

function checksOf(result: Result): CheckResult[] {
  const own = 'checks' in result ? result.checks : 'work' in result ? result.work?.checks : null;
  return (result.stop?.reason === 'red_base' ? result.baseline?.checks : own) ?? [];
}

function checkRow(check: CheckResult): string[] {
  const { tests } = check;
  const count = tests ? `${tests.passed} passed, ${tests.failed} failed, ${tests.skipped} skipped` : UNKNOWN;
  return [checkVerdicts([check]), count, duration(check.seconds)];
}

/** What one controller met and did in one run, as plain text, and the run as it left it. */
export interface Visit {
  run: Run;
  saw: string[];
  did: string[];
}

export function withStep(earlier: Visit | undefined, { run, orders, jobs, outcomes }: Step): Visit {
  const saw = [
    ...orders
      .filter(({ id }) => run.handled.includes(id))
      .map(({ by, source, command }) =>
        'label' in source ? `${by} added the label ${source.label}.` : `${by} typed ${command.name}.`,
      ),
    ...[...jobs].flatMap(([id, sighting]) => sightingWords(id, sighting)),
  ];
  return {
    run,
    saw: [...new Set([...(earlier?.saw ?? []), ...saw])],
    did: [...new Set([...(earlier?.did ?? []), ...outcomes.flatMap(deedWords)])],
  };
}

function sightingWords(id: string, sighting: JobSighting): string | never[] {
  if (sighting.state === 'finished') return `Job ${id} ended, and spent ${dollars(sighting.result.costUsd)}.`;
  return sighting.state === 'lost' ? `Job ${id} left no result: ${sighting.why}` : [];
}

/** Small bookkeeping is left to the log. */
function deedWords(outcome: Outcome): string | never[] {
  switch (outcome.kind) {
    case 'failed':
      return `Failed at ${outcome.key}: ${outcome.message}`;
    case 'makeBranch':
      return "Made the run's branch.";
    case 'makeSubIssues':
      return `Opened ${counted(outcome.issues.length, 'sub-issue')}.`;
    case 'dispatch':
      return `Started job ${outcome.job}.`;
    case 'stopJob':
      return `Stopped job ${outcome.job}.`;
    case 'publish':
      return 'refused' in outcome.published
        ? `Refused the work of job ${outcome.job}: ${outcome.published.refused}`
        : `Published the work of job ${outcome.job}.`;
    case 'openPull':
      return `Opened pull request ${outcome.pull.number}, ${outcome.task ? `for ${outcome.task}` : 'the final one'}.`;
    case 'land':
      return outcome.landed ? `Landed ${shortHash(outcome.commit)}.` : 'Landed nothing, as the branch had moved.';
    case 'tidyTask':
      return `Closed ${outcome.task}.`;
    case 'tidyRun':
      return 'Tidied up after the run.';
    case 'reopenIssue':
      return 'Reopened the issue.';
    case 'writeCards':
      return 'Brought the board up to date.';
    case 'post':
      return 'Wrote a comment.';
    default:
      return [];
  }
}

/** What the `control` job saw and did, and each run's next step. */
export function controlSummary({ hint, visits, errors }: { hint: Hint; visits: Visit[]; errors: string[] }): string {
  const why = {
    sweep: 'to look over every run',
    thread: `for an event on ${'thread' in hint ? `#${hint.thread}` : ''}`,
    job: `after job ${'job' in hint ? said(hint.job) : ''}`,
  }[hint.kind];
  const list = (name: string, items: readonly string[], none: string): string =>
    items.length > 0 ? page(`**${name}:**`, bullets(items.map(said))) : `**${name}:** ${none}`;
  return page(
    errors.length > 0 && list('Errors', [...new Set(errors)], ''),
    ...visits.flatMap(({ run, saw, did }) => [
      `## #${run.issue.number} ${said(run.issue.title)}`,
      statusSummary(run),
      fold('What this job saw and did', page(list('Saw', saw, 'nothing new.'), list('Did', did, 'nothing was due.'))),
    ]),
    `The controller woke ${why}.${visits.length === 0 ? ' It found no run to move on.' : ''}`,
  );
}
