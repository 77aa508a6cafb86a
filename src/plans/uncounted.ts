import type { Aside } from './model.ts';
import { HIDDEN, type Outline, type Passage } from './outline.ts';
import type { Reading } from './reading.ts';

const LOOKS_LIKE_BOX =
  /^[ \t>]*(?:[-*+|]|\d{1,9}[.)]|#{1,6})?[ \t]{0,9}\[(?: {0,2}[xX] {0,2}|[^\]\p{L}\d]{0,3})\](?![(:[,;])/u;
const LOOKS_LIKE_TASK = /^#{2,4} (Task |T)\d/;
const NOT_A_BOX = 'markdown does not read it as a box; write "- [ ] " or "- [x] " before it';
const WHERE: Partial<Record<Passage['kind'], string>> = {
  code: 'it is in a code block',
  html: 'it is in an HTML block',
  quote: 'it is in a quotation',
};

/** Every box that no task holds, and every line that only looks like a box or a task's heading. */
export function uncountedIn(outline: Outline, { sections, whyNot }: Reading): Aside[] {
  const held = new Set(
    sections.flatMap(({ parents, units }) => [
      ...parents.map(({ box }) => box),
      ...units.flatMap(({ box, steps }) => [box, ...steps]),
    ]),
  );
  const found = outline.boxes
    .filter((box) => !held.has(box))
    .map((box) => ({ line: box.line, text: box.text, why: whyNot(box) }));
  const boxLines = new Set(outline.boxes.map(({ line }) => line));
  const taskLines = new Set(sections.flatMap(({ units }) => units.map(({ task }) => task.line)));
  let at = 0;
  for (const [index, { text, start }] of outline.lines.entries()) {
    const line = index + 1;
    const opening = text.slice(0, 200);
    const isHeading = LOOKS_LIKE_TASK.test(opening);
    if (boxLines.has(line) || taskLines.has(line) || !(isHeading || LOOKS_LIKE_BOX.test(opening))) continue;
    while ((outline.passages[at + 1]?.line ?? Number.POSITIVE_INFINITY) <= line) at++;
    const kind = outline.passages[at]?.kind ?? 'prose';
    const shown = outline.source.slice(start, start + text.length);
    if (kind === 'code' && /^\s*\[/.test(opening)) continue;
    const otherwise = isHeading ? 'such a heading is text here, not a task of its own' : NOT_A_BOX;
    const why = shown.trimStart().startsWith(HIDDEN) ? 'it is in a comment' : (WHERE[kind] ?? otherwise);
    found.push({ line, text: shown.replaceAll(HIDDEN, '').trim(), why });
  }
  return found.sort((a, b) => a.line - b.line);
}
