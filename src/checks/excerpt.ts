const FAILURE = /\b(\w*error|err!|fail(ed|ure|ing|s)?|fatal|panic(ked)?|\w*exception|traceback|not ok)(?!\w)|[✖✗×●]/i;
/** A passing test often has such a word in its name. */
const PASSING = /^\s*(ok\b|pass(ed)?\b|# Subtest:|[✓✔√])|\b(ok|passed)$/i;

const LINES_BEFORE = 2;
const LINES_AFTER = 15;
const LINE_CHARACTERS = 500;
const GAP = '[…]';

/** The part of a log that explains a failure: the end, where tools sum up, and the lines around the first errors. */
export function excerpt(log: string, limit: number): string {
  if (log.length <= limit) return log;
  const width = Math.min(LINE_CHARACTERS, Math.floor(limit / 4));
  const lines = log
    .trimEnd()
    .split(/\r\n?|\n/)
    .map((line) => (line.length > width ? `${line.slice(0, width)}…`.toWellFormed() : line));

  const kept = new Set<number>();
  let used = 0;
  /** False when there is no room. */
  const keep = (index: number, room: number): boolean => {
    const line = lines[index];
    if (line === undefined || kept.has(index)) return true;
    const opensGap = !kept.has(index - 1) && !kept.has(index + 1);
    const cost = line.length + 1 + (opensGap ? GAP.length + 1 : 0);
    if (used + cost > room) return false;
    used += cost;
    kept.add(index);
    return true;
  };
  const keepEnd = (room: number): void => {
    let index = lines.length - 1;
    while (index >= 0 && keep(index, room)) index--;
  };
  const keepAround = (index: number): boolean => {
    for (let near = index - LINES_BEFORE; near <= index + LINES_AFTER; near++) if (!keep(near, limit)) return false;
    return true;
  };

  keepEnd(limit / 3);
  for (const [index, line] of lines.entries()) {
    if (FAILURE.test(line) && !PASSING.test(line) && !keepAround(index)) break;
  }
  keepEnd(limit);
  return [...kept]
    .sort((a, b) => a - b)
    .map((index) => (index === 0 || kept.has(index - 1) ? lines[index] : `${GAP}\n${lines[index]}`))
    .join('\n');
}
