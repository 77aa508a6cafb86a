/** As one line. A file or a model must not move the cursor, recolour the terminal or reverse the text. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu, ' ');
}

export function printableLines(text: string): string {
  return text.split(/\r?\n/).map(printable).join('\n');
}

/** JSON escapes only the first 32 control characters by itself. */
export function printableJson(value: unknown): string {
  const escaped = (sign: string): string => `\\u${sign.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(value, null, 2).replace(/[\u007F-\u009F\p{Bidi_Control}\u2028\u2029]/gu, escaped);
}
