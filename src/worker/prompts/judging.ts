import type { CheckResult } from '../../core/job/checks.ts';
import type { Proof } from '../../core/job/job.ts';
import { nameSome, paragraphs } from '../../core/text/text.ts';
import { HEAD_SIDE } from '../git/merge.ts';
import { quoted, section } from './parts.ts';

const OUTPUT_CHARACTERS = 4000;

export const ADVICE_BRIEF =
  "Nothing has been written for the task below. Examine its design and today's code, and advise the one who will write it: the callers and behaviour to preserve, the traps, and what no test covers. Your findings are advice and stop nothing, so give the verdict `approve` unless the design would do harm.";

export const REVIEW_BRIEF =
  'Judge the change below against its task and the contract. Give each finding its path and line. Only a blocking finding sends the work back: the verdict is `changes` if you have one, else `approve`. A finding outside the diff may block only if this change causes it, and must say how.';

export const REVIEW_AGAIN =
  'This work was reviewed before. See whether each blocking finding was mended or rightly answered, and raise it again if not. Then look at what the rework may have broken. Do not repeat notes.';

export const PLACE_IT =
  'The last review gave no verdict, and a security finding in it was withheld because it named no changed line. Such a finding can neither block nor be mended. If this change causes the weakness, put the finding on a line that the change adds, or next to one that it removes. If the weakness was there before, mark it as a note, which does not block.';

export function closingCodeNote(paths: string[]): string {
  return `This closing round itself changed ${nameSome(paths, 20)}, after the tasks were reviewed. Look at that first: \`git diff ${HEAD_SIDE}\` shows it.`;
}

export const CRITERIA_BRIEF = section(
  'The criteria',
  'Report on every acceptance criterion by its number: whether it is met, and the evidence. One that is not met blocks.',
);

export function understoodSection(understood: string | null): string {
  return section(
    'What its writer understood, before it began',
    understood &&
      `Hold this against the task and the guidance. Where it differs, see whether the work followed the misreading, which blocks.\n${quoted(understood)}`,
  );
}

export function copyNote(readOnly: boolean, installed: boolean): string {
  const state = readOnly
    ? 'It is read-only, with nothing installed.'
    : `It is yours to experiment in and is then thrown away. ${installed ? 'Setup has run.' : 'Nothing is installed.'}`;
  return section('Your working copy', state);
}

export function resultsSection(checks: CheckResult[], proof: Proof | null): string {
  const share = Math.floor(OUTPUT_CHARACTERS / checks.length);
  const results = checks.map(({ name, run, outcome, output }) => {
    const end = output.trim().slice(-share).toWellFormed();
    return `${name} (${run}): ${outcome}.${end && ` Its output ends:\n${quoted(end)}`}`;
  });
  const weaker = proof?.redBefore ? ' That check failed without them too, so see whether they are the cause.' : '';
  const inline = proof?.inline ? ' No test file is among them, so see that it was a test that failed.' : '';
  return section(
    'What the harness saw',
    paragraphs(
      ...results,
      proof &&
        `With ${nameSome(proof.files, 20)} and none of the rest of the change, the check \`${proof.check}\` failed.${weaker}${inline}\n${quoted(proof.detail)}`,
    ),
  );
}
