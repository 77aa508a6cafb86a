/** No longer than any secret, so redacted text still fits where it did. */
const MASK = '***';

export function redact(text: string, secrets: string[]): string {
  return secrets.reduce((redacted, secret) => redacted.replaceAll(secret, MASK), text);
}

/** Longest first, so that a secret that contains another is masked whole. */
export function maskable(secrets: string[]): string[] {
  return secrets.filter((secret) => secret.length > MASK.length).sort((a, b) => b.length - a.length);
}
