import type { Failure } from '../../core/job/failures.ts';
import { obstacleIn } from '../../core/retries/obstacles.ts';
import { paragraphs } from '../../core/text/text.ts';
import { judgePictures } from '../browser/pictures.ts';
import type { Draft } from '../draft.ts';
import { readDiff } from '../git/diff.ts';
import { diffTrees } from '../git/trees.ts';
import { quoted } from '../prompts/parts.ts';
import { cleanStartBrief } from '../prompts/retrying.ts';
import { fixerBrief } from '../prompts/writing.ts';
import { cleanStart } from './approach.ts';
import { bestWork, betterWork, putBack } from './best-work.ts';
import { upholdFiles } from './promised.ts';
import { upholdProof } from './proof.ts';
import { recallEarlierJudges, startOver, type Task } from './task.ts';
import { type Turn, takeTurn } from './turn.ts';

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
  return record(task, failure);
}

async function record(task: Task, failure: Failure | null): Promise<boolean> {
  if (failure) task.bench.log(`The attempt failed. ${failure.headline}`);
  return task.ledger.recordOutcome(failure, failure && obstacleIn(failure) && (await changedText(task)));
}

async function changedText({ bench, desk: { draft } }: Task): Promise<string> {
  const change = await readDiff(bench.repository.git, draft.footing.origin, draft.tree);
  return change.flatMap((file) => file.changedText).join('\n');
}

export async function faultOf(task: Task): Promise<Failure | null> {
  const { course, ledger } = task;
  const isFinal = course.slice(ledger.progress.done).every((stage) => stage.kind === 'judge' && !stage.roles.length);
  const check = async () =>
    (await task.desk.check(isFinal)) ??
    (await upholdFiles(task)) ??
    (await upholdProof(task)) ??
    (await judgePictures(task));
  return ledger.timed('checkSeconds', check);
}

/** The slow forms of the checks come last, so that they run once: on the tree that the judges have approved. */
export async function confirm(task: Task): Promise<boolean> {
  const { desk, ledger } = task;
  const failure = await ledger.timed('checkSeconds', () => desk.checkInFull());
  if (failure) ledger.retractPass();
  return record(task, failure);
}

/** Gives the fixer a turn if anything is due. False if it asked a question, or did not finish, which is a failed attempt. */
export async function mend(task: Task): Promise<boolean> {
  const { job, desk, ledger, legs } = task;
  const { dueFailure } = ledger;
  // A conflict with work that then did not land, or that a person has resolved, leaves nothing to mend.
  const wasConflict = dueFailure?.kind === 'conflict';
  // A person has seen to it since, so the checks come first.
  const wasObstacle = ledger.attempts.at(-1)?.decision?.isObstacle;
  const due = {
    conflict: desk.draft.unsettled !== null || (wasConflict && (await desk.markedPaths()).length > 0),
    failure: dueFailure !== null && !wasConflict && !wasObstacle,
    findings: ledger.dueFindings.length > 0,
    guidance: ledger.hasNewGuidance,
  };
  if (!Object.values(due).includes(true)) return true;
  const complaint =
    desk.formatComplaint && `The formatter failed, which may show the cause:\n${quoted(desk.formatComplaint)}`;
  const leg = legs.length === 1 ? (legs[0] ?? null) : null;
  const { draft } = desk;
  const better = due.failure ? betterWork(task) : null;
  try {
    const turn = { role: job.fixer, leg, brief: paragraphs(fixerBrief(job, due), complaint) };
    // Guidance is about the work as the person saw it.
    const clean = due.failure && !due.guidance ? await cleanStart(task) : null;
    const failure = await (clean ? startClean(task, turn, clean) : takeTurn(task, turn));
    return failure === null ? !task.result.conclusion : ledger.recordOutcome(failure);
  } catch (error) {
    await putBack(task, better);
    throw error;
  } finally {
    if (desk.draft !== draft) recallEarlierJudges(task);
  }
}

/** The earlier work comes back unless the writer finishes with work of its own. */
async function startClean(task: Task, turn: Turn, clean: Draft): Promise<Failure | null> {
  const { bench, result, desk, ledger } = task;
  const { draft } = desk;
  const { touched } = ledger.progress;
  const setAside = (await diffTrees(bench.repository.git, clean.tree, draft.tree)).map(({ path }) => path);
  const best = bestWork(task);
  let stands = false;
  try {
    bench.log('The same failure came twice, so this is a clean start.');
    await desk.replace(clean);
    const failure = await takeTurn(task, { ...turn, brief: cleanStartBrief(setAside) });
    stands = !failure && !result.conclusion && desk.draft.tree !== clean.tree;
    if (stands) task.setAside = best;
    return failure;
  } finally {
    if (!stands) {
      ledger.progress.touched = touched;
      await desk.replace(draft);
    }
  }
}
