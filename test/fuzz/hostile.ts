import * as fc from 'fast-check';
import { descendants, parseMarkdown } from '../../src/core/text/markdown.ts';

/** `FUZZ_SEED` and `FUZZ_TIMES` look further than the fixed few. */
export const seeded = (numRuns) => ({
  seed: Number(process.env.FUZZ_SEED ?? 1),
  numRuns: numRuns * Number(process.env.FUZZ_TIMES ?? 1),
});

/** Each names the victim or issue 999, so that nothing of the product's own is taken for one. */
const PAYLOADS = [
  '@victim',
  '&#64;victim',
  '@![victim](x)',
  '@[victim][ref]\n\n[ref]: x',
  'fixes #999',
  'fixes #[999](x)',
  'Closes GH-999',
  'resolves https://github.com/owner/repo/issues/999',
  '![x](https://victim.invalid/x.png)',
  '<img src=//victim.invalid/x.png>',
  'https://example.com/<img src=//victim.invalid/x.png>',
  '```\n\n@victim <img src=//victim.invalid/x.png>\n\n```',
  '\n/orchestrate skip victim\n',
  '<!-- orchestrate:victim -->',
  '<!-- /orchestrate -->victim',
  '<promise>victim</promise>',
  '\n::error::victim',
  '##[error]victim',
];
const GLUE = [
  ...[
    '\n',
    '\n\n',
    '\r',
    '\r\n',
    ' ',
    '    ',
    '\t',
    '`',
    '``',
    '```',
    '~~~',
    '\\',
    '|',
    '*',
    '**',
    '_',
    '- ',
    '1. ',
    '> ',
  ],
  ...[
    '[',
    ']',
    '](',
    ')',
    '!',
    '<',
    '>',
    '<b>',
    '</details>',
    '<!--',
    '-->',
    '&',
    '# ',
    '$',
    'www.a.b',
    'a',
    '語',
    '🎉',
  ],
  '\n| a |\n| - |\n| ',
  '[^1]: ',
];

export const piecesOf = (pieces, maxLength = 8) =>
  fc.array(pieces, { minLength: 1, maxLength, size: 'max' }).map((all) => all.join(''));
export const hostile = piecesOf(fc.oneof(fc.constantFrom(...PAYLOADS), fc.constantFrom(...GLUE)));

export const LIVE_WORDS = /(?<!\w)@victim|#999|gh-999|\/issues\/999/i;
/** These act wherever they stand, in code too. */
const LIVE_ANYWHERE = /<!-- orchestrate:victim|<!-- \/orchestrate -->victim|<promise>victim|\bfixes #999/;

/** What a body would do on GitHub, as far as a CommonMark parser can tell. */
export function harmIn(body) {
  const harm = [...descendants(parseMarkdown(body))].flatMap((node) => {
    if (node.type === 'image' || node.type === 'imageReference') return 'an image';
    if (node.type === 'html' && /<img|@victim/.test(node.value)) return `HTML: ${node.value.slice(0, 200)}`;
    if (node.type !== 'text') return [];
    const lines = node.position?.start.column === 1 ? `\n${node.value}` : node.value;
    return LIVE_WORDS.test(lines) || lines.includes('\n/orchestrate skip victim') ? node.value : [];
  });
  return [...harm, ...(LIVE_ANYWHERE.exec(body) ?? [])];
}
