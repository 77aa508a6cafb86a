import { passesAll } from '../job/checks.ts';
import type { Failure } from '../job/failures.ts';
import { describeFinding } from '../job/handoff.ts';
import type { FinishResult } from '../job/result.ts';
import { closingFindings, judgementOn, reviewOfLoneTask } from '../run/closing-rounds.ts';
import { quote } from '../run/given-plan.ts';
import { BASE_MOVED } from '../run/holds.ts';
import { allowanceFor } from '../run/money.ts';
import { FRESH_CARRY, isFinished, type JobRecord } from '../run/run.ts';
import { addTask } from '../run/tasks.ts';
import { ranPresentChecks, verdicts } from './accept.ts';
import type { Published } from './effects.ts';
import { addJob } from './jobs.ts';
import { sourcesAreEmpty } from './loop.ts';
import type { Order } from './observed.ts';
import { headOf, remember, type Turn, tell } from './turn.ts';

const MAX_REPAIRS = 2;
/** A busy base would keep the checks running for ever, so the wait doubles with each further look, up to a day. */
const RECHECK_MS = { step: 30 * 60_000, most: 24 * 3_600_000 };

function baseOf({ run, seen }: Turn): string {
  return seen.branches.get(run.base)?.commit ?? run.baseCommit;
}

/** The first round. The head holds the commit that the run began from, so until the base moves it is its own merge. */
function passesWithBase(turn: Turn, head: string): boolean {
  const { run, now } = turn;
  const { merged } = run.closing;
  const base = baseOf(turn);
  if (base === run.baseCommit || base === head) return true;
  if (merged?.head !== head) return false;
  return (
    merged.base === base || now < merged.at + Math.min((2 ** merged.rechecks - 1) * RECHECK_MS.step, RECHECK_MS.most)
  );
}

/** What the closing rounds leave open, on a head that has passed its checks. */
export function openInClosing(turn: Turn, head: string): string[] {
  const judgement = judgementOn(turn.run, head);
  if (judgement === 'failed') return ['the closing rounds have blocking findings'];
  if (judgement === 'passed' && passesWithBase(turn, head)) return [];
  return [judgement === 'passed' && turn.run.ready?.head === head ? BASE_MOVED : 'the closing rounds have not passed'];
}

/** Returns whether they had to wait for money. */
export function startClosing(turn: Turn): boolean {
  const { run, now } = turn;
  const head = headOf(turn);
  if (!head || run.jobs.length > 0 || run.landing || run.consent.wanted) return false;
  if (!run.tasks.every(isFinished) || !sourcesAreEmpty(turn)) return false;
  const headPassed = run.checked?.commit === head && run.checked.passed;
  // With nothing landed there is nothing to judge, unless something was promised.
  if (head === run.baseCommit ? !run.loop?.promise : !headPassed) return false;

  const judgement = judgementOn(run, head);
  if (judgement === 'failed') {
    if (run.closing.stuckSince === null) tell(turn, { kind: 'findings' });
    run.closing.stuckSince ??= now;
    return false;
  }
  run.closing.stuckSince = null;
  if (judgement === 'passed' && passesWithBase(turn, head)) return false;
  const allowance = judgement === 'due' ? allowanceFor(run, run.carry, 1) : 0;
  if (allowance !== null) addJob(turn, 'closing', allowance, { kind: 'finish', head, base: baseOf(turn), headPassed });
  return allowance === null;
}

/** False if the result is of no use. */
export function settleFinish(turn: Turn, job: JobRecord, result: FinishResult, published: Published | null): boolean {
  const { run, now } = turn;
  if (job.kind !== 'finish') return false;
  const { head, base } = job;
  recordJudgement(turn, head, result);
  if (result.stop || !ranPresentChecks(run, job)) return true;
  const checksHold = (job.headPassed && result.mergeIsHead) || passesAll(job.checks, result);
  if (!result.failure && (!checksHold || judgementOn(run, head) === 'due')) return false;
  run.carry = { ...FRESH_CARRY };
  if (head !== headOf(turn)) return true;
  if (result.failure) {
    addMergeTask(turn, base, result.failure);
    return true;
  }
  const { merged, judged } = run.closing;
  // A merge that the job made itself holds the same change, and becomes the head.
  const next = published && 'commit' in published ? published.commit : head;
  if (next !== head) {
    run.landing = { commit: next, tasks: [], checks: verdicts(result) };
    if (judged?.head === head) judged.head = next;
    remember(turn, null, 'the base was merged in, to tick its boxes');
  }
  const rechecks = merged?.head === head ? merged.rechecks + 1 : 0;
  run.closing.merged = { head: next, base, at: now, rechecks, checks: verdicts(result) };
  if (judgementOn(run, next) === 'failed' && run.closing.repairs < MAX_REPAIRS) addRepairTask(turn, '');
  return true;
}

/** What was said of the same change stands. */
function recordJudgement(turn: Turn, head: string, { change, criteria, review }: FinishResult): void {
  const { run } = turn;
  if (change === null) return;
  const kept = run.closing.judged?.change === change ? run.closing.judged : null;
  if (!kept && !criteria && !review) return;
  run.closing.judged = {
    head,
    change,
    criteria: criteria ?? kept?.criteria ?? null,
    review: review ?? kept?.review ?? reviewOfLoneTask(run, head),
    acceptedBy: kept?.acceptedBy ?? null,
  };
}

function addMergeTask(turn: Turn, base: string, { kind, headline, detail }: Failure): void {
  const { run, now } = turn;
  const what = kind === 'conflict' ? 'conflicts with' : 'fails the checks when it is merged with';
  const task = addTask(run, 'base', now, {
    title: 'Merge the base in',
    description: `The base has moved, and the work so far ${what} it. Make the two work together, and keep what each was meant to do.\n\n${quote(`${headline}\n${detail}`)}`,
    acceptance: ['The changes of both sides are kept, and the checks pass.'],
  });
  task.mergesBase = base;
  remember(turn, null, `${task.id} was added, as the base has moved`);
}

function addRepairTask(turn: Turn, guidance: string): void {
  const { run, now } = turn;
  const findings = closingFindings(run).filter(({ blocking }) => blocking);
  if (findings.length === 0) return;
  const task = addTask(run, 'findings', now, {
    title: 'Mend what the closing rounds found',
    description: `Every task has landed. Judges who read the whole change found this:\n\n${quote(findings.map(describeFinding).join('\n\n')).slice(0, 50_000)}`,
    acceptance: ['Each of the findings is mended.'],
  });
  if (guidance) task.guidance.push(guidance);
  run.closing.repairs++;
  remember(turn, null, `${task.id} was added for the closing rounds' findings`);
}

export function acceptFindings({ run }: Turn, order: Order): string | null {
  const { closing } = run;
  if (order.at < (closing.stuckSince ?? 0))
    return 'The findings were shown after you wrote that. Read them, then approve.';
  if (closing.judged) closing.judged.acceptedBy = order.by;
  closing.stuckSince = null;
  return null;
}

/** Findings go to the debugger again. Where a judge only gave no verdict, the judges are asked again. */
export function retryClosing(turn: Turn, guidance: string): void {
  const { run } = turn;
  Object.assign(run.closing, { repairs: 0, stuckSince: null });
  addRepairTask(turn, guidance);
  if (run.closing.repairs === 0) run.closing.judged = null;
}
