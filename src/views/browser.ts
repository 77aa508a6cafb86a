import { isLoopback, SCREENSHOTS_ARTIFACT, testUrlIn } from '../core/job/browser.ts';
import type { Run, Task } from '../core/run/run.ts';
import { bullets } from '../core/text/text.ts';
import { code, listed } from './text.ts';
import { nameOf } from './titles.ts';

const TASKS_SHOWN = 30;

/** Where a task's screenshots are, and why its Test URL was not opened. */
export function pageNote(run: Run, { screenshots, description }: Task): string {
  const url = testUrlIn(description);
  // On GitHub the link is relative to a pull request or an issue.
  const place = (job: number): string =>
    run.local
      ? code(`.git/orchestrate/runs/${run.issue.number}/jobs/${job}/screenshots/`)
      : `[${SCREENSHOTS_ARTIFACT}](../actions/runs/${job}#artifacts)`;
  return [
    screenshots && `**Screenshots:** ${listed(screenshots.names.map(code), 4)}, in ${place(screenshots.workflowRun)}.`,
    url && !isLoopback(url) && `The Test URL ${code(url)} was not opened, as it is not on localhost.`,
  ]
    .filter(Boolean)
    .join(' ');
}

export function pageNotes(run: Run): string {
  const notes = run.tasks.flatMap((task) => {
    const note = task.status === 'done' && pageNote(run, task);
    return note ? `${nameOf(task)}: ${note}` : [];
  });
  return notes.length > 0 ? bullets(notes.slice(-TASKS_SHOWN)) : '';
}
