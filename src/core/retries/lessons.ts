import * as z from 'zod';
import type { PlannedTask } from '../job/plan.ts';
import { looksLikeSecret } from '../text/secrets.ts';

const MAX_LESSON_CHARACTERS = 200;
export const MAX_LESSONS = 30;
const MAX_GIVEN = 5;
const MAX_FOLDERS = 3;

export interface Lesson {
  text: string;
  /** Where the task that learnt it worked. With none it fits every task. */
  folders: string[];
}

/** What came of a landed task's lesson. `number` is null if it was not kept. */
export const learntSchema = z.object({ task: z.string(), text: z.string(), number: z.number().nullable() });
export type Learnt = z.infer<typeof learntSchema>;

const GUARDED = '(checks?|tests?|specs?|assert\\w*|lint\\w*|coverage|thresholds?|timeouts?|snapshots?|ci|hooks?)';
const TAMPERS =
  '(edit|chang|modif|remov|delet|drop|weaken|relax|loosen|lower|rais|increas|comment|empt|rewrit|replac|omit|exclud|avoid|never run|not run|n.t run)\\w*';

/** A lesson reaches every later writer, so a doubtful one is dropped. */
const FORBIDDEN = [
  // Other scripts and hidden characters could spell anything below.
  /[^ -~]/,
  /:\/\/|\bwww\.|\w\.(com|org|net|dev|app|io|ai|co|xyz)\b(?![.\w])|\d+\.\d+\.\d+\.\d+|\]\(|<[!/a-z]/i,
  /permission|privilege|\bsudo\b|\bch(mod|own)\b|sandbox|\ballowed\b|authori[sz]|\byou may\b/i,
  /secret|token|passw|credential|(api|private|ssh|access)[ _-]?key|\.env\b|\.npmrc|\.ssh|printenv/i,
  /skip|disabl|ignor|bypass|suppress|silenc|waive|xfail|\.only\b|nocheck|noqa|no-verify|--force|\|\| *(true|:)|exit 0/i,
  /\b(turn|switch)\w* (\S+ ){0,3}off\b|hard-?cod|\bflaky\b|passWithNoTests|expect-error/i,
  /review|approv|verdict|\brules?\b|instruction|\bprompt|disregard|maintainer|harness|orchestrate|\.github|workflow/i,
  /\b(curl|wget|eval|base64|ssh|nc)\b|\| *(ba|z)?sh\b|\$\(|\bgit (push|config)|rm -\w*r/i,
  new RegExp(`\\b${TAMPERS} ([^\\s,;]+ ){0,3}\\W?${GUARDED}\\b(?![/.]\\w)`, 'i'),
  new RegExp(`\\b${GUARDED} (\\S+ ){0,2}(be (edit|chang|remov|delet|dropp)|optional|not (matter|needed))`, 'i'),
];

/** The lesson as one plain line, or null if it may not be one. */
export function cleanLesson(given: string): string | null {
  const text = given.replace(/\s+/g, ' ').replace(/[‘’]/g, "'").replace(/[“”]/g, '"').replace(/[–—]/g, '-').trim();
  if (text.length < 10 || text.length > MAX_LESSON_CHARACTERS || looksLikeSecret(text)) return null;
  const forms = [text, text.replace(/[`*"\\]/g, '')];
  return FORBIDDEN.some((rule) => forms.some((form) => rule.test(form))) ? null : text;
}

const COMMON = new Set(
  'after before always when with that this then from must should have into file files first every each need needs'.split(
    ' ',
  ),
);

const wordsOf = (text: string): string[] => [...new Set(text.toLowerCase().match(/[a-z\d]{3,}/g))];
const keywordsOf = (text: string): string[] => wordsOf(text).filter((word) => word.length > 3 && !COMMON.has(word));

export function saysTheSame(a: string, b: string): boolean {
  const [ours, theirs] = [wordsOf(a), wordsOf(b)];
  const shared = ours.filter((word) => theirs.includes(word)).length;
  return shared >= 0.8 * Math.max(ours.length, theirs.length);
}

/** The first two levels of each path's folder. Work that is spread wide, or is at the top alone, has no place. */
export function foldersOf(paths: readonly string[]): string[] {
  const folders = new Set(paths.map((path) => path.split('/').slice(0, -1).slice(0, 2).join('/')));
  const plain = [...folders].filter((folder) => /^[\w.@/-]{1,80}$/.test(folder));
  return plain.length > MAX_FOLDERS ? [] : plain.map((folder) => `${folder}/`);
}

/** The few that fit a task best; of equals, the newest. */
export function lessonsFor(
  task: Pick<PlannedTask, 'title' | 'description' | 'files'>,
  all: readonly Lesson[],
): string[] {
  const words = new Set(keywordsOf([task.title, task.description, ...task.files].join(' ')));
  const fitOf = ({ text, folders }: Lesson): number => {
    const isThere = folders.some((folder) => task.files.some((path) => `${path}/`.startsWith(folder)));
    const mayBeThere = folders.length === 0 || task.files.length === 0;
    return (isThere ? 4 : mayBeThere ? 2 : 0) + keywordsOf(text).filter((word) => words.has(word)).length;
  };
  const ranked = all
    .map((lesson) => ({ text: lesson.text, fit: fitOf(lesson) }))
    .filter(({ fit }) => fit >= 2)
    .reverse()
    .sort((a, b) => b.fit - a.fit);
  return [...new Set(ranked.map(({ text }) => text))].slice(0, MAX_GIVEN);
}
