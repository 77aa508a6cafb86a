/** The start of a line, for matching: no emphasis, leading emoji or numbering, and short enough to match cheaply. */
export function gist(text: string): string {
  return text
    .slice(0, 400)
    .replace(/\*+|(?<![\p{L}\d])_+|_+(?![\p{L}\d])/gu, '')
    .replace(/^[^\p{L}\d`[(~#]+/u, '')
    .replace(/^\d+(?:\.\d+)*[.)]?\s+/, '')
    .trim();
}

export function oneLine(text: string): string {
  return text.replace(/\s+/g, ' ').trim();
}

/** The text after an id, without the separator and the emphasis that was opened before the id. */
export function afterId(text: string, id: string): string {
  const rest = text.slice(id.length).replace(/^[\s:：.)|–—]*(?:-\s+)?/, '');
  const isOpen = id.split('**').length === 2;
  return (isOpen ? rest.replace('**', '').replace(/^[\s:–—]*(?:-\s+)?/, '') : rest).trim();
}

/** Gives each name once: a repeat, in any case, gets `_2`, `_3`... within `most` characters. */
export function uniqueNames(most = Number.POSITIVE_INFINITY): (wanted: string) => string {
  const taken = new Set<string>();
  const repeats = new Map<string, number>();
  return (wanted) => {
    const stem = wanted.slice(0, most);
    let name = stem;
    while (taken.has(name.toLowerCase())) {
      const count = (repeats.get(stem.toLowerCase()) ?? 1) + 1;
      repeats.set(stem.toLowerCase(), count);
      name = `${stem.slice(0, most - `_${count}`.length)}_${count}`;
    }
    taken.add(name.toLowerCase());
    return name;
  };
}

/** Letters, digits and underscores, starting with a letter. */
export function slug(text: string): string {
  const words =
    text
      .slice(0, 200)
      .normalize('NFKD')
      .replace(/\p{M}/gu, '')
      .match(/[A-Za-z\d]+/g) ?? [];
  return words.join('_').replace(/^(?![A-Za-z])/, 'T');
}
