import { posix } from 'node:path';
import { type Assertion, readAssertions } from './assertions.ts';
import {
  GO,
  JAVASCRIPT,
  layoutOf,
  Outline,
  PYTHON,
  RUST,
  type Syntax,
  withoutComments,
  withoutStrings,
} from './code-text.ts';

/** One test, as its file's text shows it. */
export interface TestCase {
  name: string;
  /** Without its name, comments and white space. */
  body: string;
  /** Marks that turn it off: its own, and those of the groups around it. */
  skips: number;
  asserts: boolean;
  assertions: Assertion[];
  /** Its lines, decorators included. */
  lines: string[];
  /** It runs for each row of a table. */
  hasRows: boolean;
}

export interface TestFile {
  cases: TestCase[];
  /** The other functions at the top of the file. */
  helpers: TestCase[];
  /** What is in no test: helpers, tables and imports. */
  rest: string[];
  /** Marks that turn off the whole file. */
  fileSkips: number;
  /** Marks that turn off every other test. */
  focuses: number;
}

interface Language {
  file: RegExp;
  /** Matches a test's first line. The last group is its name. */
  head: RegExp;
  /** What must stand above that line. */
  above?: RegExp;
  /** Matches a helper's first line. The last group is its name. */
  helper?: RegExp;
  syntax: Syntax;
  /** This and the other marks are looked for in code without strings. */
  skip: RegExp;
  /** Matches up to the start of the statement or block that it turns off. */
  groupSkip?: RegExp;
  fileSkip: RegExp;
  focus?: RegExp;
}

const anyOf = (...marks: (RegExp | string)[]): RegExp =>
  RegExp(marks.map((mark) => (typeof mark === 'string' ? mark : mark.source)).join('|'), 'gm');
/** As in `test('name', { skip: true }, ...)`. In any other object such a key is the user's data. */
const option = (callee: string, key: string): string =>
  String.raw`\b(?:${callee})\(\s*(?:(?:(?!=>)[^\n{}]){1,300},\s*)?\{[^{}]{0,300}\b(?:${key}):(?!\s*(?:false|\d))`;

const LANGUAGES: Language[] = [
  {
    file: /([._-](test|spec|cy)|(^|\/)(test(-[^/]*)?|(tests?|specs?|e2e|__tests__)\/.*))\.[cm]?[jt]sx?$/,
    head: /^\s*(?:await )?(?:t\.)?[xf]?(?:it|test)(?!\.(?:describe|step|use|before|after|extend))(?:\.\w+)*[(`](?:(?:.*\)\()?\s*(['"`])(.*?)\1)?/,
    helper: /^(?:export )?(?:async )?(?:function|const) (\w+)/,
    syntax: JAVASCRIPT,
    skip: anyOf(
      /\b(it|test)(\.\w+)*\.(skip|todo|fixme|fails|failing|skipIf|runIf)\b|\bx(it|test)\(/,
      /\b(t|ctx|context|this)\.(skip|todo)\(/,
      /^[ \t]*(it|test)\b.*\{\s*return;?\s*\n/,
      option('it|test', 'skip|todo'),
    ),
    groupSkip: anyOf(
      /^[ \t]*(?=(test\.)?(describe|suite|context)(\.\w+)*\.(skip|todo|skipIf|runIf)\b|xdescribe\(|if \((false|0)\))/,
      `(?=${option('describe|suite', 'skip|todo')})`,
    ),
    fileSkip: /^process\.exit\(/gm,
    focus: anyOf(
      /^[ \t]*((it|test|describe|suite|context)(\.\w+)*\.only\b|f(it|describe)\(")/,
      option('it|test|describe|suite', 'only'),
    ),
  },
  {
    file: /(^|\/)(test_[^/]*|[^/]*_test|tests?)\.py$/,
    head: /^\s*(?:async )?def (test\w*)/,
    helper: /^(?: {4})?(?:async )?def (\w+)/,
    syntax: PYTHON,
    skip: /@[\w.]*(skip|xfail|expectedFailure)|\b(pytest\.(skip|xfail|importorskip)|skipTest|SkipTest)\b|^[ \t]*(async )?def test.*:\s*return[ \t\r]*\n/gm,
    groupSkip: /^@.*(skip|xfail).*\r?\n(?=class )/gm,
    fileSkip: /^pytestmark\b.*(skip|xfail)|^pytest\.(skip|importorskip)\(|__test__ = False/gm,
  },
  {
    file: /_test\.go$/,
    head: /^func ((?:Test|Fuzz)\w*)/,
    helper: /^func (?:\(.*?\) )?(\w+)/,
    syntax: GO,
    skip: /\bt\.Skip\(|\.Skip(f\(|Now\(|\([")])|\.T\) \{\s*return\b/g,
    fileSkip: /^\/\/go:build/gm,
  },
  {
    file: /\.rs$/,
    head: /^\s*(?:pub )?(?:async )?fn (\w+)/,
    above: /#\[(\w+::)?(rs)?test\b/,
    syntax: RUST,
    skip: /#\[(ignore|should_panic|cfg\(|cfg_attr\(.*ignore)|\(\) \{\s*return\b/g,
    fileSkip: /#!?\[cfg\((any\(\)|false|all\(test, *any\(\)\))\)\]/g,
  },
];

const ASSERTION =
  /assert|expect|should|verify|\bcheck|require\.|raises|throw|raise |panic|unwrap|\?;|\bt\.\w+\(|\(t[,)]|\.(ok|equal|deepEqual|strictEqual)\(/i;
const ALWAYS_TRUE =
  /expect\((true|\d+)\)\.\w+\((true|\d+)?\)|assert(\.ok|!|True)?\((true|1)\)|assert (True|1)\s*$|\bt\.(Log|Parallel)\w*\(/gim;
const MOST_GROUPS = 500;
const ROWS = /\.(each|for|forEach)[(`<]|parametrize|#\[(case|test_case)|^[ \t]*for\b/m;

export const holdsTests = (path: string): boolean =>
  !/(^|\/)(fixtures|__fixtures__|testdata|node_modules)\//.test(path) && LANGUAGES.some(({ file }) => file.test(path));

/** Reads by line and indentation, which is how all four languages are laid out in practice. */
export function readTests(path: string, text: string | null): TestFile {
  const language = LANGUAGES.find(({ file }) => file.test(path));
  if (!language || !text || !holdsTests(path)) return { cases: [], helpers: [], rest: [], fileSkips: 0, focuses: 0 };
  const code = withoutComments(text, language.syntax);
  const lines = code.split(/\r?\n/);
  const layout = layoutOf(code, language.syntax);
  const bare = withoutStrings(code, language.syntax);
  const groupSkipsAt = skippedGroups(code, bare, language);
  const inTests = new Set<number>();
  const caseAt = (index: number, given: string | undefined): TestCase => {
    const above = attributesAbove(lines, index);
    const own = lines.slice(index, endOfBlock(layout, index)).join('\n');
    const variable = /^\s*[\w.]+\(\s*(\w+),/.exec(own)?.[1];
    const name = given ?? variable ?? /(?:^\s*|\)\(\s*)(['"`])(.*?)\1,/m.exec(own)?.[2] ?? posix.basename(path);
    const body = own.replace(name, '');
    return {
      name,
      body: body.replace(/\s+/g, ''),
      skips: count(withoutStrings(`${above}\n${own}`, language.syntax), language.skip) + groupSkipsAt(index),
      asserts: ASSERTION.test(body.replace(ALWAYS_TRUE, '')),
      assertions: readAssertions(own, language.syntax),
      lines: `${above}\n${body}`.split('\n'),
      hasRows: ROWS.test(`${above}\n${body}`) || /^\s*for\b/.test(lines[index - 1] ?? ''),
    };
  };
  const cases = layout.flatMap((line, index) => {
    const head = language.head.exec(line.slice(0, 500));
    if (!head || (language.above && !language.above.test(attributesAbove(lines, index)))) return [];
    for (let at = endOfBlock(layout, index) - 1; at >= index; at--) inTests.add(at);
    return caseAt(index, head.at(-1));
  });
  const helpers = layout.flatMap((line, index) => {
    const name = inTests.has(index) ? undefined : language.helper?.exec(line.slice(0, 500))?.at(-1);
    return name ? caseAt(index, name) : [];
  });
  // In Rust that would be the code under test.
  const rest = language.helper ? lines.filter((_, index) => !inTests.has(index)) : [];
  return { cases, helpers, rest, fileSkips: count(bare, language.fileSkip), focuses: count(bare, language.focus) };
}

/** Tells how many groups that are turned off stand around a line. */
function skippedGroups(code: string, bare: string, { groupSkip, syntax }: Language): (line: number) => number {
  const marks = groupSkip ? [...bare.matchAll(groupSkip)].slice(0, MOST_GROUPS) : [];
  if (marks.length === 0) return () => 0;
  const outline = new Outline(bare, syntax);
  const groups = marks.map(({ 0: mark, index }) => {
    const start = index + mark.length;
    return { start, end: syntax.indents ? outline.blockEnd(start) : outline.next(start) };
  });
  const starts = [0, ...[...code.matchAll(/\n/g)].map(({ index }) => index + 1)];
  return (line) => groups.filter(({ start, end }) => start < (starts[line] ?? 0) && (starts[line] ?? 0) < end).length;
}

const count = (text: string, marks: RegExp | undefined): number => (marks && text.match(marks)?.length) ?? 0;
const depthOf = (line: string): number => line.search(/\S/);

function endOfBlock(lines: string[], start: number): number {
  const depth = depthOf(lines[start] ?? '');
  let end = start + 1;
  for (; end < lines.length; end++) {
    const line = lines[end] ?? '';
    const at = depthOf(line);
    // Left of the test stands the end of its group, or a line that was not indented.
    const isOutside = at === depth ? !/^\s*[)\]{}`]/.test(line) : at < depth && /^\s*([)}@]|def |class )/.test(line);
    if (at >= 0 && isOutside) break;
  }
  return end;
}

/** Decorators and attributes, which may span lines. */
function attributesAbove(lines: string[], head: number): string {
  const depth = depthOf(lines[head] ?? '');
  let start = head;
  let isOpen = false;
  for (let index = head - 1; index >= 0; index--) {
    const line = lines[index] ?? '';
    if (isOpen && depthOf(line) !== depth) continue;
    isOpen = /^\s*[)\]]+\s*$/.test(line) && depthOf(line) === depth;
    if (/^\s*(@|#\[)/.test(line)) start = index;
    else if (!isOpen) break;
  }
  return lines.slice(start, head).join('\n');
}
