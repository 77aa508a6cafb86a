import type { Bundle } from './fold.ts';
import { isForAgent, isHeldStep } from './groups.ts';
import type { TextFile } from './model.ts';
import type { Box } from './outline.ts';
import { parsePlan } from './read.ts';

/** The text with those groups' boxes ticked, and no other change. An unknown id, or a malformed plan, ticks nothing. */
export function tickGroups(source: TextFile, groupIds: readonly string[]): string {
  const parsed = parsePlan(source);
  if ('problem' in parsed) return source.text;
  const wanted = new Set(groupIds);
  const bundles = parsed.bundles.filter((_, index) => wanted.has(parsed.file.groups[index]?.id ?? ''));
  const shift = source.text.startsWith('\uFEFF') ? 1 : 0;
  const marks = bundles
    .flatMap(boxesToTick)
    .map(({ markAt }) => markAt + shift)
    .sort((a, b) => a - b);
  const starts = [0, ...marks.map((mark) => mark + 1)];
  return starts.map((start, index) => source.text.slice(start, marks[index])).join('x');
}

function boxesToTick(bundle: Bundle): Box[] {
  const own = bundle
    .flatMap(({ units }) => units.filter((unit) => isForAgent(unit) && !unit.task.done))
    .flatMap(({ box, steps }) => [...(box ? [box] : []), ...steps.filter((step) => !isHeldStep(step))]);
  const ticked = new Set<Box>();
  const mine = new Set(own);
  const isTicked = (box: Box): boolean => box.done || ticked.has(box);
  // Children first. A box whose steps are all a person's is the only record that its own work is done.
  for (const box of own.toSorted((a, b) => b.start - a.start)) {
    const children = box.children;
    if (children.every(isTicked) || !children.some((child) => child.done || mine.has(child))) ticked.add(box);
  }
  for (const { box, leaves } of bundle.flatMap(({ parents }) => parents)) if (leaves.every(isTicked)) ticked.add(box);
  return [...ticked].filter((box) => !box.done);
}
