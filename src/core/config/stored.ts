import * as z from 'zod';
import { workSettingsSchema } from '../job/job.ts';
import { priceSchema } from '../job/prices.ts';
import { roleSchema } from '../job/team.ts';
import { TITLE_STYLES } from '../repository/conventions.ts';
import { DEFAULT_READY_COLUMN } from '../run/loop.ts';

// Apart from the config's readers, so that opening a stored run loads no parser.

export const DEFAULT_MINUTES = 600;
export const DEFAULT_TIMEOUT_MINUTES = 20;

/** What one run needs of the project. */
export const settingsSchema = z.object({
  work: workSettingsSchema,
  /** The repository's own roles, of those that the run may need. */
  roles: z.array(roleSchema),
  budgetUsd: z.number(),
  parallel: z.number(),
  attempts: z.number(),
  rounds: z.number(),
  approve: z.enum(['auto', 'always']),
  cycle: z.number(),
  minutes: z.number().default(DEFAULT_MINUTES),
  require: z.array(z.string()).default([]),
  land: z.enum(['auto', 'review']).default('auto'),
  /** `auto` is left to the base's history. */
  titles: z.enum(TITLE_STYLES).default('auto'),
  signOff: z.string().nullable().default(null),
  project: z.string().nullable().default(null),
  /** With `dailyUsd` null, a day's budget is `budgetUsd`. */
  loop: z
    .object({ column: z.string(), dailyUsd: z.number().nullable() })
    .default({ column: DEFAULT_READY_COLUMN, dailyUsd: null }),
  /** The config's own, for agents that people choose later. */
  prices: z.record(z.string(), priceSchema).default({}),
});
export type Settings = z.infer<typeof settingsSchema>;
