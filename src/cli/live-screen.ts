import { randomUUID } from 'node:crypto';
import { clearScreenDown, createInterface, cursorTo, type Interface, moveCursor } from 'node:readline';
import { parseCommand } from '../core/commands/parse.ts';
import type { Job } from '../core/job/job.ts';
import type { Message, Run } from '../core/run/run.ts';
import { nearest } from '../core/text/nearest.ts';
import { shorten } from '../core/text/text.ts';
import type { Audience } from '../local/driver.ts';
import type { Answer, Typed } from '../local/holders.ts';
import type { RunRecord } from '../local/records.ts';
import { surroundingsOf } from '../local/surroundings.ts';
import { plain } from '../views/plain.ts';
import { terminalNotice } from '../views/terminal-notices.ts';
import {
  headline,
  iterationLines,
  outageLine,
  progressRows,
  reportText,
  statusText,
  waitLines,
} from '../views/terminal-status.ts';
import { counted } from '../views/text.ts';
import type { Output } from './output.ts';

const FRAME_MS = 250;
const WAITS_SHOWN = 3;
/** At the prompt, no option is needed to pick the run. */
const HERE = { options: '' };
const VERBS = [
  'retry',
  'answer',
  'skip',
  'approve',
  'replan',
  'pause',
  'continue',
  'cancel',
  'waive',
  'assign',
  'register',
  'status',
  'report',
  'help',
  'quit',
];
const HELP = `Type retry [task] [guidance], answer <text>, skip <task>, approve [task], replan <feedback>, waive <check>, pause,
continue [--budget USD] [--yes], cancel, assign <task> <agent>, register <name> --engine E [--model M], report, or
status [--verbose] [--agents-only] [--modules-only] [--agent NAME]. quit leaves the run to be resumed later.`;
const CONFIG_NOTE = 'The config, the seeds and the keys are read at the start. If you change one, quit and run again.';

interface Controls {
  obey(typed: Typed): Promise<Answer>;
  leave(signal?: 'SIGINT'): void;
}

/** Progress for a terminal. The board is drawn as the prompt's upper lines, so readline keeps what is being typed. */
export class LiveScreen implements Audience {
  readonly #record: RunRecord;
  readonly #output: Output;
  readonly #doing = new Map<string, string>();
  #run: Run;
  #prompt: Interface | null = null;
  #frames: NodeJS.Timeout | undefined;

  constructor(record: RunRecord, output: Output) {
    this.#record = record;
    this.#output = output;
    this.#run = record.readRun();
  }

  open(controls: Controls): void {
    const prompt = createInterface({ input: process.stdin, output: this.#output.stream, prompt: '' });
    this.#prompt = prompt;
    prompt.on('SIGINT', () => controls.leave('SIGINT'));
    prompt.on('SIGCONT', () => prompt.prompt(true));
    // A terminal that has gone fails reads.
    prompt.on('error', () => controls.leave());
    prompt.on('close', () => {
      this.#erase();
      this.#prompt = null;
      controls.leave();
    });
    prompt.on('line', (line) => {
      prompt.prompt();
      void this.#take(line.trim().replace(/^\/?orchestrate\b\s*/i, ''), controls);
    });
    this.#frames = setInterval(() => this.#draw(), FRAME_MS);
  }

  close(): void {
    clearInterval(this.#frames);
    this.#erase();
    this.#prompt?.removeAllListeners('close').close();
    this.#prompt = null;
  }

  changed(run: Run): void {
    for (const line of iterationLines(this.#run, run)) this.#say(line);
    this.#run = run;
    for (const { id, status } of run.tasks) if (status !== 'running') this.#doing.delete(id);
  }

  told(run: Run, message: Message): void {
    const text = terminalNotice(run, message, HERE);
    if (text) this.#say(`\n${text}${message.kind === 'problem' ? `\n${CONFIG_NOTE}` : ''}`);
  }

  jobSaid(job: Job, line: string): void {
    this.#doing.set(job.kind === 'task' ? job.task.id : job.kind, line);
  }

  async #take(text: string, controls: Controls): Promise<void> {
    const [verb = ''] = text.toLowerCase().split(/\s/, 1);
    if (!verb) return;
    if (['quit', 'exit', 'q'].includes(verb)) return controls.leave();
    if (!VERBS.includes(verb)) return this.#say(`That is not a command. Did you mean ${nearest(verb, VERBS).word}?`);
    const command = parseCommand(text, []);
    if (command.name === 'help') return this.#say(HELP);
    if (command.name === 'status') return this.#say(statusText(this.#run, this.#surroundings(), command.view));
    if (command.name === 'report') return this.#say(reportText(this.#run, this.#surroundings()));
    const { reply } = await controls.obey({ id: `typed-${randomUUID()}`, text });
    if (reply) this.#say(plain(reply));
  }

  #surroundings() {
    return surroundingsOf(this.#record, { aim: HERE, isStopped: false });
  }

  #board(): string {
    const run = this.#run;
    const { columns = 80, rows = 24 } = this.#output.stream;
    const around = this.#surroundings();
    const waits = waitLines(run, HERE, 120);
    const asks = [
      ...waits.slice(0, WAITS_SHOWN),
      waits.length > WAITS_SHOWN && `Type status for ${counted(waits.length - WAITS_SHOWN, 'more thing')} to do.`,
      run.jobs.length === 0 && outageLine(run, HERE),
    ].flatMap((line) => line || []);
    const seconds = Math.floor((Date.now() - (run.busySince ?? run.start.at)) / 1000);
    const clock = run.jobs.length > 0 ? ` · ${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}` : '';
    const room = rows - 6 - asks.reduce((sum, line) => sum + Math.ceil(line.length / (columns || 80)), 0);
    const lines = [headline(run, around) + clock, ...progressRows(run, around, Math.max(1, room), this.#doing)];
    return ['', ...lines.map((line) => shorten(line, (columns || 80) - 1)), ...asks, '(help, quit) > '].join('\n');
  }

  #draw(): void {
    const board = this.#board();
    if (board === this.#prompt?.getPrompt()) return;
    this.#prompt?.setPrompt(board);
    this.#prompt?.prompt(true);
  }

  /** Returns how many rows the cursor went up. */
  #erase(): number {
    if (!this.#prompt) return 0;
    const { stream } = this.#output;
    const { rows } = this.#prompt.getCursorPos();
    moveCursor(stream, 0, -rows);
    cursorTo(stream, 0);
    clearScreenDown(stream);
    return rows;
  }

  #say(text: string): void {
    const rows = this.#erase();
    this.#output.say(text);
    // Before it draws, readline goes up by the height of what it last drew.
    this.#output.stream.write('\n'.repeat(rows));
    this.#prompt?.prompt(true);
  }
}
