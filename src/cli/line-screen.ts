import type { Job } from '../core/job/job.ts';
import { dollars } from '../core/run/money.ts';
import type { Message, Run } from '../core/run/run.ts';
import type { Audience } from '../local/driver.ts';
import type { RunRecord } from '../local/records.ts';
import type { Aim } from '../views/plain.ts';
import { printable } from '../views/printable.ts';
import { terminalNotice } from '../views/terminal-notices.ts';
import { detailOf, iterationLines, outageLine } from '../views/terminal-status.ts';
import type { Output } from './output.ts';

/** Progress for a pipe: a line for each thing that happens. */
export class LineScreen implements Audience {
  readonly #output: Output;
  readonly #aim: Aim;
  #last: Run;

  constructor(record: RunRecord, output: Output, aim: Aim) {
    this.#output = output;
    this.#aim = aim;
    this.#last = record.readRun();
  }

  changed(run: Run): void {
    const before = new Map(this.#last.tasks.map(({ id, status }) => [id, status]));
    for (const line of iterationLines(this.#last, run)) this.#output.say(line);
    for (const task of run.tasks) {
      if (task.status === before.get(task.id)) continue;
      const details = [detailOf(task), task.status === 'done' && `${dollars(run.spend.usd)} spent in all`].filter(
        Boolean,
      );
      const more = details.length > 0 ? ` (${details.join('; ')})` : '';
      this.#output.say(printable(`${task.id} ${task.status}: ${task.title}${more}`));
    }
    if (run.outage?.until !== this.#last.outage?.until) this.#output.say(outageLine(run, this.#aim) ?? '');
    this.#last = run;
  }

  told(run: Run, message: Message): void {
    const text = terminalNotice(run, message, this.#aim);
    if (text) this.#output.say(`\n${text}\n`);
  }

  jobSaid(job: Job, line: string): void {
    this.#output.say(printable(`  [${job.kind === 'task' ? job.task.id : job.kind}] ${line}`));
  }
}
