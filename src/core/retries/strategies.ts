import type { Attempt, Decision, Failure, FailureType } from '../job/failures.ts';
import type { Review } from '../job/handoff.ts';
import { classify, isSameFailure } from './classify.ts';
import { mayBeOwnDoing, obstacleIn } from './obstacles.ts';

/** What the next prompt advises, for each type of failure. */
export const STRATEGIES: Record<FailureType, string> = {
  file_not_found:
    'Look for the file before you make one: its path, case or extension may be wrong. If something generates it, find that step. The checks get a clean copy, with no ignored files.',
  permission_error:
    'Commands may write only in the working copy, the home folder and the temporary folder, and nothing can raise their rights. Write there, or set the executable bit of a script that lacks it.',
  syntax_error:
    'The code does not parse or compile. Mend the first diagnostic at its line and compile again, since later ones often follow from it. Do not cast or suppress it away.',
  dependency_error:
    "Prefer what the project has already. Otherwise confirm the package's name and version, and add it with the project's own package manager, so that the manifest and the lockfile agree.",
  timeout:
    'Find what never ends: a watch mode, a prompt for input, an open server or handle, a promise that never settles, a loop. Run the narrowest part under `timeout`. Do not raise the limit.',
  console_errors:
    'Open the page, and follow the first exception or console error to its source. Mend the cause; do not catch or silence it.',
  network_errors:
    'For each failed request, compare its address, port and method with what is served, and see that the server is up first. The sandbox reaches only listed hosts, so a test needs a local stand-in for any other.',
  ui_issues:
    'Hold the screenshots against each criterion, at desktop and phone width. Mend the layout or content that is named, then look at the page again.',
  validation_failure:
    'Read what the check or the harness demands, and run that very command. Change the work to meet it, and leave the demand as it is.',
  test_failure:
    'Run the first failing test alone, and compare what it expects with what it got. Mend the code; change the test only if it contradicts the task.',
  review_rejected:
    'Take the blocking findings one by one. Reproduce each, mend it with a test, and say in your report what became of it. Leave the rest of the work alone.',
  merge_conflict:
    'Read both sides and what each was for. Keep both meanings, remove every marker, and make lockfiles and generated files anew in place of merging them by hand.',
  no_change:
    'Nothing was saved. Edit files in the working copy that git does not ignore. If the task seems done already, hold each criterion against the code and add what is missing, such as its test.',
};

export const COMPLETE: Decision = { next: 'complete', reason: 'It passed the checks.' };

/** The last two attempts failed in the same way. */
export function isStuck(attempts: readonly Pick<Attempt, 'failure'>[]): boolean {
  const [before, last] = [attempts.at(-2)?.failure, attempts.at(-1)?.failure];
  return !!before && !!last && isSameFailure(before, last);
}

/** The last two rounds of review were held up by the same finding. */
export function isStuckInReview(reviews: readonly Review[]): boolean {
  const blocking = (index: number) => reviews.at(index)?.findings.filter((finding) => finding.blocking) ?? [];
  return blocking(-1).some(({ path, line, text }) =>
    blocking(-2).some((old) => old.text === text || (!!line && old.path === path && old.line === line)),
  );
}

interface Circumstances {
  earlier: readonly Attempt[];
  /** After this one. */
  attemptsLeft: number;
  /** The lines that the work added and removed. Null where they are not at hand, so that the work gets the doubt. */
  changed: string | null;
}

export function afterFailure(failure: Failure, { earlier, attemptsLeft, changed }: Circumstances): Decision {
  const obstacle = obstacleIn(failure);
  const before = earlier.at(-1)?.failure;
  if (obstacle && changed !== null) {
    const isAgain = before && obstacleIn(before)?.advice === obstacle.advice;
    if (isAgain || !mayBeOwnDoing(obstacle, changed))
      return { next: 'escalate', reason: `No retry can mend this. ${obstacle.advice}`, isObstacle: true };
  }
  if (attemptsLeft < 1) return { next: 'escalate', reason: `No attempts are left. ${obstacle?.advice ?? ''}`.trim() };
  if (obstacle)
    return { next: 'retry', reason: 'The cause seems to lie outside, but this change may have brought it about.' };
  if (isStuck([...earlier, { failure }]))
    return { next: 'retry', reason: 'It failed in the same way twice, so the approach changes.' };
  const left = attemptsLeft === 1 ? '1 attempt is' : `${attemptsLeft} attempts are`;
  return { next: 'retry', reason: `A retry may mend \`${classify(failure)}\`, and ${left} left.` };
}

export function afterRejection(roundsLeft: number): Decision {
  return roundsLeft < 1
    ? { next: 'escalate', reason: 'No rounds of review are left.' }
    : { next: 'retry', reason: 'It uses a round of review, and no attempt.' };
}
