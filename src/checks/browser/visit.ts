import * as z from 'zod';

const MAX_PICTURE_BYTES = 2 * 1024 * 1024;
/** The first bytes of every JPEG file, in base64. */
const JPEG = '/9j/';

const problemSchema = z.object({
  /** `page`: it did not open at all. `refused`: the sandbox kept a request from an outside host. */
  kind: z.enum(['exception', 'console', 'request', 'page', 'refused']),
  url: z.string(),
  text: z.string(),
  /** Where in the code, if that is known. */
  at: z.string(),
});
export type Problem = z.infer<typeof problemSchema>;

const shotSchema = z.object({
  url: z.string(),
  device: z.enum(['desktop', 'phone']),
  base64: z
    .base64()
    .startsWith(JPEG)
    .max((MAX_PICTURE_BYTES * 4) / 3),
});
export type Shot = z.infer<typeof shotSchema>;

/** What the driver prints. The app runs beside it, so it is read as untrusted. */
export const visitSchema = z.discriminatedUnion('outcome', [
  z.object({
    outcome: z.literal('opened'),
    problems: z.array(problemSchema),
    shots: z.array(shotSchema).max(10),
    appOutput: z.string(),
  }),
  z.object({ outcome: z.enum(['ended', 'silent']), message: z.string(), appOutput: z.string() }),
  /** No change to the work could help. */
  z.object({ outcome: z.literal('blocked'), message: z.string() }),
]);
export type Visit = z.infer<typeof visitSchema>;
