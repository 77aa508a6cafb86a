import * as z from 'zod';

/** A check run or a commit status of the repository's own CI. */
export interface OwnCheck {
  name: string;
  state: 'passed' | 'failed' | 'running' | 'held' | 'skipped';
  url: string | null;
  /** What it says of itself; for one that has failed, also the telling part of its log. */
  detail: string;
}

/** The checks that `require:` names, as they stand on one head. */
export const requiredSchema = z.object({
  head: z.string(),
  /** When one of them last changed. */
  since: z.number(),
  checks: z.array(
    z.object({
      name: z.string(),
      state: z.enum(['passed', 'failed', 'running', 'held', 'skipped', 'missing']),
      url: z.string().nullable(),
    }),
  ),
  /** A task was made of this head's failures, and a person was told of it. */
  repaired: z.boolean(),
  told: z.boolean(),
});
export type Required = z.infer<typeof requiredSchema>;

/** `build` also stands for each leg of a matrix, such as `build (22)`. */
export function isNamed(check: string, required: string): boolean {
  return (
    check.toLowerCase() === required.toLowerCase() || check.toLowerCase().startsWith(`${required.toLowerCase()} (`)
  );
}
