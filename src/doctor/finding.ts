import { RateLimited } from '../controller/ports.ts';
import { messageOf } from '../core/text/errors.ts';

/** `unneeded` is an assumption about GitHub that Orchestrate does not rest on. */
export type Outcome = 'passed' | 'warning' | 'failed' | 'untried' | 'unneeded';

export interface Finding {
  /** What was looked at, in a word or two. Several findings may share one. */
  subject: string;
  outcome: Outcome;
  saw: string;
  /** How to mend it or, if it was not tried, how to have it tried. */
  fix: string | null;
}

const finding =
  (outcome: Outcome) =>
  (subject: string, saw: string, fix: string | null = null): Finding => ({ subject, outcome, saw, fix });

export const passed = finding('passed');
export const warning = finding('warning');
export const failed = finding('failed');
export const untried = finding('untried');
export const unneeded = finding('unneeded');

/** A look that breaks off has shown nothing either way, and must not hide the others. */
export async function trying(subject: string, look: () => Promise<Finding | Finding[]>): Promise<Finding[]> {
  try {
    return [await look()].flat();
  } catch (error) {
    if (error instanceof RateLimited)
      return [
        untried(subject, "GitHub's rate limit is reached.", `Try after ${new Date(error.until).toTimeString()}.`),
      ];
    // The client's own wording for a missing permission is about the workflow's token.
    const cause = messageOf(error).replace(/^The token lacks a permission.*/, 'Your token lacks a permission for it.');
    return [untried(subject, `The try broke off: ${cause}`)];
  }
}

/** `faults`, or if there is none, `otherwise`. */
export function orElse(faults: (Finding | false | null | undefined)[], otherwise: Finding): Finding[] {
  const found = faults.filter((one) => !!one);
  return found.length > 0 ? found : [otherwise];
}

export const quoted = (names: Iterable<string>): string => [...names].map((name) => `\`${name}\``).join(', ');
