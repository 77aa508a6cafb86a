import type { Attempt, Failure } from '../../core/job/failures.ts';
import { describeFinding, type Finding } from '../../core/job/handoff.ts';
import type { Proof, TaskJob } from '../../core/job/job.ts';
import type { Agent } from '../../core/job/team.ts';
import { bullets, fit, nameSome, paragraphs } from '../../core/text/text.ts';
import type { Leg } from '../domains.ts';
import { type Conflict, HEAD_SIDE, TASK_SIDE } from '../git/merge.ts';
import { quoted, section } from './parts.ts';

/** Attempts before these are given by their headline alone. */
const DETAILED_ATTEMPTS = 3;
const FINDINGS_CHARACTERS = 30_000;

export type Phase = 'tests' | 'code' | 'tidy';

/** What the agent finds in its working copy, besides the code. */
export interface Situation {
  hasWork: boolean;
  conflict: Conflict | null;
  marked: string[];
  setupFailure: Failure | null;
}

const NEW_TESTS = {
  tdd: 'Write only the new tests for the task below, and none of the code that they test.',
  bugfix: 'Reproduce the bug below as a new test that fails because of it, and do not fix it yet.',
};
const SEEN_FAILING =
  'Put tests where the checks find them. The harness runs the checks with only your test files added and must see a test fail, so run them yourself, and see that they fail for the right reason.';
const OUTCOMES =
  'Report the outcome `reproduced` if you did. Otherwise end the task honestly, with a summary written for the reporter: `cannot_reproduce` with what you tried, `already_fixed` with where, `question` with the one thing that you need to know, or `secret` with the NAME of one that you lack and never its value.';

/** What a step asks of its writer. */
export function writerBrief(job: TaskJob, phase: Phase | null, proof: Proof | null, mayConclude: boolean): string {
  switch (phase) {
    case 'tests':
      return paragraphs(
        'Phase: tests',
        `${NEW_TESTS[job.testsFirst ?? 'tdd']} ${SEEN_FAILING}`,
        mayConclude && OUTCOMES,
      );
    case 'code':
      return paragraphs(
        'Phase: code',
        'The new tests are in place and were seen failing. Write the code that meets the task and makes every check pass. Keep those tests: if you must correct one, it has to fail without your code still.',
        proof && `The check \`${proof.check}\`, with ${nameSome(proof.files, 20)}:\n${quoted(proof.detail)}`,
      );
    case 'tidy':
      return paragraphs(
        'Phase: tidy',
        'The task below is done and every check passes. Tidy only what it added: repetition, unclear names, leftovers. Change no behaviour and keep every test. If it is clean already, change nothing. A tidy-up that breaks a check is dropped.',
      );
    case null:
      return job.closing
        ? 'Do your part of the task below, for the whole change. If nothing needs changing, change nothing and say so.'
        : 'Do your part of the task below, and report for the next role.';
  }
}

export function understandingRequest({ engine }: Agent): string {
  const what = 'in one to three sentences what you understand the task to be';
  return engine === 'command'
    ? `Before you edit, print a line \`Understood: ...\` that says ${what}.`
    : `Before your first tool call, say ${what}. Failing that, report it as \`understood\`.`;
}

export function baseMergeSection({ mergesBase }: TaskJob): string {
  return section(
    'This task is a merge',
    mergesBase &&
      `The base branch has moved, and the harness has merged it with ${HEAD_SIDE}, which holds this issue's work. ${TASK_SIDE} is the base's side. What the base changed is not yours to undo or improve. Change only what it takes for both sides to work together and pass the checks.`,
  );
}

export function fixerBrief(
  { mergesBase }: TaskJob,
  due: { failure: boolean; findings: boolean; guidance: boolean; conflict: boolean },
): string {
  const duties = [
    due.conflict &&
      `${mergesBase ? 'The base' : 'Other work landed meanwhile and'} conflicts with it. Resolve the conflicts.`,
    due.failure && 'The last attempt failed. Find the cause and mend it.',
    due.findings && 'The review found faults. Mend each blocking finding, or show why it is mistaken.',
    due.guidance && 'A maintainer has sent it back, or answered a question. Act on the latest guidance.',
  ].filter((duty) => duty !== false);
  return `The task below has been worked on, and is not done.\n${bullets(duties)}\nRun the checks, and report only what you did.`;
}

export function legSection(legs: Leg[], leg: Leg | null): string {
  if (!leg || legs.length < 2) return '';
  const name = ({ domain }: Leg): string => domain?.name ?? 'the files outside all domains';
  return section(
    `Your part: ${name(leg)}`,
    `This step is done one domain at a time: ${legs.map(name).join(', then ')}. Leave the other parts to those who have them, and say in your report what they need from yours. The checks may fail until the last part is done. Your files:\n${bullets(leg.files)}`,
  );
}

export function findingsSection(title: string, findings: Finding[]): string {
  const lines = findings.map((finding) => `${describeFinding(finding)} (${finding.by.join(', ')})`);
  return section(title, lines.length > 0 && quoted(fit(bullets(lines), FINDINGS_CHARACTERS)));
}

export function attemptsSection(attempts: Attempt[]): string {
  const history = attempts.map((attempt, index) =>
    describeAttempt(attempt, index + 1, index >= attempts.length - DETAILED_ATTEMPTS),
  );
  return section('Earlier attempts', attempts.some(({ failure }) => failure) && paragraphs(...history));
}

export function describeAttempt({ summary, failure }: Attempt, number: number, inDetail: boolean): string {
  return paragraphs(
    `Attempt ${number}: ${failure?.headline ?? 'It passed its checks at the time.'}`,
    inDetail && summary && `What it reported:\n${quoted(summary)}`,
    inDetail && failure?.detail && `How it failed:\n${quoted(failure.detail)}`,
  );
}

export function situationSection({ hasWork, conflict, marked, setupFailure }: Situation): string {
  return section(
    'Your working copy',
    paragraphs(
      hasWork &&
        `It holds the work so far, which may include a person's commits. Build on it. \`git diff ${HEAD_SIDE}\` shows it.`,
      conflict &&
        `Merging ${HEAD_SIDE} into ${TASK_SIDE} gave conflicts in ${nameSome(conflict.paths, 50)}. Both sides are local branches. Keep what each meant. Where git could not write markers it kept one side, so decide on those files too.\n${quoted(fit(conflict.messages.join('\n'), 6000))}`,
      marked.length > 0 && `Resolve the conflict markers in ${nameSome(marked, 50)}.`,
      setupFailure &&
        `${setupFailure.headline} The work so far may have broken it, and it must pass.\n${quoted(setupFailure.detail)}`,
    ),
  );
}
