import { issueOfJob } from '../core/job/job-id.ts';

/** Why the controller woke. It only narrows where to look; what happens follows from what is found. */
export type Hint =
  | { kind: 'sweep' }
  | { kind: 'thread'; thread: number; comment: { id: number; at: number } | null }
  | { kind: 'job'; job: string; workflowRun: number };

export function threadOf(hint: Hint): number | null {
  if (hint.kind === 'sweep') return null;
  return hint.kind === 'thread' ? hint.thread : issueOfJob(hint.job);
}
