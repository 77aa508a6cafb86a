import { posix } from 'node:path';
import type { Attempt, Failure, PlanJob, TaskJob, WorkSettings } from '../core/job.ts';
import { type Conflict, HEAD_SIDE, TASK_SIDE } from './merge.ts';
import { fit, nameSome } from './text.ts';

const LISTING_CHARACTERS = 12_000;
/** Attempts before these are given by their headline alone. */
const DETAILED_ATTEMPTS = 3;

/** What the agent finds in its working copy, besides the code. */
export interface Situation {
  hasWork: boolean;
  conflict: Conflict | null;
  marked: string[];
  setupFailure: Failure | null;
}

export function contextFor(instructions: string | null, contract: string | null): string {
  return paragraphs(section("The repository's instructions", instructions), section('The contract', contract));
}

export function planPrompt({ issue, guidance, settings }: PlanJob, files: string[]): string {
  return paragraphs(
    section(`Issue ${issue.number}`, quoted(`${issue.title}\n\n${issue.body}`)),
    guidanceSection(guidance),
    checksSection(settings),
    section('Files', quoted(listing(files))),
  );
}

export function taskPrompt(job: TaskJob, attempts: Attempt[], situation: Situation): string {
  const handoffs = job.handoffs.map(({ task, title, summary }) => `${task}: ${title}\n${quoted(summary)}`);
  const history = attempts.map((attempt, index) =>
    describeAttempt(attempt, index + 1, index >= attempts.length - DETAILED_ATTEMPTS),
  );
  return paragraphs(
    taskSection(job),
    guidanceSection(job.guidance),
    section('Handoffs from the tasks that this one needs', paragraphs(...handoffs)),
    checksSection(job.settings),
    section('Earlier attempts', paragraphs(...history)),
    situationSection(situation),
  );
}

export function conflictPrompt(job: TaskJob, summary: string, situation: Situation): string {
  return paragraphs(
    'The task below was done, but other work landed meanwhile and conflicts with it. Resolve the conflicts and run the checks. Report only how you resolved them.',
    taskSection(job),
    guidanceSection(job.guidance),
    section('What was done', quoted(summary)),
    checksSection(job.settings),
    situationSection(situation),
  );
}

function taskSection({ task }: TaskJob): string {
  return section(
    `Task ${task.id}: ${task.title}`,
    paragraphs(
      task.description,
      task.files.length > 0 && `Files:\n${bullets(task.files)}`,
      `Acceptance criteria:\n${bullets(task.acceptance)}`,
    ),
  );
}

function guidanceSection(guidance: string[]): string {
  return section('Guidance from a maintainer, oldest first', bullets(guidance));
}

function checksSection({ setup, checks }: WorkSettings): string {
  const commands = checks.map(({ name, run }) => `${name}: ${run}`);
  return section('The checks that must pass', paragraphs(setup && `After this setup: ${setup}`, bullets(commands)));
}

function describeAttempt({ summary, failure }: Attempt, number: number, inDetail: boolean): string {
  return paragraphs(
    `Attempt ${number}: ${failure?.headline ?? 'It passed its checks at the time.'}`,
    inDetail && summary && `What it reported:\n${quoted(summary)}`,
    inDetail && failure?.detail && `How it failed:\n${quoted(failure.detail)}`,
  );
}

function situationSection({ hasWork, conflict, marked, setupFailure }: Situation): string {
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

/** Every path if they fit; otherwise folders with a count stand for the deepest ones. */
function listing(files: string[]): string {
  let text = files.join('\n');
  for (let depth = 4; depth >= 1 && text.length > LISTING_CHARACTERS; depth--) {
    const counts = new Map<string, number>();
    for (const file of files) {
      const parts = file.split('/');
      const shown = parts.length > depth ? posix.join(...parts.slice(0, depth), '/') : file;
      counts.set(shown, (counts.get(shown) ?? 0) + 1);
    }
    text = [...counts].map(([path, count]) => (path.endsWith('/') ? `${path} (${count} files)` : path)).join('\n');
  }
  return fit(text, LISTING_CHARACTERS);
}

/** A fence that the text cannot close, so that it cannot pose as another part of the prompt. */
function quoted(text: string): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = '`'.repeat(longest + 1);
  return `${fence}\n${text}\n${fence}`;
}

const section = (title: string, body: string | null): string => (body ? `# ${title}\n\n${body}` : '');
const bullets = (items: string[]): string => items.map((item) => `- ${item}`).join('\n');
const paragraphs = (...parts: (string | false | null | undefined)[]): string => parts.filter(Boolean).join('\n\n');
