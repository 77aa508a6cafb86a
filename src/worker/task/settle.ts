import type { Failure } from '../../core/failures.ts';
import { paragraphs, quoted } from '../prompts/parts.ts';
import { fixerBrief } from '../prompts/writing.ts';
import { upholdProof } from './proof.ts';
import { recallEarlierJudges, startOver, type Task } from './task.ts';
import { takeTurn } from './turn.ts';

/** After this many conflicts in a row the work is checked on the head that it has, and a verify job follows. */
const MAX_CATCH_UPS = 3;

/** Mends what is due, merges in the present head and runs the checks. False after a failed attempt or a question. */
export async function settle(task: Task): Promise<boolean> {
  const { bench, desk } = task;
  if (!(await mend(task))) return false;
  for (let round = 0; round < MAX_CATCH_UPS && !(await desk.save()) && (await desk.catchUp()); round++) {
    if (!desk.draft.unsettled) break;
    bench.log('The integration branch has moved and conflicts with the work.');
    if (!(await mend(task))) return false;
  }
  return examine(task);
}

/** Holds the draft against the checks and the proof, and records the outcome. */
export async function examine(task: Task): Promise<boolean> {
  const failure = await faultOf(task);
  if (failure?.kind === 'no_change') startOver(task);
  return task.ledger.recordOutcome(failure);
}

export async function faultOf(task: Task): Promise<Failure | null> {
  return (await task.desk.check()) ?? (await upholdProof(task));
}

/** Gives the fixer a turn if anything is due. False if it asked a question, or did not finish, which is a failed attempt. */
export async function mend(task: Task): Promise<boolean> {
  const { job, desk, ledger, legs } = task;
  const { dueFailure } = ledger;
  // A conflict with work that then did not land, or that a person has resolved, leaves nothing to mend.
  const wasConflict = dueFailure?.kind === 'conflict';
  const due = {
    conflict: desk.draft.unsettled !== null || (wasConflict && (await desk.markedPaths()).length > 0),
    failure: dueFailure !== null && !wasConflict,
    findings: ledger.dueFindings.length > 0,
    guidance: ledger.hasNewGuidance,
  };
  if (!Object.values(due).includes(true)) return true;
  const complaint =
    desk.formatComplaint && `The formatter failed, which may show the cause:\n${quoted(desk.formatComplaint)}`;
  const leg = legs.length === 1 ? (legs[0] ?? null) : null;
  const { draft } = desk;
  try {
    const failure = await takeTurn(task, { role: job.fixer, leg, brief: paragraphs(fixerBrief(job, due), complaint) });
    return failure === null ? !task.result.conclusion : ledger.recordOutcome(failure);
  } finally {
    if (desk.draft !== draft) recallEarlierJudges(task);
  }
}
