import { utcDay } from '../core/run/loop.ts';
import type { Run } from '../core/run/run.ts';
import type { StartFacts } from '../core/run/start.ts';
import type { Ports, Survey } from './ports.ts';

/** What the repository's last loop, however it was started, leaves to the next. */
export interface EarlierLoop {
  spentTodayUsd: number;
  cancelledToday: boolean;
  /** Its landed work, if it was never merged and its branch is still there. */
  unmerged: StartFacts['unmerged'];
  /** Boxes that a person skipped, or whose work is in hand though the base does not show them ticked. */
  boxesDone: string[];
}

export async function earlierLoop({ reader, clock }: Ports, { loopClaim }: Survey): Promise<EarlierLoop> {
  const issue = loopClaim?.claim.issue;
  const facts = issue ? await reader.issueFacts(issue, null) : null;
  const last: Run | null = facts?.lastLoop ?? null;
  const today = utcDay(clock.now());
  const unmerged = last?.landed && facts?.unmerged?.landed === last.landed ? facts.unmerged : null;
  const isWorkKept = unmerged !== null || last?.end?.how === 'merged';
  const done = (last?.tasks ?? []).filter(({ status, dropped }) =>
    status === 'done' ? isWorkKept : status === 'skipped' && !dropped,
  );
  return {
    spentTodayUsd: last?.loop?.day.date === today ? last.spend.usd - last.loop.day.fromUsd : 0,
    cancelledToday: last?.end?.how === 'cancelled' && utcDay(last.end.at) === today,
    unmerged,
    boxesDone: [...(last?.loop?.boxesDone ?? []), ...done.flatMap(({ box }) => box ?? [])],
  };
}
