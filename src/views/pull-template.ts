import type { Run } from '../core/run/run.ts';
import { region } from './markers.ts';
import { hideMarkers, MAX_BODY_BYTES, type Part, pageWithin } from './text.ts';

/** Our part leads. The repository's template follows, for a person to fill in, and is never written again. */
export function newPullBody(run: Run, ours: string): string {
  return [region(ours), templateOf(run)].filter(Boolean).join('\n\n');
}

/** Our part of a body, with room left for the template. */
export function pullPage(run: Run, ...parts: Part[]): string {
  return pageWithin(MAX_BODY_BYTES - Buffer.byteLength(templateOf(run)), parts);
}

/** Its examples must close no issue, and a draft for each task is no reason to call the people that it names. */
function templateOf({ habits }: Run): string {
  return hideMarkers(habits.pullTemplate).replace(/(?<![\w/`])@(?=\w)/g, '@\u200B');
}
