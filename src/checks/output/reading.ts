import type { CheckResult } from '../../core/job/checks.ts';

export type Counts = NonNullable<CheckResult['tests']>;

export interface Spot {
  path: string;
  line: number;
}

/** A failed test, or a compiler's or linter's complaint. */
export interface Problem {
  /** The same on another tree: it holds no line number and no time. */
  name: string;
  title: string;
  message: string;
  level: 'failure' | 'warning';
  /** Where it may be, as printed, the likeliest first. */
  spots: Spot[];
}

/** What a test runner said. */
export interface TestReading {
  failed: Problem[];
  counts: Counts | null;
  /** It came to its end, and nothing failed but what is listed. */
  isWhole: boolean;
}

export interface Block {
  head: RegExpExecArray;
  index: number;
  body: string[];
}

const BODY_LINES = 40;
const MAX_SPOTS = 10;

/** Each line that matches, with some of the lines between it and the next. */
export function blocks(lines: string[], heading: RegExp): Block[] {
  const found: Block[] = [];
  for (const [index, line] of lines.entries()) {
    const head = heading.exec(line);
    const body = found.at(-1)?.body;
    if (head) found.push({ head, index, body: [] });
    else if (body && body.length < BODY_LINES) body.push(line);
  }
  return found;
}

export function until(lines: string[], end: RegExp): string[] {
  const index = lines.findIndex((line) => end.test(line));
  return index < 0 ? lines : lines.slice(0, index);
}

/** Its spots are the `path:line` words of its text, as in a stack trace. */
export function failedTest(name: string, text: string, lastResort: Spot[] = []): Problem {
  const spots = text.split(/[\s()'"]+/).flatMap((word) => {
    const [, path, line] = /^(?!node:)([^:]+):(\d{1,7})\b/.exec(word) ?? [];
    return path && !path.includes('node_modules/') ? { path, line: Number(line) } : [];
  });
  const message = text.trim() || 'This test failed.';
  return { name, title: name, message, level: 'failure', spots: [...spots.slice(0, MAX_SPOTS), ...lastResort] };
}

export function addUp(all: Counts[]): Counts | null {
  const sum = (key: keyof Counts): number => all.reduce((total, counts) => total + counts[key], 0);
  return all.length > 0 ? { passed: sum('passed'), failed: sum('failed'), skipped: sum('skipped') } : null;
}
