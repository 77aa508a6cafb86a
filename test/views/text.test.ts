import { expect, test } from 'vitest';
import { descendants, parseMarkdown } from '../../src/core/text/markdown.ts';
import { checkRunView } from '../../src/views/check-run.ts';
import { block, line, page, prose } from '../../src/views/text.ts';

const HOSTILE = [
  'Ping @maintainer and &#64;colleague, fixes #1, Closes owner/repo#2, resolves GH-3',
  'fixes https://github.com/owner/repo/issues/4 and [fixes](https://github.com/owner/repo/issues/5)',
  '![x](https://example.com/x.png) <img src="https://example.com/y.png"> [![z][ref]](https://example.com)',
  '[ref]: https://example.com/z.png',
  '<!-- /orchestrate -->',
  '</details>',
  '```\n<!-- /orchestrate -->',
].join('\n\n');

test.each([
  ['prose', prose],
  ['line', line],
  ['block', block],
])("through %s, a model's text mentions nobody, closes nothing, loads nothing and forges no marker", (_, render) => {
  const rendered = `${render(HOSTILE)}\n\nafter`;
  const nodes = [...descendants(parseMarkdown(rendered))];
  const words = nodes
    .filter(({ type }) => type === 'text')
    .map(({ value }) => value)
    .join('');

  expect(nodes.filter(({ type }) => /html|image|definition/.test(type))).toEqual([]);
  expect(words).not.toMatch(/@\w|#\d|GH-\d|\/issues\/\d/);
  expect(rendered).not.toContain('<!-- /orchestrate -->');
  expect(nodes.at(-1).value).toBe('after');
});

test('ordinary markdown stays as it reads', () => {
  const text = 'Use `total(items)`:\n\n- **first**\n- second\n\n```js\nconst a = b < c;\n```';
  expect(prose(text).trimEnd()).toBe(text);
});

test("a page and a check's summary stay within GitHub's limits, in bytes", () => {
  expect(page('first', block('語'.repeat(30_000)), 'last')).toBe(
    'first\n\n_(Left out: too long to show here.)_\n\nlast',
  );
  const { summary } = checkRunView({
    name: 'test',
    run: 'x',
    outcome: 'failed',
    seconds: 1,
    output: `${'語'.repeat(59_000)}the end`,
  });
  expect(Buffer.byteLength(summary)).toBeLessThan(65_535);
  expect(summary).toContain('the end');
});
