import { readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { micromark } from 'micromark';
import { gfm, gfmHtml } from 'micromark-extension-gfm';
import { collect } from './collect.ts';
import { PLAYS } from './plays.ts';

const USAGE = `Renders what simulated runs write as one page, to be read in a browser.

  npm run gallery -- FILE.html [--play NAME]... [--kind KIND]... [--last] [--open]

--play  ${Object.keys(PLAYS).join(', ')}
--kind  status, comment, issue, pull, final, gate, check, work, control
--last  only each play's last text of each kind
--open  unfold the details

docs/run.png is \`--play feature --last --kind status --kind final\`, in a window of 1240 by 660.`;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    play: { type: 'string', multiple: true, default: Object.keys(PLAYS) },
    kind: { type: 'string', multiple: true },
    last: { type: 'boolean' },
    open: { type: 'boolean' },
  },
});
const [file] = positionals;
if (!file || values.play.some((name) => !(name in PLAYS))) {
  console.error(USAGE);
  process.exit(2);
}

const STYLE = `${readFileSync(new URL(import.meta.resolve('github-markdown-css/github-markdown-light.css')), 'utf8')}
body { margin: 12px; columns: 460px; column-gap: 12px; font: 14px system-ui, sans-serif; }
section { break-inside: avoid; margin-bottom: 12px; border: 1px solid #d1d9e0; border-radius: 6px; }
header { padding: 8px 16px; background: #f6f8fa; border-bottom: 1px solid #d1d9e0; color: #59636e; }
header span { float: right; }
header p { margin: 0; }
.markdown-body { padding: 16px; font-size: 14px; }
.markdown-body li:has(input) { list-style: none; }
.markdown-body li input { margin: 0 .2em .25em -1.4em; vertical-align: middle; }`;

/** As in a comment on GitHub, a line's end is a break. */
function render(markdown) {
  const html = micromark(markdown, { allowDangerousHtml: true, extensions: [gfm()], htmlExtensions: [gfmHtml()] });
  return html
    .replace(/<p>[\s\S]*?<\/p>/g, (paragraph) => paragraph.replaceAll('\n', '<br>'))
    .replaceAll('<details>', values.open ? '<details open>' : '<details>');
}

const cards = [];
for (const name of values.play) {
  const texts = (await collect(PLAYS[name])).filter(({ kind }) => values.kind?.includes(kind) ?? true);
  for (const { kind, title, body } of values.last ? new Map(texts.map((one) => [one.kind, one])).values() : texts) {
    cards.push(
      `<section><header><span>${name} · ${kind}</span>${micromark(title)}</header><div class="markdown-body">${render(body)}</div></section>`,
    );
  }
}
writeFileSync(file, `<!doctype html><meta charset="utf-8"><style>${STYLE}</style>\n${cards.join('\n')}`);
console.log(`${file} shows ${cards.length} texts.`);
