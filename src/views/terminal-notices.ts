import { recommend } from '../core/recommendation.ts';
import { findTask, type Message, type Run, taskBranch } from '../core/run.ts';
import { noticeBody } from './notices.ts';
import { type Aim, plain } from './plain.ts';
import { changeReport, reviewReport } from './report.ts';
import { code, line, type Part, page, prose } from './text.ts';

/** The comments' words that fit only GitHub, and what a terminal has in their place. */
const REWORDED: [string, string][] = [
  ['with any commits that you push there', 'with any commits that you add there'],
  ['GitHub lets no workflow commit a workflow file.', 'No agent may commit a workflow file.'],
  ['and push it yourself first', 'yourself first'],
  [', and the issue stays open. Close it, or add what is missing', '. Add what is missing'],
  ['the secret ANTHROPIC_API_KEY', 'ANTHROPIC_API_KEY'],
  ['the secret OPENAI_API_KEY', 'OPENAI_API_KEY'],
];

/** What GitHub would get as a comment. Null where the report says it. */
export function terminalNotice(run: Run, message: Message, { options }: Aim): string | null {
  if (message.kind === 'ended' && run.end?.how === 'reported') return null;
  const task = 'task' in message ? findTask(run, message.task) : undefined;
  const body =
    task?.conclusion?.kind === 'question'
      ? page(`${line(task.id)} has a question.`, prose(task.conclusion.text), 'Type `/orchestrate answer <text>`.')
      : noticeBody(run, message).replace(`@${run.start.by} `, '');
  const change =
    task?.commit &&
    message.kind === 'held' &&
    `To read it: ${code(`git diff ${run.branch}...${taskBranch(run, task)}`)}`;
  const text = plain(joined([body, change]), { options, task: task?.id });
  return REWORDED.reduce((reworded, [from, to]) => reworded.replace(from, to), text);
}

/** The report as markdown, and the part of it that suits a screen. */
export function localReport(run: Run): { markdown: string; text: string } {
  if (!run.flow.changesCode) return { markdown: reviewReport(run), text: plain(reviewReport(run)) };
  const parts = [`**${recommend(run)}.** ${line(run.issue.title)}`, ...changeReport(run)];
  const isRolesOutput = (part: Part): boolean => /^<details><summary>[^\n]*'s output</.test(part || '');
  return { markdown: joined(parts), text: plain(joined(parts.filter((part) => !isRolesOutput(part)))) };
}

function joined(parts: Part[]): string {
  return parts.filter(Boolean).join('\n\n');
}
