import { ALL_COMPLETE } from '../core/run/loop.ts';
import { recommend } from '../core/run/recommendation.ts';
import { findTask, iterationOf, type Message, type Run, taskBranch } from '../core/run/run.ts';
import { isLoopComplete, keptPromise } from './loop.ts';
import { noticeBody } from './notices.ts';
import { type Aim, plain } from './plain.ts';
import { changeReport, reviewReport } from './report.ts';
import { code, counted, line, listed, type Part } from './text.ts';

/** An engine names a key as the workflow has it, and cannot tell where it runs. */
const WORKFLOW_KEY = /the secret (ANTHROPIC_API_KEY|OPENAI_API_KEY)(, which the workflow passes as `[\w-]+`)?/g;

/** What GitHub would get as a comment. Null where the report says it. */
export function terminalNotice(run: Run, message: Message, { options }: Aim): string | null {
  if (message.kind === 'ended' && run.end?.how === 'reported') return null;
  const task = 'task' in message ? findTask(run, message.task) : undefined;
  const change =
    task?.commit &&
    message.kind === 'held' &&
    `To read it: ${code(`git diff ${run.branch}...${taskBranch(run, task)}`)}`;
  const text = plain(joined([noticeBody(run, message), change]), { options, task: task?.id });
  return withLocalKeys(text);
}

export function withLocalKeys(text: string): string {
  return text.replace(WORKFLOW_KEY, '$1');
}

/** What a loop that has emptied its sources ends with, each on a line of its own. */
export function lastWords(run: Run): string | null {
  if (!isLoopComplete(run)) return null;
  const promise = keptPromise(run);
  const skipped = run.tasks.filter(({ status, closing, dropped }) => status === 'skipped' && !closing && !dropped);
  const lines = [
    skipped.length > 0 && `Skipped, and so not done: ${listed(skipped.map(({ id }) => id))}.`,
    `Every source is empty after ${counted(iterationOf(run), 'iteration')}.`,
    promise && `<promise>${promise}</promise>`,
    ALL_COMPLETE,
  ];
  return lines.filter(Boolean).join('\n');
}

/** The report as markdown, and the part of it that suits a screen. */
export function localReport(run: Run): { markdown: string; text: string } {
  if (!run.flow.changesCode) return { markdown: reviewReport(run), text: plain(reviewReport(run)) };
  const parts = [`**${recommend(run)}.** ${line(run.issue.title)}`, ...changeReport(run)];
  // A screen folds nothing, so the longest folds are left to the file.
  const isForFile = (part: Part): boolean => /^<details><summary>(Each role's output|Control plane)</.test(part || '');
  return { markdown: joined(parts), text: plain(joined(parts.filter((part) => !isForFile(part)))) };
}

function joined(parts: Part[]): string {
  return parts.filter(Boolean).join('\n\n');
}
