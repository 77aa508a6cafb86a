import { NO_TOKENS } from '../job/prices.ts';
import type { Run } from '../run/run.ts';
import { resultFault } from './accept.ts';
import { keepBoard } from './board.ts';
import { stillOpen } from './gate.ts';
import { charge } from './settle.ts';
import { intend, type Turn, tell } from './turn.ts';

/** Merging the final pull request ends the run. So does deleting or moving its issue. */
export function noticeEnd(turn: Turn): void {
  const { run, seen } = turn;
  if (run.finalPull && seen.pulls.get(run.finalPull.number)?.state === 'merged') endRun(turn, 'merged', null);
  else if (!seen.issue) endRun(turn, 'cancelled', null);
}

/**
 * An issue that is closed as completed while work is open is reopened, once. Any other closing cancels the run, if
 * whoever closed it could have typed `cancel`.
 */
export function noticeClosing(turn: Turn): void {
  const { run, seen } = turn;
  if (seen.issue?.open) return;
  const closing = seen.issue?.closing ?? { event: 'closed', by: null, completed: false };
  const open = closing.completed && !run.closedEarly && run.flow.changesCode ? stillOpen(turn) : [];
  if (open.length > 0) {
    run.closedEarly = { event: closing.event, reopened: false };
    tell(turn, { kind: 'reopened', open: open.slice(0, 30) });
  }
  // A reading may still show the closing that has been undone.
  if (closing.event === run.closedEarly?.event) {
    if (!run.closedEarly.reopened) intend(turn, 'reopen', { kind: 'reopenIssue' });
  } else if (seen.closedByWriter) endRun(turn, 'cancelled', null);
  else if (!run.handled.includes(closing.event)) {
    run.handled.push(closing.event);
    tell(turn, { kind: 'closedByOutsider', by: closing.by });
  }
}

export function endRun(turn: Turn, how: NonNullable<Run['end']>['how'], by: string | null): void {
  const { run, seen, now } = turn;
  run.end = { how, by, at: now, tidied: false };
  if (how !== 'merged' && how !== 'complete') run.gate.open = ['the run has ended'];
  run.landing = null;
  // A worker spends nothing until its workflow run is on record.
  run.jobs = run.jobs.filter((job) => job.workflowRun !== null);
  for (const job of run.jobs) {
    const sighting = seen.jobs.get(job.id);
    if (sighting?.state === 'finished' && !resultFault(job, sighting.result)) charge(turn, job, sighting.result);
    else if (sighting?.state === 'interrupted') charge(turn, job, { costUsd: sighting.costUsd, tokens: NO_TOKENS });
    else if (sighting?.state !== 'lost' || sighting.started) charge(turn, job, null);
    job.allowanceUsd = 0;
  }
  for (const task of run.tasks) if (task.status === 'running') task.status = 'waiting';
  if (run.gate.open.length > 0 && seen.issue) tell(turn, { kind: 'ended' });
}

export function windDown(turn: Turn): void {
  for (const { id, workflowRun } of turn.run.jobs) {
    if (workflowRun !== null) intend(turn, `stop:${id}`, { kind: 'stopJob', job: id, workflowRun });
  }
  if (!turn.run.end?.tidied) intend(turn, 'tidy', { kind: 'tidyRun' });
  if (!turn.effects.some(({ kind }) => kind === 'writeCards')) keepBoard(turn);
}
