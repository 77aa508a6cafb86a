import { messageOf } from '../core/text/errors.ts';
import type { Memory } from './advance.ts';
import { LastingFault, type Ports, RateLimited } from './ports.ts';
import { nameFault } from './receive.ts';

export const FIRST_POLL_MS = 4000;
const MAX_STUMBLES = 5;

/** What a controller keeps from one pass to the next. */
export interface Self {
  me: string;
  memories: Map<number, Memory>;
  /** Set once GitHub has told the time. */
  leaveBy: number | null;
  stumbles: number;
  needsCi: boolean;
}

/** One broken run does not stop the others. A fault that may pass earns a few more looks. */
export async function apart(
  ports: Ports,
  self: Self,
  thread: number | null,
  work: () => Promise<number | null>,
): Promise<number | null> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof RateLimited) throw error;
    if (!(error instanceof LastingFault) && ++self.stumbles <= MAX_STUMBLES) {
      ports.log.info(`Looking again after a fault: ${messageOf(error)}`);
      return ports.clock.now() + FIRST_POLL_MS * self.stumbles;
    }
    await report(ports, thread, error);
    return null;
  }
}

/** A fault that keeps the run from even being read or saved is still named, once, where people will look. */
async function report(ports: Ports, thread: number | null, error: unknown): Promise<void> {
  const { log } = ports;
  log.error(thread === null ? messageOf(error) : `#${thread}: ${messageOf(error)}`);
  if (thread !== null) await nameFault(ports, thread, messageOf(error)).catch((cause) => log.error(messageOf(cause)));
}
