import { followUpSchema } from '../../core/job/job.ts';
import { fit } from '../../core/text/text.ts';
import { redact } from '../redact.ts';
import { MAX_FOLLOW_UPS, type WriterReport } from '../reports.ts';
import type { Task } from './task.ts';

const UNDERSTOOD_CHARACTERS = 2000;

/** Only the first statement counts: a later one was made with the work in hand. */
export function keepUnderstanding({ bench, result }: Task, text = ''): void {
  result.understood ??= fit(redact(text.trim(), bench.secrets), UNDERSTOOD_CHARACTERS) || null;
}

export function keepFollowUps({ bench, result }: Task, { followUps = [] }: WriterReport): void {
  const clean = (text: string, field: keyof typeof followUpSchema.shape): string =>
    fit(redact(text, bench.secrets).trim(), followUpSchema.shape[field].maxLength ?? text.length);
  for (const raised of followUps) {
    const title = clean(raised.title.replace(/\s+/g, ' '), 'title');
    const isNew = title && !result.followUps.some((kept) => kept.title.toLowerCase() === title.toLowerCase());
    if (isNew && result.followUps.length < MAX_FOLLOW_UPS) {
      result.followUps.push({ title, description: clean(raised.description ?? '', 'description') });
    }
  }
}
