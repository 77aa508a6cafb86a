import { createHash } from 'node:crypto';
import { boxUnit, tagged } from '../box-units.ts';
import type { IssueReference } from '../model.ts';
import type { Box, Outline } from '../outline.ts';
import { type Reading, section } from '../reading.ts';
import { gist, oneLine, slug } from '../wording.ts';

const SIDE_BY_SIDE =
  /(?<!\bnot (\w+ ){0,2})\b(in parallel|in any order)\b|\((parallel|independent)\)|^(parallel|independent) tasks\b/i;

/** `whyNot` gives the reason that a top-level box is not a task, or nothing if it is one. */
export function readBoxes(outline: Outline, whyNot: (box: Box) => string = () => ''): Reading {
  const boxes = new Set(outline.boxes.filter((box) => !box.parent && box.text && !whyNot(box)));
  const sections = [...boxes].map((box) => {
    const { title, tags } = tagged(box.text);
    const issue = issueIn(title);
    const one = boxUnit(
      outline,
      { box, id: idOf(title), title, tags, standsAlone: true },
      boxes,
      issue ? { issue } : {},
    );
    const isParallel = tags.includes('P') || SIDE_BY_SIDE.test(gist(box.caption));
    // The issue holds the work, whatever the words beside its number.
    if (issue && one.kind === 'check') one.kind = 'work';
    return section({
      name: one.task.id,
      title,
      intro: box.caption && `Listed under: ${oneLine(box.caption)}`,
      units: [{ ...one, dependsOn: '' }],
      waitsFor: isParallel ? 'barrier' : 'all',
      ranges: [box],
    });
  });
  const explain = (box: Box): string => (box.parent ? explain(box.parent) : whyNot(box) || 'it has no text');
  return { format: 'checklist', sections, whyNot: explain };
}

/** Made from the words and not from the position, so that adding a box moves no other's id. */
export function idOf(title: string): string {
  const hash = createHash('sha256').update(oneLine(title).normalize()).digest('hex').slice(0, 4);
  return `${slug(title.toLowerCase()).slice(0, 13).replace(/_$/, '')}_${hash}`;
}

const REFERENCE =
  /(?<![\w&/])(?:([\w.-]+\/[\w.-]+)?#|https:\/\/github\.com\/([\w.-]+\/[\w.-]+)\/issues\/)([1-9]\d{0,8})\b/g;
const ONLY_MENTIONED =
  /\b(see|after|like|depends on|blocked by|needs|since|from|in|per|related to|pr|colou?r|to|step|item)\W{1,3}$/i;

function issueIn(title: string): IssueReference | undefined {
  const text = title.slice(0, 400).replace(/`[^`]*`/g, '');
  const found = [...text.matchAll(REFERENCE)].filter(({ index }) => !ONLY_MENTIONED.test(text.slice(0, index)));
  const [, short, long, number] = found.at(-1) ?? [];
  if (!number || found.some((other) => other[3] !== number)) return undefined;
  const repository = short ?? long;
  return { ...(repository && { repository }), number: Number(number) };
}
