import type { Passage } from '../outline.ts';

/** What a sentence of the Dependencies section says: the names of those that wait, and the words for what. */
export interface Claim {
  who: string[];
  waitsFor: string;
}

const MENTION =
  /\b(US|T(?=\d)|(?:user )?stor(?:y|ies)|phases?)[ -]?(\d{1,6}(?:\.\d{1,3})?)((?: ?(?:[-–,&/+]|and) ?(?:US|T(?=\d))?\d{1,6}\b){0,20})/gi;
const MOST_MENTIONS = 40;

/** `US2`, `Phase3`, `T004`... for each that is named, alone, in a list or in a range. */
export function mentions(text: string): string[] {
  const names: string[] = [];
  for (const [, word = '', first = '', more = ''] of text.matchAll(MENTION)) {
    const prefix = /^p/i.test(word) ? 'Phase' : /^t/i.test(word) ? 'T' : 'US';
    let previous = Number(first);
    names.push(prefix + first);
    for (const [, joint = '', digits = ''] of more.matchAll(/(\D+)(\d+)/g)) {
      const own = /(US|T)$/.exec(joint)?.[1] ?? prefix;
      const from = /[-–]/.test(joint) && own === prefix ? previous + 1 : Number(digits);
      previous = Number(digits);
      for (let number = from; number <= previous && names.length < MOST_MENTIONS; number++) {
        names.push(own + String(number).padStart(own === 'T' ? digits.length : 0, '0'));
      }
    }
    if (names.length >= MOST_MENTIONS) break;
  }
  return names;
}

const VERB =
  /\b(?:depends?|dependent on|dependenc(?:y|ies)|requires?|needs?|after|builds? (?:up)?on|extends|uses|reuses|blocked by|integrates with|independent)\b/i;
const DISCLAIMED =
  /\b(?:no (?:\w+ )?dependenc|not depend|independent(?:ly)? of|(?:may|can) integrate|parallel (?:with|to)|blocks\b)(?:(?!\b(?:but|after|once|depends)\b)[^;(.])*/gi;

export function claimsIn({ kind, text }: Passage): Claim[] {
  if (kind === 'code') return (text.match(/\([^()\n]{1,200} depends on [^()\n]{1,200}\)/g) ?? []).flatMap(ofSentence);
  const rows = text.split(/\n(?=[ \t]{0,9}[|*])/).map((row) => row.slice(0, 600).replace(/[*`]/g, ''));
  if (text.startsWith('|')) return ofTable(rows.map((row) => row.split('|')));
  // "US2: Can start after setup. Needs US1." is all about US2.
  return rows.flatMap((row) => (/^[^.]{1,90}:/.test(row) ? [row] : row.split(/[.;]\s/))).flatMap(ofSentence);
}

function claim(who: string, waitsFor: string): Claim {
  return { who: mentions(who), waitsFor: waitsFor.replace(DISCLAIMED, '') };
}

function ofTable([header = [], ...rows]: string[][]): Claim[] {
  const column = header.findIndex((cell) => VERB.test(cell) || /prerequisite/i.test(cell));
  return column < 0 ? [] : rows.map((cells) => claim(cells[1] ?? '', cells[column] ?? ''));
}

function ofSentence(sentence: string): Claim[] {
  const steps = sentence.split(/→|->/);
  const chain = steps.slice(1).map((step, index) => claim(step, steps[index] ?? ''));
  const verb = VERB.exec(sentence);
  const [, earlier, later] =
    /^\s*(?:after|once) ([^:,]+)[:,](.*)/is.exec(sentence) ??
    /^(.*)\b(?:blocks?|before)\b(.*)/is.exec(verb ? '' : sentence) ??
    [];
  if (earlier && later) return [...chain, claim(later, earlier)];
  if (!verb) return chain;
  const colon = sentence.slice(0, verb.index).indexOf(':');
  const cut = colon >= 0 && mentions(sentence.slice(0, colon)).length > 0 ? colon : verb.index;
  return [...chain, claim(sentence.slice(0, cut), sentence.slice(cut))];
}
