import { createHash } from 'node:crypto';
import * as z from 'zod';
import type { Run } from '../core/run/run.ts';
import { RUN_FORMAT, runSchema } from '../core/run/run-schema.ts';

export const STATE_BRANCH = 'orchestrate-state';

/** Nobody reads the diff of a longer file, and every save sends all of it. */
const MOST_TASKS_INDENTED = 200;

export class UnreadableRun extends Error {
  readonly isDamaged: boolean;

  constructor(message: string, isDamaged: boolean) {
    super(message);
    this.isDamaged = isDamaged;
  }
}

/** The checksum shows an edit by hand. It is no secret: whoever can write to the branch can also steer the run. */
export function runText(run: Run): string {
  const indent = run.tasks.length > MOST_TASKS_INDENTED ? 0 : 1;
  return `${JSON.stringify({ ...run, checksum: checksumOf(run) }, null, indent)}\n`;
}

function checksumOf(data: object): string {
  return createHash('sha256').update(JSON.stringify(data)).digest('hex').slice(0, 16);
}

export function parseRun(path: string, text: string): Run {
  const where = `\`${path}\` on the branch \`${STATE_BRANCH}\``;
  const { checksum, ...data } = z.record(z.string(), z.unknown()).catch({}).parse(parseJson(text));
  if (typeof data.format === 'number' && data.format > RUN_FORMAT) {
    throw new UnreadableRun(
      `${where} was written by a newer Orchestrate, so it is left alone. Upgrade this one.`,
      false,
    );
  }
  const { data: run } = runSchema.safeParse(data);
  // A copy of another issue's file has a good checksum.
  const isMisplaced = Number(/^runs\/(\d+)/.exec(path)?.[1] ?? run?.issue.number) !== run?.issue.number;
  // Format 1 had no checksum.
  if (run && !isMisplaced && (checksum === undefined ? data.format === 1 : checksum === checksumOf(data))) return run;
  throw new UnreadableRun(`${where} is damaged, and its history holds no good copy. Delete it, and start again.`, true);
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text.trim());
  } catch {
    return null;
  }
}

/** Null for a file that is damaged. */
export async function unlessDamaged<Value>(opening: Promise<Value>): Promise<Value | null> {
  try {
    return await opening;
  } catch (error) {
    if (error instanceof UnreadableRun && error.isDamaged) return null;
    throw error;
  }
}
