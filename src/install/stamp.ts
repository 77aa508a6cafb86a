import { createHash } from 'node:crypto';

/** Where a text is to carry its own checksum. */
export const STAMP = '[init:]';
const FILLED = /\[init:[\da-f]*\]/;

/** git may have changed the line ends. */
export const withLineFeeds = (text: string): string => text.replaceAll('\r\n', '\n');

export function stamped(text: string): string {
  const sum = createHash('sha256').update(text.replace(FILLED, STAMP)).digest('hex');
  return text.replace(FILLED, `[init:${sum.slice(0, 12)}]`);
}

/** Whether some version of `init` wrote exactly this text. */
export function isUnedited(text: string): boolean {
  return FILLED.test(text) && stamped(text) === text;
}
