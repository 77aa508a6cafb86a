import { boxUnit, type Numbered, numberedBoxes, ownHeadings, sectionHeadings } from '../box-units.ts';
import type { Heading, Outline } from '../outline.ts';
import { type Reading, runs, section } from '../reading.ts';
import { gist } from '../wording.ts';
import { orderStories, phaseOf, storyOf } from './speckit-order.ts';

export function speckitBoxes(outline: Outline): Numbered[] {
  return numberedBoxes(
    outline,
    /^(?:\*\*)?[[`]?(T-?\d{1,6}[A-Za-z]{0,3}\d{0,2}(?:[.-](?:\d{1,3}|[a-z])\b)?)\b[\]`]?(?::?\*\*)?/,
  );
}

export function readSpeckit(outline: Outline, found: Numbered[]): Reading {
  const boxes = new Set(found.map(({ box }) => box));
  const outermost = sectionHeadings([...boxes]);
  const placed = found.map((one) => {
    const named = one.box.headings.filter(({ depth }) => depth > 1);
    const heading: Heading | undefined =
      named.find(({ text }) => storyOf(text)) ?? named.find(({ text }) => phaseOf(text)) ?? outermost(one.box);
    const story = one.tags.find((tag) => tag.startsWith('US'))?.replace('-', '');
    return { heading, story, unit: boxUnit(outline, one, boxes, story ? { story } : {}) };
  });
  const isFlat = placed.every(({ heading }) => heading === placed[0]?.heading);
  const parts = runs(placed, (a, b) => a.heading !== b.heading || (isFlat && a.story !== b.story)).map((run) => {
    const [{ heading, story, unit }] = run;
    const tagged = run.every((other) => other.story === story) ? story : undefined;
    const phase = phaseOf(heading?.text ?? '');
    const named = isFlat ? tagged : storyOf(heading?.text ?? '');
    const name = named ?? (phase ? `Phase${phase}` : unit.task.id);
    const title = isFlat && tagged ? `${tagged}: ${unit.task.title}` : gist(heading?.text ?? unit.task.title);
    return { heading, units: run.map((one) => one.unit), name, title, phase, story: named };
  });
  const headed = ownHeadings(outline, parts);
  const phases = parts.map(({ name, title, units, phase, story }, index) => ({
    ...{ phase, story },
    section: section({ name, title, units, ...headed[index] }),
  }));
  orderStories(outline, phases);
  return {
    format: 'speckit',
    sections: phases.map((phase) => phase.section),
    whyNot: () => 'it has no id such as T001',
  };
}
