import * as z from 'zod';

/** Writes that one controller made, as of one save. Controllers share GitHub's limits, and only the run connects them. */
export const writesSchema = z.array(z.object({ at: z.number(), count: z.number(), by: z.string() }));
export type Writes = z.infer<typeof writesSchema>;

export const QUOTA_WINDOW_MS = 3_600_000;
/** What a job's result takes to publish, land and show, with a board. */
export const JOB_WRITES = 26;

/** What other runs of the repository have used, or are about to. */
export interface OthersUse {
  writes: Writes;
  jobs: number;
}

export function withWrites(writes: Writes, entry: Writes[number]): Writes {
  const kept = writes.filter(({ at }) => at > entry.at - QUOTA_WINDOW_MS);
  const last = kept.at(-1);
  if (last?.by !== entry.by || entry.at - last.at > 30_000) return [...kept, entry];
  return [...kept.slice(0, -1), { ...entry, count: last.count + entry.count }];
}
