import { judgementOn } from '../run/closing-rounds.ts';
import { isFinished, isGivenBack, isGreen } from '../run/run.ts';
import { openOnBoard } from './board.ts';
import { openInClosing } from './closing.ts';
import { endRun } from './end.ts';
import { sourcesAreEmpty } from './loop.ts';
import { openInOwnCi } from './own-ci.ts';
import { isLandingLost } from './people.ts';
import { headOf, type Turn, tell, wake } from './turn.ts';

/** GitHub takes a moment to create the runs of a new pull request. */
const OWN_CI_DELAY_MS = 20_000;

/** How many open items the gate names. */
const NAMED = 30;

export function updateGate(turn: Turn): void {
  const { run, seen, now } = turn;
  if (!run.flow.changesCode) {
    if (run.report) endRun(turn, 'reported', null);
    return;
  }
  const head = headOf(turn);
  const open = stillOpen(turn);
  run.gate = {
    head,
    open: open.length > NAMED ? [...open.slice(0, NAMED - 1), `${open.length - NAMED + 1} more`] : open,
  };

  const allTidied = run.plan && !run.replanning && run.tasks.every((task) => task.tidied) && sourcesAreEmpty(turn);
  // Only a loop claims to be complete when nothing has landed.
  const mayEnd =
    !run.loop || (openItems(turn).length === 0 && (!run.loop.promise || judgementOn(run, run.baseCommit) === 'passed'));
  if (
    allTidied &&
    mayEnd &&
    head === run.baseCommit &&
    run.tasks.every((task) => task.status === 'skipped' || !task.commit)
  ) {
    endRun(turn, 'empty', null);
    return;
  }
  if (!isGreen(run) || !head) {
    run.heldCi = [];
    return;
  }
  if (run.local) {
    endRun(turn, 'complete', null);
    return;
  }
  if (run.ready?.head !== head) run.ready = { head, at: now, announced: false };
  if (seen.heldCi === null) return;
  run.heldCi = seen.heldCi;
  // Not before the status itself can be seen.
  if (run.ready.announced || !seen.gateStatus?.green) return;
  const due = run.ready.at + (seen.hasOwnCi && run.heldCi.length === 0 ? OWN_CI_DELAY_MS : 0);
  if (now < due) {
    wake(turn, due);
    return;
  }
  run.ready.announced = true;
  tell(turn, { kind: 'ready' });
}

/** Worked out afresh from what was just read. Unknown counts as open. */
export function stillOpen(turn: Turn): string[] {
  const open = openItems(turn);
  return open.length > 0 ? open : openOnHead(turn);
}

function openItems(turn: Turn): string[] {
  const { run, seen } = turn;
  if (!run.plan) return ['there is no plan yet'];
  const open = run.tasks
    .filter((task) => !isFinished(task))
    .map((task) => (task.closing ? 'the documenter has not finished' : `${task.id} has not landed`));
  const accountedFor = new Set(run.tasks.filter((task) => !isFinished(task)).map((task) => task.issue?.number));
  const subIssues = new Set(seen.issue?.openSubIssues);
  for (const task of run.tasks) {
    if (!isFinished(task) || task.tidied) continue;
    if (task.issue && !isGivenBack(task)) subIssues.add(task.issue.number);
    else open.push(`${task.id} is being closed`);
  }
  for (const task of run.tasks) if (task.issue && isGivenBack(task)) subIssues.delete(task.issue.number);
  for (const number of subIssues) if (!accountedFor.has(number)) open.push(`#${number} is open`);
  for (const name of seen.issue?.openElsewhere ?? []) open.push(`${name ?? 'a sub-issue that cannot be read'} is open`);
  if (run.replanning || run.consent.wanted) open.push('the plan is not approved');
  if (isLandingLost(turn)) open.push('the branch no longer holds the landed work');
  if (!run.tasks.every(isFinished)) return open;
  open.push(...openOnBoard(turn, subIssues));
  if (!sourcesAreEmpty(turn) && !run.board?.fault) open.push("the loop's sources are not empty");
  return open;
}

function openOnHead(turn: Turn): string[] {
  const { run, seen } = turn;
  const head = headOf(turn);
  const open: string[] = [];
  if (run.checked?.commit !== head) open.push('the head of the branch has not been checked');
  else if (!run.checked?.passed) open.push('the head of the branch fails its checks');
  else if (head) open.push(...openInClosing(turn, head), ...openInOwnCi(turn, head));
  if (!run.local && (!run.finalPull || seen.pulls.get(run.finalPull.number)?.state !== 'open')) {
    open.push('the final pull request is not open');
  }
  return open;
}
