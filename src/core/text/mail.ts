import { parseMarkdown, span } from './markdown.ts';

/** GitHub's own address, also as it masks one in a comment. It marks a reply in any language. */
const SENDER = String.raw`(?:notifications@github\.com|\*{3}@\*{3}\.\*{3})`;
const TAIL = RegExp(
  [
    '^-- $',
    '^-{2,9} ?(?:Original|Forwarded) Message ?-{2,9}',
    String.raw`^From: .{1,200}\nSent: `,
    String.raw`^[^\s:/]{1,12} ?: .{0,200}${SENDER}.{0,200}\n[^\s:]{1,12} ?: `,
    // As in "On Monday, someone <address> wrote:", which may be wrapped.
    String.raw`^(?:On .{1,200}\n)?(?!/).{0,200}${SENDER}.{0,40}\n?.{0,20}:$`,
  ].join('|'),
  'gim',
);

/**
 * A comment less its e-mail signature and the message that it replies to. Some mail programs put no `>` before that
 * message, so another person's words would pass for the sender's.
 */
export function withoutMailTail(comment: string): string {
  const text = comment.replace(/\r\n?/g, '\n');
  const marks = [...text.matchAll(TAIL)];
  if (marks.length === 0) return text;
  const code = parseMarkdown(text).children.flatMap((block) => (block.type === 'code' ? span(block) : []));
  const tail = marks.find(({ index }) => !code.some(({ start, end }) => start <= index && index < end));
  return tail ? text.slice(0, tail.index).replace(/\n_{5,99}\n{1,9}$/, '') : text;
}
