import { messageOf } from '../core/text/errors.ts';
import { marker } from '../views/markers.ts';
import { restoredNotice } from '../views/notices.ts';
import { type Ports, RateLimited, type Survey } from './ports.ts';
import { nameFault } from './receive.ts';

/** Puts back each damaged run, and names each that cannot be opened. True if any was put back. */
export async function restoreRuns(ports: Ports, { unreadable }: Survey, hinted: number | null): Promise<boolean> {
  let restored = false;
  for (const { issue, why, damaged } of unreadable) {
    try {
      const commit = damaged && (await ports.store.restore(issue, damaged));
      restored ||= Boolean(commit);
      if (commit)
        await ports.issues.ensureComment(issue, `${marker(`restored.${commit}`)}\n${restoredNotice(commit)}`, true);
      else if (hinted === null || hinted === issue) await nameFault(ports, issue, why);
    } catch (error) {
      if (error instanceof RateLimited) throw error;
      ports.log.error(`The state of #${issue} cannot be opened or restored: ${messageOf(error)}`);
    }
  }
  return restored;
}
