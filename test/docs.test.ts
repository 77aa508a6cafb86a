import { existsSync, globSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { parse } from 'yaml';
import { describeProgram } from '../src/cli/program.ts';
import { RESERVED_WORDS } from '../src/core/commands/command.ts';
import { COMMENT_OPTIONS } from '../src/core/commands/options.ts';
import { configSchema, readConfig } from '../src/core/config/schema.ts';
import { parseMarkdown } from '../src/core/text/markdown.ts';
import { configJsonSchema } from '../src/install/config-schema.ts';

const ROOT = join(import.meta.dirname, '..');
const read = (path) => readFileSync(join(ROOT, path), 'utf8');
const within = (node) => [node, ...(node.children ?? []).flatMap(within)];
const all = (node, ...types) => within(node).filter(({ type }) => types.includes(type));
const textOf = (node) => within(node).reduce((text, { value }) => text + (value ?? ''), '');
const codeIn = (node) => all(node, 'inlineCode').map(({ value }) => value);
const wordsIn = (cell) => codeIn(cell).map((code) => code.split(' ')[0]);
const sorted = (words) => [...new Set(words)].sort();

const PAGES = new Map(
  globSync(['README.md', 'CHANGELOG.md', 'CONTRIBUTING.md', 'docs/*.md'], { cwd: ROOT }).map((path) => [
    path,
    parseMarkdown(read(path)),
  ]),
);

/** The cells of each row, in the table whose first heading is this. */
function rows(page, heading) {
  const table = all(PAGES.get(page), 'table').find(({ children }) => textOf(children[0].children[0]) === heading);
  return table.children.slice(1).map(({ children }) => children);
}

const firstColumn = (page, heading) => sorted(rows(page, heading).flatMap(([cell]) => wordsIn(cell)));

test('the reference has the words and options of a comment, and no others', () => {
  expect(firstColumn('docs/commands.md', '/orchestrate ...')).toEqual(sorted(['<flow>', ...RESERVED_WORDS]));
  const options = Object.values(COMMENT_OPTIONS).flat(2);
  expect(firstColumn('docs/commands.md', 'Option')).toEqual(sorted(options.map((name) => `--${name}`)));
});

test('the reference has each command of the command line with its options, and no others', () => {
  vi.stubGlobal('VERSION', '0.0.0');
  const real = describeProgram().commands.map((one) => [one.name(), sorted(one.options.map(({ long }) => long))]);
  const listed = rows('docs/commands.md', 'orchestrate ...').flatMap(([names, , options]) =>
    wordsIn(names).map((name) => [name, sorted(wordsIn(options))]),
  );
  expect(Object.fromEntries(listed)).toEqual(Object.fromEntries(real));
});

test('the reference has the keys of the config with their defaults, and no others', () => {
  expect(firstColumn('docs/configuration.md', 'Key')).toEqual(sorted(Object.keys(configSchema.shape)));
  const listed = rows('docs/configuration.md', 'Key').map(([key, value]) => [textOf(key), textOf(value)]);
  const defaults = Object.entries(configSchema.parse({})).filter(([, value]) => typeof value !== 'object');
  expect(listed).toEqual(expect.arrayContaining(defaults.map(([key, value]) => [key, String(value)])));
});

/** Each map of fixed keys in a JSON Schema, by its path. */
function mapsIn({ anyOf = [], items, additionalProperties, properties }, path) {
  return [
    ...anyOf.flatMap((form) => mapsIn(form, path)),
    ...(items ? mapsIn(items, `${path}[]`) : []),
    ...(additionalProperties ? mapsIn(additionalProperties, `${path}.<name>`) : []),
    ...(properties && path ? [[path, sorted(Object.keys(properties))]] : []),
    ...Object.entries(properties ?? {}).flatMap(([key, schema]) => mapsIn(schema, path ? `${path}.${key}` : key)),
  ];
}

test('the reference has the keys within those, and the inputs of the Action', () => {
  const listed = rows('docs/configuration.md', 'Under').map(([path, keys]) => [textOf(path), sorted(codeIn(keys))]);
  expect(Object.fromEntries(listed)).toEqual(Object.fromEntries(mapsIn(configJsonSchema(), '')));
  expect(firstColumn('docs/configuration.md', 'Input')).toEqual(sorted(Object.keys(parse(read('action.yml')).inputs)));
});

test('each example of a config is a valid one', () => {
  const isConfig = ({ lang, value }) => lang === 'yaml' && !/^(\s*with:|# \.github\/workflows)/m.test(value);
  const examples = [...PAGES].flatMap(([page, tree]) =>
    all(tree, 'code')
      .filter(isConfig)
      .map(({ value }) => readConfig(value, page)),
  );
  expect(examples.length).toBeGreaterThan(5);
  expect(examples.filter((example) => 'problem' in example)).toEqual([]);
});

/** As GitHub makes them. */
const anchorsOf = (tree) =>
  all(tree, 'heading').map((heading) =>
    textOf(heading)
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

function linksOf(tree) {
  const pictures = all(tree, 'html').flatMap(({ value }) => /src="([^"]+)"/.exec(value)?.[1] ?? []);
  return [...all(tree, 'link', 'image').map(({ url }) => url), ...pictures].filter((url) => !/^\w+:/.test(url));
}

test('every link leads to a file and a heading, and the README to every page', () => {
  const leads = (page, url) => {
    const [file, anchor] = url.split('#');
    const target = file ? join(dirname(page), file) : page;
    return existsSync(join(ROOT, target)) && (!anchor || anchorsOf(PAGES.get(target)).includes(anchor));
  };
  const dead = [...PAGES].flatMap(([page, tree]) =>
    linksOf(tree).flatMap((url) => (leads(page, url) ? [] : `${page}: ${url}`)),
  );
  expect(dead).toEqual([]);
  expect(['README.md', ...linksOf(PAGES.get('README.md'))]).toEqual(expect.arrayContaining([...PAGES.keys()]));
});

test('the source files that the guides to the code name exist', () => {
  const paths = ['CONTRIBUTING.md', 'docs/architecture.md', 'docs/testing.md']
    .flatMap((page) => codeIn(PAGES.get(page)))
    .filter((code) => /^(src|test|bench|fixtures|templates)\/\S*$/.test(code));
  expect(paths.filter((path) => !existsSync(join(ROOT, path)))).toEqual([]);
});
