export const MAX_PLAN_TASKS = 2000;
export const MAX_PLAN_BYTES = 2 * 1024 * 1024;

/** Ends a reading from any depth. It leaves this folder as a `Problem`. */
export class Refusal extends Error {
  readonly line: number;

  constructor(line: number, causeAndFix: string) {
    super(causeAndFix);
    this.line = line;
  }
}

export function refuseTooMany(tasks: readonly { line: number }[]): void {
  const extra = tasks[MAX_PLAN_TASKS];
  if (extra) throw new Refusal(extra.line, 'The plan has more than 2,000 tasks. Split it into several files.');
}
