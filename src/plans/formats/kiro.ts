import { boxUnit, type Numbered, ownText, stepsOf } from '../box-units.ts';
import { expectsFailure } from '../kinds.ts';
import type { Box, Outline } from '../outline.ts';
import { type Reading, runs, section, type Unit } from '../reading.ts';
import { gist } from '../wording.ts';

export const REQUIREMENTS = /^[ \t*_-]{0,70}(?:validates: )?(?:requirements?|需求|要件)[*_]{0,2}[:： ](.{1,300})/gim;

export function readKiro(outline: Outline, found: Numbered[]): Reading {
  const boxes = new Set(found.map(({ box }) => box));
  const families = runs(found, (a, b) => !b.id.includes('.') || rootOf(a) !== rootOf(b));
  const sections = families.map((family) => {
    const parents = new Map<Numbered, Box[]>();
    const units: Unit[] = [];
    let above: Numbered[] = [];
    for (const [index, one] of family.entries()) {
      above = above.filter((other) => holds(other, one));
      const next = family[index + 1];
      if (next && holds(one, next)) parents.set(one, []);
      else {
        units.push(leaf(outline, one, above, boxes));
        for (const parent of above) parents.get(parent)?.push(one.box);
      }
      above.push(one);
    }
    const [first] = family;
    const heading = first.id.includes('.') ? first.box.headings.at(-1)?.text : undefined;
    const isParallel = first.tags.includes('P') && !first.id.includes('.');
    return section({
      name: rootOf(first),
      title: heading && new RegExp(`\\b${rootOf(first)}\\b`).test(heading) ? gist(heading) : first.title,
      intro: [...parents.keys()].map(({ box }) => ownText(outline, box, boxes)).join('\n\n'),
      units,
      parents: [...parents].flatMap(([parent, leaves]) =>
        [parent.box, ...stepsOf(parent.box, boxes)].map((box) => ({ box, leaves })),
      ),
      waitsFor: isParallel ? 'barrier' : 'all',
      ranges: family.map(({ box }) => box),
    });
  });
  return { format: 'kiro', sections, whyNot: () => 'it has no number such as 2.1' };
}

export function rootOf({ id }: Numbered): string {
  return id.split('.')[0] ?? id;
}

/** 2.1 belongs to 2, indented or not. */
function holds(parent: Numbered, child: Numbered): boolean {
  return child.id.startsWith(`${parent.id}.`) || child.box.parent === parent.box;
}

function leaf(outline: Outline, one: Numbered, above: readonly Numbered[], boxes: ReadonlySet<Box>): Unit {
  const cited = [...ownText(outline, one.box, boxes).matchAll(REQUIREMENTS)];
  const requirements = [
    ...new Set(cited.flatMap(([, list = '']) => list.match(/(?:[A-Z]+-?)?\d+(?:[.-]\d+)*/g) ?? [])),
  ];
  const made = boxUnit(outline, { ...one, standsAlone: above.length === 0 }, boxes, {
    ...(above.some(({ box }) => box.optional) && { optional: true }),
    ...(requirements.length > 0 && { requirements }),
  });
  if (requirements.length > 0) made.criteria.push(`${one.id} meets requirements ${requirements.join(', ')}.`);
  // A bug-fix spec opens with a test that must fail on the code as it is, and says so only in the steps.
  made.red ||=
    made.onlyTests &&
    made.text
      .split('\n')
      .some((line) => /\bMUST FAIL\b/.test(line) || (/\bfirst\b/i.test(line) && expectsFailure(line)));
  return made;
}
