import { createHash } from 'node:crypto';

/** No longer than any secret, so redacted text still fits where it did. */
const MASK = '***';

export function redact(text: string, secrets: string[]): string {
  return secrets.reduce((redacted, secret) => redacted.replaceAll(secret, MASK), text);
}

/** Longest first, so that a secret that contains another is masked whole. */
export function maskable(secrets: string[]): string[] {
  return secrets.filter((secret) => secret.length > MASK.length).sort((a, b) => b.length - a.length);
}

/** Cuts from the middle, since both ends of a log or a message matter. */
export function fit(text: string, limit: number): string {
  if (text.length <= limit) return text;
  const gap = ' […] ';
  const half = Math.floor((limit - gap.length) / 2);
  return `${text.slice(0, half)}${gap}${text.slice(-half)}`.toWellFormed();
}

export function nameSome(names: string[], most = 5): string {
  const more = names.length - most;
  return names.slice(0, most).join(', ') + (more > 0 ? ` and ${more} more` : '');
}

export const hashOf = (value: unknown): string => createHash('sha256').update(JSON.stringify(value)).digest('hex');
