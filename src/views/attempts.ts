import type { Attempt, Decision } from '../core/job/failures.ts';
import type { Review } from '../core/job/handoff.ts';
import type { Task } from '../core/run/run.ts';
import { shorten } from '../core/text/text.ts';
import { block, code, fold, line, page, prose } from './text.ts';

const ATTEMPTS_SHOWN = 10;
const REFINEMENTS_SHOWN = 3;
const NEXT = { complete: 'Complete', retry: 'Retry', escalate: 'Escalate' };

/** What was tried, what came of it, and what the harness did next. */
export function attemptList(attempts: readonly Attempt[], reviews: readonly Review[] = []): string {
  const entries = attempts.map(({ summary, failure, decision }, index) => {
    const rejections = reviews.flatMap(({ rejection }) =>
      rejection?.attempt === index + 1
        ? [`Not approved (${code(rejection.type)}). ${decided(rejection.decision)}`]
        : [],
    );
    const lines = [
      `${index + 1}. Tried: ${line(shorten(summary, 400)) || '(no account given)'}`,
      failure ? `Failed: ${prose(failure.headline)}${failure.type ? ` (${code(failure.type)})` : ''}` : 'Passed.',
      ...(failure ? [] : rejections),
      decision && !(rejections.length > 0 && !failure && decision.next === 'escalate') && decided(decision),
      ...(failure ? rejections : []),
    ];
    return lines.filter(Boolean).join('<br>');
  });
  return entries.slice(-ATTEMPTS_SHOWN).join('\n');
}

function decided({ next, reason }: Decision): string {
  return `${NEXT[next]}: ${prose(reason.replace(/\s+/g, ' '))}`;
}

/** For a pull request: nothing if the first attempt held. `prefix` names the task where there may be several. */
export function attemptFolds({ attempts, reviews }: Task, prefix = ''): string {
  const refinements = attempts.flatMap(({ refinement }, index) =>
    refinement ? fold(`${prefix}How the prompt changed for attempt ${index + 1}`, block(refinement)) : [],
  );
  const stumbled = attempts.some(({ failure }) => failure) || reviews.some(({ rejection }) => rejection);
  return page(
    stumbled && fold(`${prefix}Attempts`, attemptList(attempts, reviews)),
    ...refinements.slice(-REFINEMENTS_SHOWN),
  );
}
