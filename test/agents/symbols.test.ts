import { execFileSync } from 'node:child_process';
import { mkdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { call, together } from '../stand-ins/model/index.ts';
import { DONE, openDesk, REPORTED, WORKER } from './desk.ts';

const symbols = (command, name, more) => call('symbols', { command, name, ...more });
const outline = (path) => call('symbols', { command: 'outline', path });
const find = (name, more) => symbols('find', name, more);
const references = (name, more) => symbols('references', name, more);
const replaceBody = (name, body, more) => symbols('replace_body', name, { body, ...more });
const remove = (name, more) => symbols('delete', name, more);
const lines = (...all) => `${all.join('\n')}\n`;
const holding = (words) => expect.stringContaining(words);

async function openWith(files) {
  const desk = await openDesk({ files });
  async function use(steps, changes) {
    expect(await desk.play([together(...steps), DONE], changes)).toEqual(REPORTED);
    return desk.results();
  }
  return { ...desk, use };
}

/** In each, `Cart.total` calls `price`, and `unused` has all the trimmings and calls only itself. `-` marks its lines. */
const SAMPLES = {
  'cart.ts': {
    code: [
      'export const price = (n: number) => n * 2;',
      '',
      '-/** Calls price. */',
      '-export function unused(): void {',
      '-  unused();',
      '-}',
      '-',
      'export class Cart {',
      '  total(): number {',
      '    const label = "price";',
      '    return price(1);',
      '  }',
      '}',
    ],
    outlined: [
      '1-1 export const price = (n: number) => n * 2;',
      '4-6 export function unused(): void',
      '8-13 export class Cart',
      '  9-12 total(): number',
    ],
    body: 'if (ready) {\n  return 7;\n}',
    old: '    const label = "price";\n    return price(1);',
    new: '    if (ready) {\n      return 7;\n    }',
  },
  'cart.tsx': {
    code: [
      'const price = () => <b>price</b>;',
      'class Cart {',
      '-  // Goes.',
      '-  @bound',
      '-  @traced()',
      '-  unused() {} // Too.',
      '  total() {',
      '    return <p>{price()}</p>;',
      '  }',
      '}',
    ],
    outlined: [
      '1-1 const price = () => <b>price</b>;',
      '2-10 class Cart',
      '  6-6 unused() {} // Too.',
      '  7-9 total()',
    ],
    body: '        return <i />;',
    old: '    return <p>{price()}</p>;',
    new: '    return <i />;',
  },
  'cart.js': {
    code: [
      '#!/usr/bin/env node',
      '-// Not the price.',
      '-exports.unused = function () {};',
      'function price() {}',
      'Cart.prototype.total = function () {',
      '\treturn `price` + price();',
      '};',
    ],
    outlined: [
      '3-3 exports.unused = function () {};',
      '4-4 function price() {}',
      '5-7 Cart.prototype.total = function ()',
    ],
    body: 'return `a\nb`;',
    old: '\treturn `price` + price();',
    new: '\treturn `a\nb`;',
  },
  'cart.py': {
    code: [
      'price = 2',
      '',
      '',
      'class Cart:',
      '-    # The price.',
      '-    @cache',
      '-    def unused(self):',
      '-        return self.unused()',
      '-',
      '    def total(self):  # noqa',
      '        # Old price.',
      '        label = f"{price}"',
    ],
    outlined: ['1-1 price = 2', '4-12 class Cart', '  7-8 def unused(self)', '  10-12 def total(self):  # noqa'],
    body: '"""Says\nmore."""\nreturn """a\nb"""',
    old: '        # Old price.\n        label = f"{price}"',
    new: '        """Says\n        more."""\n        return """a\nb"""',
  },
  'cart.go': {
    code: [
      'package cart',
      '',
      'const (',
      '\tprice = 2',
      ')',
      '',
      'func (c *Cart[T]) total() int {',
      '\tvar label = "price"',
      '\treturn price',
      '}',
      '-',
      '-// unused has no price.',
      '-type unused struct{ next *unused }',
    ],
    outlined: [
      '4-4 price = 2',
      '7-10 func (c *Cart[T]) total() int',
      '13-13 type unused struct{ next *unused }',
      '  13-13 type unused struct{ next *unused }',
    ],
    body: 'return 7',
    old: '\tvar label = "price"\n\treturn price',
    new: '\treturn 7',
  },
  'cart.rs': {
    code: [
      '//! The price.',
      '-/// Goes.',
      '-#[inline]',
      '-pub fn unused() { unused() }',
      'const price: i32 = 2;',
      'impl<T> Sum for Cart<T> {',
      '    fn total(&self) {',
      '        println!("{price}");',
      '        println!("price");',
      '    }',
      '}',
    ],
    outlined: [
      '4-4 pub fn unused() { unused() }',
      '5-5 const price: i32 = 2;',
      '6-11 impl<T> Sum for Cart<T>',
      '  7-10 fn total(&self)',
    ],
    body: 'todo!()',
    old: '        println!("{price}");\n        println!("price");',
    new: '        todo!()',
  },
  'Cart.java': {
    code: [
      'class Cart {',
      '    int price = 2;',
      '',
      '-    /** No price. */',
      '-    @Deprecated',
      '-    void unused() { unused(); }',
      '-',
      '    int total() {',
      '        int local = price;',
      '    }',
      '}',
    ],
    outlined: ['1-11 class Cart', '  2-2 int price = 2;', '  6-6 void unused() { unused(); }', '  8-10 int total()'],
    body: 'return 7;',
    old: '        int local = price;',
    new: '        return 7;',
  },
};

test.each(Object.entries(SAMPLES))('%s is outlined, searched and edited by symbol', async (path, sample) => {
  const code = lines(...sample.code.map((line) => line.replace(/^-/, '')));
  const kept = lines(...sample.code.filter((line) => !line.startsWith('-')));
  const { use, read } = await openWith({ [path]: code });

  const [outlined, found, used, refused, broken, deleted, replaced] = await use([
    outline(path),
    find('Cart.total'),
    references('price'),
    remove('price'),
    replaceBody('total', 'return (1 +;'),
    remove('unused'),
    replaceBody('Cart.total', sample.body),
  ]);

  expect(outlined.split('\n')).toEqual(sample.outlined);
  expect(found).toMatch(new RegExp(`^${path}:\\d+: Cart.total\n.*total`));
  expect(found).toContain(sample.old);
  expect(used.split('\n')).toEqual([expect.stringMatching(`^${path}:\\d+: .*price`), holding('by name, not by type')]);
  expect(refused).toBe(`Nothing was changed. References to price remain:\n${used}`);
  expect(broken).toMatch(/^Nothing was changed.*syntax error at line \d+/);
  expect([deleted, replaced]).toEqual([expect.stringMatching(/^Deleted \S+ \S*unused$/), holding('Replaced')]);
  expect(read(path)).toBe(kept.replace(sample.old, () => sample.new));
});

test('edits keep a BOM, CRLF and text beyond ASCII exactly', async () => {
  const windows = (...all) => `\uFEFF${lines(...all).replaceAll('\n', '\r\n')}`;
  const { use, read } = await openWith({
    'a.ts': windows('// 😀', 'function größe() {}', '', 'const s = "日本😀";', 'function f() { return "é"; }'),
    'a.py': windows('def g():  # é', '    return 1  # old', '', 'def last():', '    pass'),
  });
  await use([
    remove('größe'),
    replaceBody('f', 'a("😀$&");\r\nb();'),
    replaceBody('g', 'x = 1\nreturn x'),
    remove('last'),
  ]);
  expect(read('a.ts')).toBe(windows('const s = "日本😀";', 'function f() {', '    a("😀$&");', '    b();', '}'));
  expect(read('a.py')).toBe(windows('def g():  # é', '    x = 1', '    return x'));
});

test('a symbol that shares its statement, list or block leaves the rest whole', async () => {
  const cases = {
    'a.js': ['export const a = 1, b = 2, c = 3;\n', 'export const b = {\n  n: 2,\n};\n'],
    'b.js': ['// Copyright the owner\nconst o = {\n  d() {},\n  e: () => 1,\n};\n', '// Copyright the owner\n'],
    'a.py': ['class Only:\n    def member(self):\n        pass\n', 'class Only:\n    pass\n'],
    'a.rs': ['enum E {\n    /// Goes.\n    First,\n    Second,\n}\n', 'enum E {\n    Second,\n}\n'],
    'E.java': ['enum F { X, Y; F() {} }\n', 'enum F { X; F() {} }\n'],
    'a.go': ['package a\ntype (\n\tG int\n\tH struct{}\n)\n', 'package a\ntype (\n\tH struct{\n\t\tn int\n\t}\n)\n'],
  };
  const files = (side) => Object.fromEntries(Object.entries(cases).map(([path, pair]) => [path, pair[side]]));
  const { use, read } = await openWith(files(0));
  const gone = ['a', 'c', 'o.d', 'o', 'member', 'E::First', 'Y', 'G'].map((name) => remove(name));
  await use([...gone, replaceBody('b', '{\n  n: 2,\n}'), replaceBody('H', 'n int')]);
  expect(Object.fromEntries(Object.keys(cases).map((path) => [path, read(path)]))).toEqual(files(1));
});

test('an ambiguous name is refused with its candidates, and a path or a line settles it', async () => {
  const { use, read } = await openWith({
    'A.java': lines('class A {', '  A() {}', '  void run() {}', '  void run(int n) {}', '}'),
    'b.py': lines('def run():', '    pass'),
  });
  const [ambiguous, type, ...rest] = await use([
    remove('run'),
    find('A'),
    remove('A.run', { line: 4 }),
    replaceBody('run', 'go()', { path: 'b.py' }),
  ]);
  expect(ambiguous.split('\n').slice(1)).toEqual(['A.java:3: A.run', 'A.java:4: A.run', 'b.py:1: run']);
  expect(type).not.toContain('A.A');
  expect(rest).toEqual([holding('still in the text of: A.java, b.py'), holding('Replaced')]);
  expect(read('A.java')).toBe(lines('class A {', '  A() {}', '  void run() {}', '}'));
});

test('references count in new files and in tracked ones, but not in ignored files or through links', async () => {
  const { use, dir } = await openWith({
    '.gitignore': 'built/\n',
    'a.ts': 'export function wanted() {}\n',
    'built/ignored.js': 'wanted();\n',
    'built/tracked.js': 'wanted();\n',
    'deleted.js': 'wanted();\n',
    '-odd $(name)\n.jsx': 'export { wanted as other };\n',
    'page.vue': '<script>wanted()</script>\n',
  });
  execFileSync('sh', ['-c', 'git init -q && git add -f a.ts built/tracked.js deleted.js'], { cwd: dir });
  rmSync(join(dir, 'deleted.js'));
  symlinkSync('a.ts', join(dir, 'link.ts'));

  const [all, narrowed, found] = await use([
    references('wanted'),
    references('wanted', { path: '/workspace/built' }),
    find('wanted'),
  ]);
  expect(all).toMatch(/^-odd \$\(name\)\n.jsx:1: export.*\nbuilt\/tracked.js:1: wanted\(\);\n\[.*\n.*parse: page.vue$/);
  expect(narrowed).toMatch(/^built\/tracked.js:1: wanted\(\);\n\[.*\]$/);
  expect(found).toBe('a.ts:1: wanted\nexport function wanted() {}');
});

test('with more hits than can be examined, a search says so and a delete refuses', async () => {
  const { use, dir, read } = await openWith({ 'a.js': 'function common() {}\nfunction rare() {}\n' });
  mkdirSync(join(dir, 'many'));
  for (let n = 0; n < 1001; n++) writeFileSync(join(dir, `many/${n}.js`), '// common\n');
  writeFileSync(join(dir, 'huge.js'), `rare();${' '.repeat(3_000_000)}`);

  const results = await use([
    references('common'),
    remove('common', { path: 'a.js' }),
    remove('rare', { path: 'a.js' }),
  ]);
  expect(results).toEqual([
    holding('not examined'),
    holding('References may remain'),
    holding('not examined: huge.js'),
  ]);
  expect(read('a.js')).toBe('function common() {}\nfunction rare() {}\n');
});

test('mistakes come back as results and change nothing, and no file of the host is read', async () => {
  const files = {
    'a.ts': 'export function f() {}\ninterface I { m(): void }\nconst g = () => {};\n',
    'a.py': 'def h():\n    pass\n',
    'a.go': 'package a\nvar x, y int\n',
    'latin.py': Buffer.from('old = "caf\xe9"\n', 'latin1'),
    'a.txt': 'f',
  };
  const { use, read, root, dir } = await openWith(files);
  writeFileSync(join(root, 'outside.ts'), 'const secret = 1;');
  symlinkSync(join(root, 'outside.ts'), join(dir, 'link.ts'));
  const mistakes = [
    [outline('a.txt'), 'Java files only'],
    [outline('link.ts'), 'no file at'],
    [find('secret'), 'No definition of secret'],
    [find('secret', { path: root }), 'outside repository'],
    [find('f()'), 'Class.method'],
    [remove('f', { line: 9 }), 'at line 9'],
    [remove('x'), 'together with other names'],
    [remove('old'), 'not UTF-8'],
    [replaceBody('I.m', 'a()'), 'no body'],
    [replaceBody('h', 'a = 1\n  b = 2'), 'syntax error'],
    [replaceBody('h', 'if a:\nb = 2'), 'syntax error'],
    [replaceBody('h', '    a = 1\nb = 2'), 'outside h'],
    [replaceBody('f', '}\nfunction other() {'), 'outside f'],
    [replaceBody('h', ' '), 'cannot be empty'],
    [replaceBody('f', 'function f(n) {\n  return n;\n}'), 'body alone'],
    [replaceBody('g', 'const g = () => 1;'), 'body alone'],
    [replaceBody('h', 'def h():\n    return 1'), 'body alone'],
  ];
  expect(await use(mistakes.map(([step]) => step))).toEqual(mistakes.map(([, words]) => holding(words)));
  for (const [path, content] of Object.entries(files)) expect(read(path, null)).toEqual(Buffer.from(content));
});

test('an error that was there before does not block an edit elsewhere', async () => {
  const { use } = await openWith({ 'a.js': 'function f() {}\nfunction g() { let = = 1; }\n' });
  const results = await use([replaceBody('f', 'a();'), replaceBody('g', 'let = = 2;'), replaceBody('g', 'b();')]);
  expect(results).toEqual([holding('Replaced'), holding('syntax error'), holding('Replaced')]);
});

test('a role without `edit` is offered no editing command, and cannot use one', async () => {
  const { use, read, model } = await openWith({ 'a.js': 'function f() {}\n' });
  const judge = { role: { ...WORKER, tools: ['symbols'] }, readOnly: false };
  const results = await use([remove('f'), replaceBody('f', 'a();'), find('f')], judge);
  expect(results).toEqual([holding('cannot edit'), holding('cannot edit'), holding('function f')]);
  expect(read('a.js')).toBe('function f() {}\n');
  expect(JSON.stringify(model.requests[0].body.tools)).not.toMatch(/delete|body/);
});
