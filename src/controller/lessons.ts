import type { LessonsCommand } from '../core/commands/command.ts';
import type { Order } from '../core/decide/observed.ts';
import { type Edited, readLessons, removeLesson } from '../core/retries/lessons-file.ts';
import { messageOf } from '../core/text/errors.ts';
import { forgotten, lessonList } from '../views/lessons.ts';
import { marker } from '../views/markers.ts';
import { prose } from '../views/text.ts';
import type { LessonStore, Ports } from './ports.ts';

const MAX_TRIES = 3;

/** Reads afresh, edits and swaps, so that nobody else's change is lost. */
export async function editLessons<Outcome>(
  store: LessonStore,
  edit: (file: string) => Edited<Outcome>,
): Promise<Edited<Outcome>> {
  let last: Edited<Outcome> | null = null;
  for (let tries = 1; ; tries++) {
    const { file, version } = await store.readLessons();
    // After a server's fault the write may stand all the same.
    if (last?.file === file) return last;
    last = edit(file);
    if (last.file === file) return last;
    const saved = await store.saveLessons(last.file, version);
    if ('version' in saved) return last;
    if (tries >= MAX_TRIES) throw new Error(`The lessons could not be saved (${saved.refused}). Try again.`);
  }
}

export function isAboutLessons(order: Order): order is Order & { command: LessonsCommand } {
  return order.command.name === 'lessons' || order.command.name === 'forget';
}

/** Lessons belong to no run, so the reaction is the claim on the comment. Returns the file as it is afterwards. */
export async function obeyLessons(
  { store, issues }: Ports,
  { id, thread, source, command }: Order & { command: LessonsCommand },
  file: string,
): Promise<string> {
  if (!('comment' in source) || !(await issues.acknowledge(source.comment))) return file;
  const after =
    command.name === 'lessons'
      ? { file, reply: lessonList(readLessons(file)) }
      : await editLessons(store, (text) => removeLesson(text, command.number)).then(
          ({ file, outcome }) => ({ file, reply: forgotten(command.number, outcome) }),
          (error) => ({ file, reply: prose(messageOf(error)) }),
        );
  await issues.ensureComment(thread, `${marker(id)}\n${after.reply}`, false);
  return after.file;
}
