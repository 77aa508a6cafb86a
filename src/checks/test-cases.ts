import { posix } from 'node:path';

/** One test, as its file's text shows it. */
export interface TestCase {
  name: string;
  /** Without its name, comments and white space. */
  body: string;
  skips: number;
  asserts: boolean;
}

export interface TestFile {
  cases: TestCase[];
  /** Marks that turn off a whole group of tests. */
  groupSkips: number;
  /** Marks that turn off every other test. */
  focuses: number;
}

interface Language {
  file: RegExp;
  /** Matches a test's first line. The last group is its name. */
  head: RegExp;
  /** What must stand above that line. */
  above?: RegExp;
  comment: RegExp;
  skip: RegExp;
  groupSkip: RegExp;
  focus?: RegExp;
}

const SLASHES = /^[ \t]*\/\*[\s\S]*?\*\/|(?:^|[ \t])\/\/(?!go:build).*/gm;

const LANGUAGES: Language[] = [
  {
    file: /([._-](test|spec|cy)|(^|\/)(test(-[^/]*)?|(tests?|specs?|e2e|__tests__)\/.*))\.[cm]?[jt]sx?$/,
    head: /^\s*(?:await )?(?:t\.)?[xf]?(?:it|test)(?!\.(?:describe|step|use|before|after|extend))(?:\.\w+)*[(`](?:(?:.*\)\()?\s*(['"`])(.*?)\1)?/,
    comment: SLASHES,
    skip: /\b(it|test|t|ctx|context|this)(\.\w+)*\.(skip|todo|fixme|fails|failing|skipIf|runIf)\b|\bx(it|test)\(|[{,]\s*(skip|todo):(?!\s*(false|\d))|\{\s*return;?\s*\n/g,
    groupSkip:
      /^\s*((test\.)?(describe|suite|context)(\.\w+)*\.(skip|todo|skipIf|runIf)\b|xdescribe\()|^process\.exit\(/gm,
    focus: /^\s*((it|test|describe|suite|context)(\.\w+)*\.only\b|f(it|describe)\(['"`])/gm,
  },
  {
    file: /(^|\/)(test_[^/]*|[^/]*_test|tests?)\.py$/,
    head: /^\s*(?:async )?def (test\w*)/,
    comment: /(?:^|[ \t])#.*/gm,
    skip: /@[\w.]*(skip|xfail|expectedFailure)|\b(pytest\.(skip|xfail)|skipTest|SkipTest)\b|\):\s*\n\s*return\s*\n/g,
    groupSkip: /^pytestmark\b.*(skip|xfail)|^@.*(skip|xfail).*\nclass |^pytest\.skip\(|__test__ = False/gm,
  },
  {
    file: /_test\.go$/,
    head: /^func ((?:Test|Fuzz)\w*)/,
    comment: SLASHES,
    skip: /\.Skip(f|Now)?\(|\.T\) \{\s*return\b/g,
    groupSkip: /^\/\/go:build/gm,
  },
  {
    file: /\.rs$/,
    head: /^\s*(?:pub )?(?:async )?fn (\w+)/,
    above: /#\[(\w+::)?(rs)?test\b/,
    comment: SLASHES,
    skip: /#\[(ignore|cfg\(|cfg_attr\(.*ignore)|\(\) \{\s*return\b/g,
    groupSkip: /#!?\[cfg\((any\(\)|false|all\(test, *any\(\)\))\)\]/g,
  },
];

const ASSERTION =
  /assert|expect|should|verify|\bcheck|require\.|raises|throw|raise |panic|unwrap|\?;|\bt\.\w+\(|\(t[,)]|\.(ok|equal|deepEqual|strictEqual)\(/i;
const ALWAYS_TRUE =
  /expect\((true|\d+)\)\.\w+\((true|\d+)?\)|assert(\.ok|!|True)?\((true|1)\)|assert (True|1)\s*$|\bt\.(Log|Parallel)\w*\(/gim;

export const holdsTests = (path: string): boolean =>
  !/(^|\/)(fixtures|__fixtures__|testdata|node_modules)\//.test(path) && LANGUAGES.some(({ file }) => file.test(path));

/** Reads by line and indentation, which is how all four languages are laid out in practice. */
export function readTests(path: string, text: string | null): TestFile {
  const language = LANGUAGES.find(({ file }) => file.test(path));
  if (!language || !text || !holdsTests(path)) return { cases: [], groupSkips: 0, focuses: 0 };
  const code = text.replace(language.comment, '');
  const lines = code.split(/\r?\n/);
  const cases = lines.flatMap((line, index) => {
    const head = language.head.exec(line.slice(0, 500));
    if (!head) return [];
    const above = attributesAbove(lines, index);
    if (language.above && !language.above.test(above)) return [];
    const own = blockAt(lines, index);
    const name = head.at(-1) ?? /(?:^\s*|\)\(\s*)(['"`])(.*?)\1,/m.exec(own)?.[2] ?? posix.basename(path);
    const body = own.replace(name, '');
    const asserts = ASSERTION.test(body.replace(ALWAYS_TRUE, ''));
    return { name, body: body.replace(/\s+/g, ''), skips: count(`${above}\n${body}`, language.skip), asserts };
  });
  return { cases, groupSkips: count(code, language.groupSkip), focuses: count(code, language.focus) };
}

const count = (text: string, marks: RegExp | undefined): number => (marks && text.match(marks)?.length) ?? 0;
const depthOf = (line: string): number => line.search(/\S/);

function blockAt(lines: string[], start: number): string {
  const depth = depthOf(lines[start] ?? '');
  let end = start + 1;
  for (; end < lines.length; end++) {
    const line = lines[end] ?? '';
    const at = depthOf(line);
    // Left of the test stands the end of its group, or a line of a long string.
    const isOutside = at === depth ? !/^\s*[)\]{}`]/.test(line) : at < depth && /^\s*([)}@]|def |class )/.test(line);
    if (at >= 0 && isOutside) break;
  }
  return lines.slice(start, end).join('\n');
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
