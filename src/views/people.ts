import { handleOf, type Run, type Task } from '../core/run/run.ts';
import { block, code, line, page, prose } from './text.ts';
import { nameOf } from './titles.ts';

export function assignedNotice(run: Run, task: Task): string {
  const thread = (task.issue ?? run.issue).number;
  const how = task.pull
    ? `Push to #${task.pull.number} and mark it ready, or open a pull request of your own`
    : 'Open a pull request';
  return page(
    `@${task.person?.login} **${nameOf(task)} is yours: ${line(task.title)}.** The tasks that need it wait.`,
    `${how} into ${code(run.branch)} that mentions #${thread}. Once it is no draft, it goes through the same checks as an agent's and is landed for you. Type \`/orchestrate status\` here to have it looked at straight away.`,
  );
}

export function handedOnNotice(task: Task, from: string): string {
  return `@${from} **${nameOf(task)} has been handed to someone else,** so this pull request is no longer checked or landed. Close it, or have someone with write access type \`/orchestrate assign ${handleOf(task)} @${from}\` on the task's issue to give the task back.`;
}

export function returnedNotice(run: Run, task: Task): string {
  const failure = task.attempts.at(-1)?.failure;
  return page(
    `@${task.person?.login} **${nameOf(task)} did not pass on top of ${code(run.branch)}.** ${prose(failure?.headline ?? '')} Push a fix, and it is tried again.`,
    failure?.detail && block(failure.detail),
  );
}

export function reminderNotice(task: Task): string {
  return `@${task.person?.login} **${nameOf(task)} still waits for your pull request.** This is the only reminder. To hand it back, type \`/orchestrate assign ${handleOf(task)} default\`.`;
}

export function questionNotice(run: Run, task: Task): string {
  const text = prose(task.conclusion?.text ?? '');
  if (task.conclusion?.kind === 'secret') {
    return page(
      `**${nameOf(task)} needs a secret. Do not type it here.**`,
      text,
      `No secret enters the sandbox. Type \`/orchestrate retry <guidance>\` to say how to do without it, or ${run.local ? '`/orchestrate skip` and do the task yourself' : 'hand the task to a person with `/orchestrate assign`'}.`,
    );
  }
  const { author } = run.issue;
  const isForReporter = run.flow.name === 'bugfix' && !run.local;
  const reporter = isForReporter && author && author !== run.start.by ? `@${author} ` : '';
  return page(
    `${reporter}**${nameOf(task)} has a question${isForReporter ? ' for the reporter' : ''}.**`,
    text,
    isForReporter
      ? 'Someone with write access passes the answer on with `/orchestrate answer <text>`.'
      : `Type \`/orchestrate answer <text>\`.${run.local ? '' : ' No runner waits meanwhile.'}`,
  );
}
