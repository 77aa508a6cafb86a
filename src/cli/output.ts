import { printableJson, printableLines } from '../views/printable.ts';

/** Where the user stands, whatever `-C` says. */
export const SHELL_FOLDER = process.cwd();

export const EXIT = { done: 0, needsPerson: 1, badInput: 2 } as const;

/** A script may wait for a loop's last words, so no task's title and no agent's output can hold them. */
function withoutLastWords(text: string): string {
  return text.replaceAll('ALL_TASKS_COMPLETE', 'ALL-TASKS-COMPLETE').replaceAll('<promise>', '<promise >');
}

/** With `--json`, standard output is one document, and all that is meant for people goes to standard error. */
export class Output {
  readonly json: boolean;
  readonly stream: NodeJS.WriteStream;

  constructor(json: boolean) {
    this.json = json;
    this.stream = json ? process.stderr : process.stdout;
  }

  say(text: string): void {
    if (text) this.stream.write(`${withoutLastWords(printableLines(text))}\n`);
  }

  /** For a loop's ending alone. */
  proclaim(text: string): void {
    this.stream.write(`${printableLines(text)}\n`);
  }

  /** The command's answer, in the one form or the other. */
  answer(document: () => object, text: () => string): void {
    if (this.json) this.document(document);
    else this.say(text());
  }

  document(make: () => object): void {
    if (this.json) process.stdout.write(`${printableJson(make())}\n`);
  }

  warn(text: string): void {
    process.stderr.write(`orchestrate: ${withoutLastWords(printableLines(text))}\n`);
  }

  fail(message: string): void {
    this.warn(message);
    this.document(() => ({ status: 'error', error: message }));
  }
}
