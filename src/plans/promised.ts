import { isPlainFile } from '../core/job/plan.ts';
import { pathsIn } from './paths.ts';
import { gist } from './wording.ts';

const NOT_WRITTEN = /^(delete|remove|drop|read|reference|see|verify|run|none|no)\b(?![./_-])/i;
const NOT_SURE =
  /\b(optional(ly)?|if|maybe|may|might|possibly|probably|likely|or|e\.g|such as|tbd|deleted?|removed?|generated|(git-?)?ignored)\b/i;
/** What follows is a remark, and a path in it is only mentioned. */
const REMARK = /\s[-–—(#]/;

/** Of the entries under a Files label, the files that must be there when the task is done. */
export function promisedIn(entries: string[]): string[] {
  return entries.flatMap((entry) => {
    const named = pathsIn(entry.split(REMARK)[0] ?? '', true);
    const words = named.reduce((text, path) => text.replaceAll(path, ''), entry);
    return NOT_WRITTEN.test(gist(words)) || NOT_SURE.test(words) ? [] : named.filter(isPlainFile);
  });
}
