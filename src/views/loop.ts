import { ALL_COMPLETE } from '../core/run/loop.ts';
import { isFinished, isGreen, iterationOf, type Run, type Task } from '../core/run/run.ts';
import { marker } from './markers.ts';
import { code, counted, line } from './text.ts';

export const LOOP_ISSUE = {
  title: 'Work from the board and the task file',
  body: `${marker('loop')}\nThe schedule opened this issue, because the config has \`loop:\` and work is waiting. The comment below shows how far it is.\n\nType \`/orchestrate cancel\` to stop it for today. To stop the schedule, remove \`loop:\` from \`.github/orchestrate.yml\`.`,
  label: 'orchestrate/loop',
};

export function editedCardNotice(mover: string, column: string): string {
  return `@${mover} **The loop does not take this issue,** because someone without write access edited it after you put its card in ${line(column)}. Read it as it stands now. If you still want it done, move the card out of ${line(column)} and back.`;
}

/** What is left in each source: tasks that the run has and has not finished, and what a loop has yet to take. */
export function pendingBySource({ tasks, loop, board }: Run): { source: string; pending: number }[] {
  const open = (...origins: Task['origin'][]): number =>
    tasks.filter((task) => origins.includes(task.origin) && !isFinished(task)).length;
  return [
    { source: 'own tasks', pending: open('plan', 'findings', 'base', 'review', 'ci') },
    loop && { source: 'follow-ups', pending: open('follow-up') },
    loop?.takesCards && board && { source: 'board', pending: open('card') + loop.pending.cards },
    loop?.taskFile && { source: loop.taskFile, pending: open('box') + loop.pending.boxes },
  ].flatMap((one) => one || []);
}

export function iterationLine(run: Run): string {
  const limit = run.loop ? ` of at most ${run.loop.countsFrom + run.loop.maxIterations}` : '';
  const pending = pendingBySource(run).map(({ source, pending: count }) => `${line(source)} ${count}`);
  return `**Iteration:** ${iterationOf(run)}${limit}. **Pending:** ${pending.join(', ')}.`;
}

export function isLoopComplete(run: Run): boolean {
  return run.loop !== null && (run.end?.how === 'empty' || isGreen(run));
}

/** Not where a person accepted the work over the judge's word. */
export function keptPromise({ loop, closing }: Run): string | null {
  return closing.judged?.acceptedBy ? null : (loop?.promise ?? null);
}

/** Only the harness says these words: in anyone else's text they are broken up. */
export function loopEnding(run: Run): string | null {
  if (!run.loop) return null;
  const promise = keptPromise(run) && `<promise>${run.loop.promise}</promise>`;
  const ending = `${ALL_COMPLETE} after ${counted(iterationOf(run), 'iteration')}: every source is empty.`;
  return promise ? `${ending}\n\n${code(promise).replaceAll('\u200B', '')}` : ending;
}
