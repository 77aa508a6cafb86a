import type { FileDiff } from '../git/diff.ts';
import { hashOf } from '../hash.ts';

const MAX_LINES = 500;
/** A formatter may wrap one line over this many. */
const MAX_WRAP = 8;
const LAYOUT = /[\s'"`,;()[\]{}]/g;

/** A short mark for each line that a change adds, which no formatter alters. */
export function markLines(change: FileDiff[]): string[] {
  return [...new Set(addedLines(change))].slice(0, MAX_LINES).map(mark);
}

/** Not all of them, since the code replaces a stub and a tidy-up may rename things. */
export function mostSurvive(marks: string[], change: FileDiff[]): boolean {
  const lines = addedLines(change);
  const lost = new Set(marks);
  for (let start = 0; start < lines.length && lost.size > 0; start++) {
    for (let length = 1; length <= MAX_WRAP; length++) lost.delete(mark(lines.slice(start, start + length).join('')));
  }
  return lost.size < marks.length / 2;
}

function addedLines(change: FileDiff[]): string[] {
  return change
    .flatMap(({ addedText }) => addedText)
    .map((line) => line.replace(LAYOUT, ''))
    .filter(Boolean);
}

const mark = (line: string): string => hashOf(line).slice(0, 8);
