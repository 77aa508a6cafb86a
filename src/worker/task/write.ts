import type { Failure } from '../../core/job/failures.ts';
import { writerBrief } from '../prompts/writing.ts';
import type { Writing } from './course.ts';
import { prove } from './proof.ts';
import { faultOf, mend, settle } from './settle.ts';
import type { Task } from './task.ts';
import { takeTurn } from './turn.ts';

/** Each stage returns whether it is now behind the task. */
export async function write(task: Task, stage: Writing): Promise<boolean> {
  const { job, result, desk, ledger } = task;
  if (stage.phase === 'tidy') return (await settle(task)) && tidy(task, stage);
  if (desk.draft.unsettled) {
    if (!(await mend(task))) return false;
    // To resolve the conflict was the whole task, so a second turn would be paid for nothing.
    if (job.mergesBase) {
      if (ledger.attempts.length === 0) ledger.progress.open = true;
      return true;
    }
  }
  const unfinished = await takeLegs(task, stage);
  if (result.conclusion) return false;
  if (unfinished) return ledger.recordOutcome(unfinished);
  const unproven = stage.phase === 'tests' ? await ledger.timed('checkSeconds', () => prove(task)) : null;
  if (!unproven) return true;
  ledger.progress.legs = 0;
  return ledger.recordOutcome(unproven);
}

async function takeLegs(task: Task, { role, phase }: Writing): Promise<Failure | null> {
  const { job, result, ledger, legs } = task;
  const { progress } = ledger;
  for (const [index, leg] of [...legs.entries()].slice(progress.legs ?? 0)) {
    const mayConclude = job.testsFirst === 'bugfix' && phase === 'tests' && index === 0;
    const brief = writerBrief(job, phase, ledger.proof, mayConclude);
    const failure = await takeTurn(task, { role, leg, brief, mayConclude });
    if (failure || result.conclusion) return failure;
    if (ledger.attempts.length === 0) progress.open = true;
    progress.legs = index + 1;
  }
  return null;
}

/** The work has passed, so a tidy-up that fails or is cut short is dropped, and costs no attempt. */
async function tidy(task: Task, stage: Writing): Promise<boolean> {
  const { bench, result, desk, ledger } = task;
  const { draft } = desk;
  const { length: handoffs } = result.handoffs;
  let failure: Pick<Failure, 'headline'> | null = { headline: 'It was cut short.' };
  try {
    failure = (await takeLegs(task, stage)) ?? (result.conclusion ? failure : await faultOf(task));
  } finally {
    if (failure) {
      bench.log(`Dropped the tidy-up. ${failure.headline}`);
      result.handoffs.length = handoffs;
      Object.assign(ledger.progress, { legs: 0, touched: [] });
      await desk.replace(draft);
    }
  }
  return !result.conclusion && ledger.recordOutcome(null);
}
