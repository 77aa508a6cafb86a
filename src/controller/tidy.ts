import { START_LABEL_PREFIX } from '../core/commands/command.ts';
import type { Snapshot } from '../core/decide/observed.ts';
import { isPeoples } from '../core/run/cards.ts';
import { isGivenBack, isGreen, type Run, type Task, taskBranch } from '../core/run/run.ts';
import { marker } from '../views/markers.ts';
import { closingNote, latePushNote } from '../views/task.ts';
import { tickChecklist } from './checklist.ts';
import type { Ports } from './ports.ts';

export async function tidyTask(ports: Ports, run: Run, seen: Snapshot, task: Task, lookFirst: boolean): Promise<void> {
  const landed = task.status === 'done';
  const isOurs = landed && task.commit !== null;
  const branch = taskBranch(run, task);
  const tip = task.pull?.foreign ? seen.pulls.get(task.pull.number)?.head : seen.branches.get(branch)?.commit;
  // Commits that someone pushed after the landing keep their branch and their pull request.
  const pushedSince = isOurs && tip !== undefined && tip !== task.commit;
  if (task.pull && seen.pulls.get(task.pull.number)?.state === 'open') {
    const note = pushedSince ? latePushNote(run, task) : closingNote(run, task);
    await ports.issues.ensureComment(task.pull.number, `${marker(`closed.${run.start.id}`)}\n${note}`, lookFirst);
    if (!pushedSince) await ports.pulls.close(task.pull);
  }
  if (landed) await tickChecklist(ports, run, seen, task);
  const isOpen = task.issue && !isGivenBack(task) && seen.issue?.openSubIssues.includes(task.issue.number);
  // A force-push may have taken the landing off the run's branch.
  const isSurelyThere = !lookFirst && seen.branches.get(run.branch)?.commit === run.landed;
  const isSpare =
    isOurs &&
    tip !== undefined &&
    !pushedSince &&
    !task.pull?.foreign &&
    (isSurelyThere || (await ports.commits.contains(run.branch, tip)));
  // Asked for together, the two are one request.
  await Promise.all([
    task.issue && isOpen && ports.issues.close([task.issue], landed ? 'completed' : 'not_planned'),
    isSpare && ports.commits.deleteBranch(branch, seen),
  ]);
}

export async function tidyRun({ commits, issues }: Ports, run: Run, seen: Snapshot): Promise<void> {
  const { issue, branches } = seen;
  for (const label of issue?.labels ?? []) {
    if (label.toLowerCase().startsWith(START_LABEL_PREFIX)) await issues.removeLabel(run.issue.number, label);
  }
  const unfinished = run.tasks.filter(
    (task) => !task.tidied && task.issue && issue?.openSubIssues.includes(task.issue.number),
  );
  // People's own sub-issues outlast a run that did not finish them.
  const mayClose = (task: Task): boolean => task.status === 'done' || !isPeoples(run, task);
  for (const reason of ['completed', 'not_planned'] as const) {
    const tasks = unfinished.filter((task) => mayClose(task) && (task.status === 'done') === (reason === 'completed'));
    await issues.close(
      tasks.flatMap((task) => task.issue ?? []),
      reason,
    );
  }
  if (run.end?.how === 'empty' && branches.get(run.branch)?.commit === run.baseCommit)
    await commits.deleteBranch(run.branch, seen);
  if (run.end?.how !== 'merged' || !isGreen(run)) return;

  // Closing keywords work only on the default branch.
  if (issue?.open) await issues.close([run.issue], 'completed');
  const merged = run.finalPull && seen.pulls.get(run.finalPull.number)?.head;
  const known = new Map([
    // A landed task that still has its branch was left it on purpose.
    ...run.tasks
      .filter(({ status, tidied }) => status !== 'done' || !tidied)
      .map((task) => [taskBranch(run, task), task.commit] as const),
    [run.branch, merged],
  ]);
  // A branch that holds commits we never saw is someone's work.
  for (const [name, commit] of known)
    if (commit && branches.get(name)?.commit === commit) await commits.deleteBranch(name, seen);
}
