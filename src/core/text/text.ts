/** Keeps the start. The `note` that marks the cut counts towards `most`. */
export function cut(text: string, most: number, note = ''): string {
  if (text.length <= most) return text;
  const start = text.slice(0, Math.max(0, most - note.length));
  // The cut may fall between an emoji's two halves.
  return start.replace(/\p{Surrogate}$/u, '').toWellFormed() + note;
}

export function shorten(text: string, most: number): string {
  return cut(text, most, '…');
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

export function bullets(items: readonly string[]): string {
  return items.map((item) => `- ${item}`).join('\n');
}

/** Empty parts are left out. */
export function paragraphs(...parts: (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join('\n\n');
}
