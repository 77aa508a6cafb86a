import type { Entry } from '../core/retries/lessons-file.ts';
import { findTask, type Run } from '../core/run/run.ts';
import { bullets, shorten } from '../core/text/text.ts';
import { line, page } from './text.ts';
import { nameOf } from './titles.ts';

const SHOWN = 100;

/** How the text will be read: as a comment, or in a terminal. */
export interface Voice {
  quote(text: string): string;
  command: string;
}
const COMMENT: Voice = { quote: line, command: '/orchestrate' };

export function lessonList(entries: readonly Entry[], { quote, command }: Voice = COMMENT): string {
  if (entries.length === 0)
    return 'There are no lessons. One is kept when a retry finds out something about the repository.';
  const items = entries.slice(0, SHOWN).map(({ number, text, folders, isUsed }) => {
    const place = folders.length > 0 ? ` (for ${quote(folders.join(', '))})` : '';
    const unused = isUsed ? '' : ' (not used: the filter refuses it, or there are too many)';
    return `${number}: ${quote(shorten(text, 300))}${place}${unused}`;
  });
  return page(`Agents get the fitting ones as hints. \`${command} forget <n>\` deletes one.`, bullets(items));
}

export function forgotten(number: number, text: string | null, { quote, command }: Voice = COMMENT): string {
  return text === null
    ? `There is no lesson ${number}. \`${command} lessons\` lists them.`
    : `Lesson ${number} is forgotten: ${quote(shorten(text, 300))}`;
}

export function learntList(run: Run): string {
  const named = (id: string): string => {
    const task = findTask(run, id);
    return task ? nameOf(task) : line(id);
  };
  const kept = run.learnt.filter(({ number }) => number !== null).slice(-SHOWN);
  return page(
    ...kept.map(
      ({ task, text, number }) =>
        `**Learnt from ${named(task)}:** ${line(text)} (\`/orchestrate forget ${number}\` deletes it.)`,
    ),
  );
}
