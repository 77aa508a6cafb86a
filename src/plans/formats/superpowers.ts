import { headingSection, type TaskHeading } from '../heading-units.ts';
import { type Outline, within } from '../outline.ts';
import type { Reading } from '../reading.ts';
import { afterId } from '../wording.ts';

const TASK = /^[^\p{L}\d]{0,9}(?:\[[ x]\] )?Task ([A-Z]?\d{1,5}[a-zA-Z]?(?:[.-]\d{1,3}[a-z]?){0,3})(?!\w)(?::?\*\*)?/u;

/** `Task 2.1` under `Task 2` is one of its steps, and `Task 2 notes` under it is no second task. */
export function superpowersHeadings(outline: Outline): TaskHeading[] {
  return outline.headings
    .flatMap((heading) => {
      const [written, number] = TASK.exec(heading.text) ?? [];
      const isNested = heading.path.some((above) => above !== heading && above.depth > 1 && TASK.test(above.text));
      return written && !isNested ? [{ heading, id: `T${number}`, title: afterId(heading.text, written) }] : [];
    })
    .filter(({ heading }, index, all) => !(index === 0 && heading.depth === 1 && all[1]?.heading.path[0] === heading));
}

/**
 * The lines of task headings that a fence has swallowed. These plans often put three backticks inside three
 * backticks, so that the outer fence's end opens a new one. Such a heading has the number that is missing next.
 */
export function swallowedHeadings(outline: Outline, tasks: readonly TaskHeading[]): number[] {
  const ids = new Set(tasks.map(({ id }) => id));
  const prefix = `${'#'.repeat(tasks[0]?.heading.depth ?? 3)} Task `;
  const found: number[] = [];
  const fences = outline.passages.filter(({ kind }) => kind === 'code');
  const nested = fences.findIndex(({ text }) => /\n[ \t]{0,9}```\w/.test(text));
  for (const fence of fences.filter(
    ({ text }, index) => nested >= 0 && index > nested && /^`{3,}[ \t]*[\r\n]/.test(text),
  )) {
    within(outline.lines, fence).forEach(({ text }, index) => {
      const number = text.startsWith(prefix) ? Number.parseInt(text.slice(prefix.length), 10) : Number.NaN;
      if (ids.has(`T${number}`) || !ids.has(`T${number - 1}`)) return;
      ids.add(`T${number}`);
      found.push(fence.line + index);
    });
  }
  return found;
}

export function readSuperpowers(outline: Outline, tasks: TaskHeading[]): Reading {
  const sections = tasks.map((task, index) => {
    const next = tasks[index + 1]?.heading;
    return headingSection(outline, task, endOf(outline, task, next?.start ?? outline.source.length));
  });
  return { format: 'superpowers', sections, whyNot: () => 'it is under no "Task N" heading' };
}

/** A heading that leaks from a nested fence ends the section early, but the task's steps go on after it. */
function endOf(outline: Outline, { heading }: TaskHeading, next: number): number {
  const end = Math.min(heading.end, next);
  const step = within(outline.passages, { start: end, end: next }).findLast(({ text }) => /^\*\*Step \d/.test(text));
  if (!step) return end;
  const later = within(outline.headings, { start: step.start, end: next });
  return later.find(({ depth }) => depth <= heading.depth)?.start ?? next;
}
