import { cleanLesson, type Lesson, MAX_LESSONS, saysTheSame } from './lessons.ts';

export const LESSONS_FILE = 'lessons.md';

const BLANK = `# Lessons

Hints that Orchestrate gives to agents, one to a list item. You may add, change and delete items.
`;

const ITEM = /^\s*(?:[-*+]|\d+[.)])\s+(?:(\d{1,6}):\s+)?(\S.*)$/;
const SOURCE = / \(learnt in run \d+(?:, for ([^()]+))?\)$/;
/** No number is used twice, so a `forget` that is read late cannot hit another lesson. */
const COUNTER = /^<!-- next: (\d{1,6}) -->$/;

export interface Entry extends Lesson {
  number: number;
  /** False for one that the filter refuses or that is past the limit. It stays in the file, and no agent sees it. */
  isUsed: boolean;
}

interface Item {
  number: number;
  words: string;
}

/** People edit this file, so any list item is a lesson, and every other line is kept as it is. */
function parse(file: string): { lines: (string | Item)[]; items: Item[]; next: number } {
  const all = (file.trim() ? file : BLANK).trimEnd().split(/\r?\n/);
  const given = (line: string): number => Number(ITEM.exec(line)?.[1] ?? 0);
  let next = all.reduce((most, line) => Math.max(most, given(line) + 1, Number(COUNTER.exec(line)?.[1] ?? 0)), 1);
  const taken = new Set([0]);
  const lines = all
    .filter((line) => !COUNTER.test(line))
    .map((line) => {
      const words = ITEM.exec(line)?.[2]?.trimEnd();
      if (!words) return line;
      const number = taken.has(given(line)) ? next++ : given(line);
      taken.add(number);
      return { number, words };
    });
  return { lines, items: lines.filter((line) => typeof line !== 'string'), next };
}

function render(lines: (string | Item)[], next: number): string {
  const text = lines.map((line) => (typeof line === 'string' ? line : `- ${line.number}: ${line.words}`));
  return `${text.join('\n').trimEnd()}\n\n<!-- next: ${next} -->\n`;
}

export function readLessons(file: string): Entry[] {
  let used = 0;
  return parse(file).items.map(({ number, words }) => {
    const text = words.replace(SOURCE, '');
    const isUsed = used < MAX_LESSONS && cleanLesson(text) !== null;
    if (isUsed) used++;
    return { number, text, folders: SOURCE.exec(words)?.[1]?.split(' ') ?? [], isUsed };
  });
}

export const usedLessons = (file: string): Lesson[] => readLessons(file).filter(({ isUsed }) => isUsed);

/** An edit of the file: its new text, and what came of it. */
export interface Edited<Outcome> {
  file: string;
  outcome: Outcome;
}

/** Gives its number, or null if it is not kept. A full file loses its oldest learnt lesson, and never a person's. */
export function addLesson(file: string, { text, folders }: Lesson, run: number): Edited<number | null> {
  const { lines, items, next } = parse(file);
  const words = `${text} (learnt in run ${run}${folders.length > 0 ? `, for ${folders.join(' ')}` : ''})`;
  const same = items.find((item) => saysTheSame(item.words.replace(SOURCE, ''), text));
  // The very same words are those of an earlier try that took effect unseen.
  if (same) return { file, outcome: same.words === words ? same.number : null };
  const isFull = items.length >= MAX_LESSONS;
  const oldest = isFull && items.find((item) => SOURCE.test(item.words));
  if (cleanLesson(text) !== text || (isFull && !oldest)) return { file, outcome: null };
  const kept = lines.filter((line) => line !== oldest);
  if (typeof kept.at(-1) === 'string' && kept.at(-1) !== '') kept.push('');
  if (kept.at(-1) === '' && typeof kept.at(-2) === 'object') kept.pop();
  return { file: render([...kept, { number: next, words }], next + 1), outcome: next };
}

/** Gives the lesson's text, or null if there is none of that number. */
export function removeLesson(file: string, number: number): Edited<string | null> {
  const { lines, items, next } = parse(file);
  const item = items.find((one) => one.number === number);
  if (!item) return { file, outcome: null };
  const kept = lines.filter((line) => line !== item);
  return { file: render(kept, next), outcome: item.words.replace(SOURCE, '') };
}
