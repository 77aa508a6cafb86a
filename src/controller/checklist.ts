import type { Observed, Snapshot } from '../core/observed.ts';
import { isFinished, type Run, type Task } from '../core/run.ts';
import { type Group, ISSUE_PATH, readChecklist, tickGroups } from '../plans/index.ts';
import type { Ports, Reader } from './ports.ts';

/** The boxes of open tasks that are ticked, if the last to edit the issue has write access. */
export async function ticksByPeople(reader: Reader, run: Run, { issue }: Snapshot): Promise<Observed['ticked']> {
  const by = issue?.edits.find(({ part }) => part === 'body')?.by;
  if (run.source.kind !== 'checklist' || run.end || !issue || !by) return [];
  const groups = groupsIn(issue.body);
  const ticked = run.tasks.filter((task) => !isFinished(task) && groupOf(task, groups)?.done);
  return ticked.length > 0 && (await reader.canWrite(by)) ? ticked.map((task) => ({ task: task.id, by })) : [];
}

export async function tickChecklist({ issues }: Ports, run: Run, { issue }: Snapshot, tasks: Task[]): Promise<void> {
  if (run.source.kind !== 'checklist' || !issue) return;
  const groups = groupsIn(issue.body);
  const ids = tasks.flatMap((task) => groupOf(task, groups)?.id ?? []);
  const body = tickGroups({ path: ISSUE_PATH, text: issue.body }, ids);
  if (body === issue.body) return;
  if (!(await issues.replaceBody(run.issue.number, issue.body, body)))
    throw new Error('The issue was edited meanwhile.');
  // Another task may be ticked before the issue is read again.
  issue.body = body;
}

function groupsIn(body: string): Group[] {
  const file = readChecklist(body);
  return file && 'groups' in file ? file.groups : [];
}

/** By its words, since people add and move boxes. A box that they reworded is theirs. */
function groupOf(task: Task, groups: Group[]): Group | undefined {
  const words = (title: string): string => title.replace(/\s+/g, ' ').trim().slice(0, 100);
  const alike = groups.filter(({ title, issue }) =>
    task.resolves ? issue?.number === task.resolves : words(title) === words(task.title),
  );
  return alike.length === 1 ? alike[0] : alike.find(({ id }) => id === task.id);
}
