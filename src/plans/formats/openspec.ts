import { boxUnit, type Numbered, numberedBoxes, ownHeadings, sectionHeadings } from '../box-units.ts';
import type { Outline } from '../outline.ts';
import { type Reading, runs, section } from '../reading.ts';
import { gist } from '../wording.ts';
import { idOf } from './checklist.ts';
import { rootOf } from './kiro.ts';

const DECIMAL =
  /^(?:\*\*)?(\d{1,4}[a-zA-Z]?(?:\.\d{1,4}[a-z]?){0,6}(?:\.[a-z](?=\s))?)(?:\\?[.:])?(?:\*\*)?(?=[\s\P{ASCII}]|$)/u;

/** Boxes that start with `2.`, `2.1` or `2.1.3a`, as in Kiro's files too. A bare `2` counts only after 1. */
export function decimalBoxes(outline: Outline): Numbered[] {
  let root = 0;
  return numberedBoxes(outline, DECIMAL).filter(({ id, box }) => {
    const isId = id.includes('.') || /^\W*\w+\\?\./.test(box.text) || id === String(root + 1);
    if (isId) root = Number.parseInt(id, 10);
    return isId;
  });
}

/** Some of OpenSpec's files number no box. They are still too small to land alone. */
export function readUnnumbered(outline: Outline): Reading {
  const tops = outline.boxes.filter((box) => !box.parent && box.text);
  const boxes = new Set(tops);
  const headingOf = sectionHeadings(tops);
  const parts = runs(tops, (a, b) => headingOf(a) !== headingOf(b)).map((run) => ({
    heading: headingOf(run[0]),
    units: run.map((box) => boxUnit(outline, { box, id: idOf(box.text), title: box.text, tags: [] }, boxes)),
  }));
  const headed = ownHeadings(outline, parts);
  const sections = parts.map(({ heading, units }, index) => {
    const title = gist(heading?.text ?? 'Tasks');
    return section({ name: idOf(title), title, units, ...headed[index] });
  });
  return { format: 'checklist', sections, whyNot: () => 'it has no text' };
}

export function readOpenspec(outline: Outline, found: Numbered[]): Reading {
  const boxes = new Set(found.map(({ box }) => box));
  const outermost = sectionHeadings([...boxes]);
  const placed = found.map((one) => {
    const numbered = one.box.headings.find(({ text }) => /^\d+\w?/.exec(text)?.[0] === rootOf(one));
    return { one, heading: numbered ?? outermost(one.box) };
  });
  const parts = runs(placed, (a, b) => a.heading !== b.heading || rootOf(a.one) !== rootOf(b.one)).map((run) => ({
    ...run[0],
    units: run.map(({ one }) => boxUnit(outline, one, boxes)),
  }));
  const headed = ownHeadings(outline, parts);
  const sections = parts.map(({ one, heading, units }, index) => {
    const title = heading && headed[index]?.intro !== undefined ? gist(heading.text) : one.title;
    const isParallel = /\((in )?parallel\)|\[P\]/i.test(title);
    return section({ name: rootOf(one), title, units, waitsFor: isParallel ? 'barrier' : 'all', ...headed[index] });
  });
  return { format: 'openspec', sections, whyNot: () => 'it has no number such as 2.1' };
}
