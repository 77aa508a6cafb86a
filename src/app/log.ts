import { destination, type Logger, pino } from 'pino';
import { messageOf } from '../core/text/errors.ts';

/** One JSON object a line. Probot's errors carry whole requests and payloads, so only their messages are kept. */
export function openLog(level: string): Logger {
  return pino(
    { level, base: null, formatters: { level: (name) => ({ level: name }) }, serializers: { err: messageOf } },
    destination({ sync: true }),
  );
}
