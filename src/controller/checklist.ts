import type { Observed, Snapshot } from '../core/decide/observed.ts';
import { isFinished, type Run, type Task } from '../core/run/run.ts';
import { ISSUE_PATH, readChecklist, tickGroups } from '../plans/index.ts';
import type { Ports, Reader } from './ports.ts';

/** The boxes of open tasks that are ticked, if the last to edit the issue has write access. */
export async function ticksByPeople(reader: Reader, run: Run, { issue }: Snapshot): Promise<Observed['ticked']> {
  const by = issue?.edits.find(({ part }) => part === 'body')?.by;
  if (run.source.kind !== 'checklist' || run.end || !issue || !by) return [];
  const done = tickedIn(issue.body);
  const ticked = run.tasks.filter((task) => !isFinished(task) && done.has(task.id));
  return ticked.length > 0 && (await reader.canWrite(by)) ? ticked.map((task) => ({ task: task.id, by })) : [];
}

export async function tickChecklist({ issues }: Ports, run: Run, { issue }: Snapshot, task: Task): Promise<void> {
  if (run.source.kind !== 'checklist' || !issue) return;
  const body = tickGroups({ path: ISSUE_PATH, text: issue.body }, [task.id]);
  if (body === issue.body) return;
  if (!(await issues.replaceBody(run.issue.number, issue.body, body)))
    throw new Error('The issue was edited meanwhile.');
  // Another task may be ticked before the issue is read again.
  issue.body = body;
}

/** A box's id comes from its words, so people may add and move boxes. One that they reword is theirs. */
function tickedIn(body: string): Set<string> {
  const file = readChecklist(body);
  return new Set(file && 'groups' in file ? file.groups.filter(({ done }) => done).map(({ id }) => id) : []);
}
