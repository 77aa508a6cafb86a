import * as z from 'zod';
import { checkVerdictSchema } from '../job/checks.ts';
import { reviewSchema } from '../job/handoff.ts';
import { shaSchema } from '../job/job.ts';

/** How far the closing rounds have come. The fourth, reading every task source afresh, is the gate's own. */
export const closingSchema = z.object({
  /** The checks last passed on `head` merged with `base`. `rechecks` counts earlier bases under the same head. */
  merged: z
    .object({
      head: shaSchema,
      base: shaSchema,
      at: z.number(),
      rechecks: z.number(),
      checks: z.array(checkVerdictSchema),
    })
    .nullable(),
  /** What the judges said of one change, which `head` was last found to hold. */
  judged: z
    .object({
      head: shaSchema,
      change: z.string(),
      criteria: reviewSchema.nullable(),
      review: reviewSchema.nullable(),
      /** A person let it through over the findings. */
      acceptedBy: z.string().nullable(),
    })
    .nullable(),
  /** Tasks made of blocking findings since a person last decided. */
  repairs: z.number(),
  /** Since when a person has had to decide. */
  stuckSince: z.number().nullable(),
});
export type Closing = z.infer<typeof closingSchema>;

export function freshClosing(): Closing {
  return { merged: null, judged: null, repairs: 0, stuckSince: null };
}
