import { posix } from 'node:path';
import { type CheckResult, MAX_ANNOTATIONS } from '../../core/job/checks.ts';
import { cut } from '../../core/text/text.ts';
import type { Problem } from './reading.ts';

type Annotation = NonNullable<CheckResult['annotations']>[number];

/** Problems that are looked for in the tree. */
const MAX_TRIED = 500;
const MAX_LINE = 2 ** 31 - 1;

/** Failures come first. A problem that is in no file of the tree has none. */
export function annotate(problems: Problem[], files: readonly string[]): Annotation[] {
  if (problems.length === 0) return [];
  const locate = locator(files);
  const ordered = ['failure', 'warning'].flatMap((wanted) => problems.filter(({ level }) => level === wanted));
  const annotations = new Map<string, Annotation>();
  for (const { spots, level, title, message } of ordered.slice(0, MAX_TRIED)) {
    const spot = spots.find(({ path, line }) => Number.isInteger(line) && line > 0 && line <= MAX_LINE && locate(path));
    const path = spot && locate(spot.path);
    if (!path) continue;
    const annotation = { path, line: spot.line, level, title: cut(title, 255), message: cut(message, 2000) };
    annotations.set(JSON.stringify(annotation), annotation);
  }
  return [...annotations.values()].slice(0, MAX_ANNOTATIONS);
}

/** A tool that ran in a folder prints paths from there, so a path also stands for the one file that ends with it. */
function locator(files: readonly string[]): (printed: string) => string | null {
  const exact = new Set(files);
  const byEnding = new Map<string, string | null>();
  for (const file of files) {
    for (let slash = file.indexOf('/'); slash >= 0; slash = file.indexOf('/', slash + 1)) {
      const ending = file.slice(slash + 1);
      byEnding.set(ending, byEnding.has(ending) ? null : file);
    }
  }
  return (printed) => {
    const path = posix.normalize(printed).replace(/^(\.\.\/)+/, '');
    const file = exact.has(path) ? path : byEnding.get(path);
    return file && file.length <= 1000 ? file : null;
  };
}
