import { cleanLesson, foldersOf, type Lesson, lessonsFor } from '../retries/lessons.ts';
import type { Run, Task } from '../run/run.ts';
import { intend, type Turn } from './turn.ts';

/** Lessons of tasks that have landed, and that are not in the file yet. A worker's word is filtered again here. */
function dueLessons({ tasks, learnt }: Run): { task: string; lesson: Lesson }[] {
  return tasks.flatMap(({ id, status, person, attempts, diff }) => {
    if (status !== 'done' || person || learnt.some(({ task }) => task === id)) return [];
    const text = cleanLesson(attempts.findLast(({ lesson, failure }) => lesson && !failure)?.lesson ?? '');
    return text ? { task: id, lesson: { text, folders: foldersOf(diff.map(({ path }) => path)) } } : [];
  });
}

export function keepLessons(turn: Turn): void {
  for (const due of dueLessons(turn.run)) intend(turn, `lesson:${due.task}`, { kind: 'keepLesson', ...due });
}

/** The next task often starts in the very turn in which the last one's lesson is written down. */
export function hintsFor({ run, seen }: Turn, task: Task): string[] {
  return lessonsFor(task, [...seen.lessons, ...dueLessons(run).map(({ lesson }) => lesson)]);
}
