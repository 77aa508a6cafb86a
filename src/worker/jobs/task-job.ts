import type { TaskJob } from '../../core/job/job.ts';
import type { TaskResult } from '../../core/job/result.ts';
import { type Bench, Stopped } from '../bench.ts';
import { Checker } from '../checker.ts';
import { splitByDomain } from '../domains.ts';
import { openDraft } from '../draft.ts';
import { markedPaths } from '../git/merge.ts';
import { listTree } from '../git/trees.ts';
import { readInstructions } from '../instructions.ts';
import { contextFor } from '../prompts/parts.ts';
import { betterWork, putBack } from '../task/best-work.ts';
import { courseOf, type Stage } from '../task/course.ts';
import { Desk } from '../task/desk.ts';
import { advise, judge } from '../task/judge.ts';
import { Ledger } from '../task/ledger.ts';
import { confirm } from '../task/settle.ts';
import { recallEarlierJudges, startOver, type Task } from '../task/task.ts';
import { write } from '../task/write.ts';

/** Keeps `result` up to date as it goes, so that the work so far survives a stop or an error. */
export async function runTaskJob(bench: Bench, job: TaskJob, result: TaskResult): Promise<void> {
  // A merge adds no behaviour that a new test could prove.
  const task = await openTask(bench, job.mergesBase ? { ...job, testsFirst: null } : job, result);
  const { course, ledger } = task;
  await takeUp(task);
  while (!result.passed && !result.conclusion && ledger.hasTriesLeft) {
    const { done } = ledger.progress;
    const stage = course[done];
    if (!stage) throw new Error(`The task has no stage ${done}.`);
    if (!(await runStage(task, stage))) continue;
    // The last stage is never behind a task: work that is sent back must pass it again.
    if (done === course.length - 1) result.passed = await confirm(task);
    else ledger.goTo(done + 1);
  }
  await putBack(task, betterWork(task));
}

function runStage(task: Task, stage: Stage): Promise<boolean> {
  if (stage.kind === 'write') return write(task, stage);
  return stage.kind === 'advise' ? advise(task, stage) : judge(task, stage);
}

async function openTask(given: Bench, job: TaskJob, result: TaskResult): Promise<Task> {
  const { repository, planFile } = given;
  const { domains, agents } = job.settings.team;
  if (job.agent && !Object.hasOwn(agents, job.agent)) {
    const message = `The agent ${job.agent} is gone from .github/orchestrate.yml. Restore it or assign another, then retry.`;
    throw new Stopped({ reason: 'blocked', message });
  }
  const draft = await openDraft(given, job);
  // A plan file that conflicts with the base's is the writer's to resolve, like any other file.
  const marked =
    job.mergesBase && planFile ? await markedPaths(repository.git, draft.footing.head, draft.footing.origin) : [];
  const bench = planFile && marked.includes(planFile) ? { ...given, planFile: null } : given;
  const checker = new Checker(bench, job);
  const existing = domains.length > 0 ? (await listTree(repository.git, draft.tree)).map(({ path }) => path) : [];
  const setting = { bench, job, result, checker, ledger: new Ledger(job, result) };
  return {
    ...setting,
    desk: new Desk(setting, draft),
    course: courseOf(job),
    legs: splitByDomain(domains, job.task.files, existing),
    context: contextFor(bench, await readInstructions(repository, job.baseCommit), job.contract),
  };
}

/** Holds what an earlier job recorded against what the task's branch has now. */
async function takeUp(task: Task): Promise<void> {
  const { bench, job, desk, ledger, course } = task;
  const { progress } = ledger;
  progress.done = Math.min(progress.done, course.length - 1);
  if (progress.judged || progress.heard) {
    const found = job.resume ? await bench.repository.treeOf(job.resume) : desk.draft.footing.headTree;
    if (found !== progress.tree) {
      ledger.voidVerdicts();
      if (job.resume) recallEarlierJudges(task);
    }
  }
  const isUnwritten = !job.closing && !job.mergesBase && !desk.hasWork && !desk.draft.unsettled;
  if (isUnwritten) startOver(task);
  // Work that had passed, and is taken up anew, is a new attempt.
  if ((isUnwritten || ledger.hasNewGuidance) && job.earlier.at(-1)?.failure === null) progress.open = true;
}
