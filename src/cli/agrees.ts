import { createInterface } from 'node:readline/promises';
import type { Output } from './output.ts';

/** Asks at the terminal. Anything but a yes is a no, Ctrl-D included. */
export async function agrees({ stream }: Output, question: string): Promise<boolean> {
  const terminal = createInterface({ input: process.stdin, output: stream });
  const answer = await terminal.question(`${question} [y/N] `).catch(() => '');
  terminal.close();
  return /^y(es)?$/i.test(answer.trim());
}
