import { asConventional } from '../core/repository/conventions.ts';
import { hasOwnName, type Run, type Task } from '../core/run/run.ts';
import { shorten } from '../core/text/text.ts';
import { defuse, line, listed } from './text.ts';

/** The most that commitlint's conventional rules allow. */
const CONVENTIONAL_LENGTH = 100;
const TITLE_LENGTH = 250;
const REPAIRS: Task['origin'][] = ['findings', 'base', 'review', 'ci'];

/** What a sentence calls a task, as plain text. */
export function plainName(task: Task): string {
  if (hasOwnName(task)) return task.id;
  return task.issue ? `#${task.issue.number}` : `"${shorten(task.title, 50)}"`;
}

export function nameOf(task: Task): string {
  return task.issue && !hasOwnName(task) ? plainName(task) : line(plainName(task));
}

/** For a fold's summary, which is HTML and takes no one else's words. */
export function foldName(run: Run, task: Task): string {
  return hasOwnName(task) ? task.id : `Task ${run.tasks.indexOf(task) + 1}`;
}

export function titled(task: Pick<Task, 'id' | 'title'>): string {
  return `${hasOwnName(task) ? `**${line(task.id)}** ` : ''}${line(task.title)}`;
}

export function taskTitle(task: Task): string {
  return defuse(task.title.replace(/\s+/g, ' '));
}

export function finalTitle(run: Run): string {
  return inStyle(run, defuse(run.issue.title), typeOf(run));
}

/** A task's pull request and its commit have the same title. */
export function changeTitle(run: Run, task: Task): string {
  const type = REPAIRS.includes(task.origin) ? 'fix' : task.closing ? 'docs' : typeOf(run);
  return inStyle(run, taskTitle(task), type);
}

export function commitMessage(run: Run, tasks: readonly Task[], merging: boolean): string {
  const [only] = tasks;
  const merged = listed(tasks.map((task) => (hasOwnName(task) ? task.id : `"${shorten(taskTitle(task), 30)}"`)));
  const { signOff } = run.settings;
  return [
    merging || !only
      ? inStyle(run, only ? `Merge ${merged}` : 'Merge the base in, and tick what is done', 'chore')
      : changeTitle(run, only),
    !run.local && `Part of #${run.issue.number}.`,
    signOff && `Signed-off-by: ${signOff}`,
  ]
    .filter(Boolean)
    .join('\n\n');
}

function typeOf({ flow }: Run): string {
  return flow.name === 'bugfix' ? 'fix' : flow.name === 'refactor' ? 'refactor' : 'feat';
}

function inStyle({ settings, habits }: Run, title: string, type: string): string {
  const isConventional = settings.titles === 'auto' ? habits.conventional : settings.titles === 'conventional';
  return isConventional ? shorten(asConventional(title, type), CONVENTIONAL_LENGTH) : shorten(title, TITLE_LENGTH);
}
