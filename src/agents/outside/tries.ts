import * as z from 'zod';
import type { Assignment, Ending } from '../agent.ts';
import { failed, isNear, OUT_OF_TIME } from '../endings.ts';

const TRIES = 3;
const MAX_PROBLEM_CHARACTERS = 4000;
const MAX_QUOTED_CHARACTERS = 50_000;

/** What a program handed in: its text, and how to make a report of that. */
export interface HandedIn {
  kind: 'handed in';
  text: string;
  read: (text: string) => unknown;
}

interface Tries {
  deadline: number;
  /** Whether a report that could not be read at all earns another try. */
  again: (unreadable: boolean) => boolean;
}

/** Runs a program until its report is valid. Each later try is a fresh start, given `feedback` on the one before. */
export async function untilValid<Report>(
  { report }: Assignment<Report>,
  { deadline, again }: Tries,
  run: (feedback: string) => Promise<HandedIn | Ending<never>>,
): Promise<Ending<Report>> {
  let feedback = '';
  for (let tries = 1; !isNear(deadline); tries++) {
    const outcome = await run(feedback);
    if (outcome.kind !== 'handed in') return outcome;
    const parsed = parse(report.schema, outcome);
    const problems = 'problem' in parsed ? [parsed.problem] : (report.problems?.(parsed.report) ?? []);
    if ('report' in parsed && problems.length === 0) return { kind: 'reported', report: parsed.report };

    const list = problems.join('\n').slice(0, MAX_PROBLEM_CHARACTERS);
    if (!again('problem' in parsed)) return failed(`The agent gave no valid report: ${list}`);
    if (tries === TRIES) return failed(`No valid report in ${TRIES} tries: ${list}`);
    feedback = [
      'You have worked on this once already, and your changes, if any, are still there. You handed in:',
      outcome.text.slice(0, MAX_QUOTED_CHARACTERS),
      `That was not accepted:\n${list}`,
      'Mend this, and hand in the whole report again.',
    ].join('\n\n');
  }
  return OUT_OF_TIME;
}

function parse<Report>(schema: z.ZodType<Report>, { text, read }: HandedIn): { report: Report } | { problem: string } {
  try {
    return { report: schema.parse(read(text)) };
  } catch (error) {
    return { problem: error instanceof z.ZodError ? z.prettifyError(error) : (error as Error).message };
  }
}
