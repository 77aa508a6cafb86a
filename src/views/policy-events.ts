import type { Review } from '../core/job/handoff.ts';
import type { Run } from '../core/run/run.ts';
import { counted } from './text.ts';

export interface PolicyEvent {
  kind: 'guard' | 'approval' | 'skip' | 'sensitive' | 'withheld';
  task: string | null;
  text: string;
}

/** Where a rule held something back, and where a person overruled it. */
export function policyEvents({ consent, yes, report, tasks, closing }: Run): PolicyEvent[] {
  const events: PolicyEvent[] = [];
  const add = (kind: PolicyEvent['kind'], task: string | null, text: string | null | false): void => {
    if (text) events.push({ kind, task, text });
  };
  const withheld = (reviews: Review[]): string | false => {
    const count = Math.max(0, ...reviews.map((review) => review.withheld));
    return count > 0 && `${counted(count, 'security finding')} withheld, because the repository is public.`;
  };
  add('approval', null, consent.by && `${consent.by} approved revision ${consent.revision} of the plan.`);
  add('approval', null, yes && 'The plan and every cycle were accepted with --yes.');
  const acceptedBy = closing.judged?.acceptedBy ?? null;
  add('approval', null, acceptedBy && `${acceptedBy} accepted the change over the closing rounds' findings.`);
  add('withheld', null, withheld(report ? [report.review] : []));
  for (const { id, guarded, approvedBy, status, note, sensitive, reviews } of tasks) {
    for (const { path, reason } of guarded) add('guard', id, `${path}: ${reason}`);
    add('approval', id, approvedBy && `${approvedBy} let ${guarded.length > 0 ? 'a guarded change' : 'it'} land.`);
    add('skip', id, status === 'skipped' && (note ?? 'skipped'));
    add('sensitive', id, sensitive);
    add('withheld', id, withheld(reviews));
  }
  return events;
}
