import { field } from './fields.ts';
import { promisedFiles } from './heading-units.ts';
import { defers, expectsFailure, kindInSection, kindOf } from './kinds.ts';
import type { FileTask } from './model.ts';
import { type Box, bodyOf, type Heading, type Outline, textOf, within } from './outline.ts';
import { isTestPath, pathsIn } from './paths.ts';
import { type Section, type Unit, unit } from './reading.ts';
import { afterId, gist } from './wording.ts';

export interface Numbered {
  box: Box;
  id: string;
  title: string;
  tags: string[];
  /** It is a group by itself. */
  standsAlone?: boolean;
}

const TAGS = /^(?:\s*(?:\[(?:P\??|P\d|US-?\d+\w?(?:[,/+ -]{1,3}(?:US)?\d+){0,9})\](?!\()|\(P\))){1,9}\s*/;
const DEPENDS =
  /\b(?:depends(?: on)?|dependenc(?:y|ies)|deps|blocked by|requires|needs|after)[:*_\s]{1,5}(?:on |tasks? )?((?:T-?\d|\d+\.\d|(?<=(?:tasks?|:) )\d)[^;)|\n]{0,200})/gi;

export function tagged(text: string): Pick<Numbered, 'title' | 'tags'> {
  const written = TAGS.exec(text)?.[0] ?? '';
  const tags: string[] = written.match(/US-?\d+|P(?!\d)/g) ?? [];
  return { title: text.slice(written.length), tags: text.endsWith('(P)') ? [...tags, 'P'] : tags };
}

/** The boxes that start with an id, which is the first group of `pattern`. */
export function numberedBoxes(outline: Outline, pattern: RegExp): Numbered[] {
  return outline.boxes.flatMap((box) => {
    const before = tagged(box.text);
    const [written, id] = pattern.exec(before.title) ?? [];
    if (!written || !id) return [];
    const { title, tags } = tagged(afterId(before.title, written));
    return [{ box, id, title, tags: [...before.tags, ...tags] }];
  });
}

/** A box's words and everything under it, less the boxes that are tasks themselves. */
export function ownText(outline: Outline, box: Box, tasks: ReadonlySet<Box>): string {
  return textOf(outline, { start: box.textStart, end: box.end }, nestedTasks(box, tasks));
}

function nestedTasks(box: Box, tasks: ReadonlySet<Box>): Box[] {
  return box.children.flatMap((child) => (tasks.has(child) ? [child] : nestedTasks(child, tasks)));
}

export function stepsOf(box: Box, tasks: ReadonlySet<Box>): Box[] {
  return box.children.flatMap((child) => (tasks.has(child) ? [] : [child, ...stepsOf(child, tasks)]));
}

export function boxUnit(
  outline: Outline,
  found: Numbered,
  tasks: ReadonlySet<Box>,
  more: Partial<FileTask> = {},
): Unit {
  const { box, id, title, tags, standsAlone } = found;
  const text = ownText(outline, box, tasks);
  const details = within(outline.passages, box)
    .filter(({ kind }) => kind === 'prose')
    .slice(1)
    .map((one) => one.text);
  const steps = stepsOf(box, tasks);
  const files = pathsIn(text.split('```')[0] ?? '');
  const task = {
    ...{ id, title, done: box.done, files, line: box.line },
    ...(box.headings.length > 0 && { section: box.headings.at(-1)?.text.slice(0, 200) }),
    ...(tags.includes('P') && { parallel: true }),
    ...(box.inProgress && { inProgress: true }),
    ...(box.optional && { optional: true }),
    ...(steps.length > 0 && { steps: steps.map((step) => step.text) }),
    ...more,
  };
  const isDeferred = box.headings.some((heading) => heading.depth > 1 && defers(heading.text));
  const red = expectsFailure(title) && !/\b(then|and) (implement|fix|make)|\bGREEN\b/i.test(title);
  const namesTests =
    /^(\S+ ){0,5}\w*(tests?|cases)\b/i.test(gist(title)) && !/^(implement|make|fix)\b/i.test(gist(title));
  return unit(task, {
    kind: task.optional ? 'optional' : isDeferred ? 'deferred' : (standsAlone ? kindOf : kindInSection)(title, details),
    text,
    box,
    steps,
    promised: promisedFiles(outline, box),
    dependsOn: [...text.matchAll(DEPENDS)]
      .map(([, ids = '']) => ids.split(/\.\s|\b(?:blocks|before)\b/i)[0])
      .join(', '),
    onlyTests: red || namesTests || (files.length > 0 && files.every(isTestPath)),
    red,
  });
}

/** For each box, its heading at the outermost level that tells any two of the boxes apart. */
export function sectionHeadings(boxes: readonly Box[]): (box: Box) => Heading | undefined {
  const [first] = boxes;
  const level = [0, 1, 2, 3, 4, 5].find((at) => boxes.some((box) => box.headings[at] !== first?.headings[at]));
  return (box) => box.headings[level ?? 6] ?? box.headings.at(-1);
}

/** What a heading says around its units. `next` is where the next section starts, as headings may nest. */
function headedParts(outline: Outline, heading: Heading, units: readonly Unit[], next: number): Partial<Section> {
  const body = { ...bodyOf(heading), end: Math.min(heading.end, next) };
  const boxes = units.flatMap(({ box }) => box ?? []);
  return {
    intro: textOf(outline, body, boxes).replace(/\n+-{3,}$/, ''),
    criteria: field(outline, body, /^(independent test( criteria)?|checkpoint|(acceptance|success) criteria)$/i),
    ranges: [{ start: heading.start, end: body.end }],
  };
}

/** For each run of units, what its heading adds, if it has the heading to itself. */
export function ownHeadings(
  outline: Outline,
  parts: readonly { heading?: Heading; units: Unit[] }[],
): Partial<Section>[] {
  const uses = new Map<Heading | undefined, number>();
  for (const { heading } of parts) uses.set(heading, (uses.get(heading) ?? 0) + 1);
  return parts.map(({ heading, units }, index) => {
    if (!heading || heading.depth === 1 || uses.get(heading) !== 1) {
      return { ranges: units.flatMap(({ box }) => box ?? []) };
    }
    const next = parts[index + 1];
    const nextStart =
      next?.heading && next.heading.start > heading.start ? next.heading.start : next?.units[0]?.box?.start;
    return headedParts(outline, heading, units, nextStart ?? heading.end);
  });
}
