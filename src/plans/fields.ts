import { type Outline, type Passage, type Range, within } from './outline.ts';
import { gist, oneLine } from './wording.ts';

const STARTS_LABEL = /[\r\n](?=[ \t]{0,64}[*_]{0,2}\p{L}[\p{L} -]{0,30}[*_]{0,2}[:：])/u;
const LABEL = /^[*_]{0,2}(\p{L}[\p{L} ()/-]{0,40})(?:[*_]{0,2}[:：][*_]{0,2}|[*_]{2}$)/u;

/**
 * The values under each label of this name, however it is written: `**Files:** a, b`, a label over a list, or a
 * heading over its section.
 */
export function field(outline: Outline, range: Range, name: RegExp): string[] {
  const values: string[] = [];
  let label: Passage | undefined;
  let first: Passage | undefined;
  for (const passage of within(outline.passages, range)) {
    if (label && !continues(label, first ?? passage, passage)) label = undefined;
    if (passage.kind === 'heading' && !passage.text.slice(0, -1).includes(':')) {
      if (name.test(gist(passage.text).replace(/:$/, ''))) [label, first] = [passage, undefined];
      continue;
    }
    if (passage.kind === 'code' || passage.kind === 'html') continue;
    if (label) first ??= passage;
    for (const part of passage.text.split(STARTS_LABEL).map(oneLine)) {
      const [written = '', words = ''] = LABEL.exec(part) ?? [];
      if (written && name.test(words.trim())) {
        values.push(part.slice(written.length).trim());
        if (label?.kind !== 'heading') [label, first] = [passage, undefined];
      } else if (label === passage) label = undefined;
      else if (label) values.push(part);
    }
  }
  return values.filter(Boolean);
}

/** A list of files often runs straight on into the boxes of the steps. */
function continues(label: Passage, first: Passage, next: Passage): boolean {
  if (label.kind === 'heading') return next.kind !== 'heading';
  return next.depth > label.depth && (next.depth > first.depth || next.isBox === first.isBox);
}
