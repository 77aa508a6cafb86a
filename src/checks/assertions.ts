import { Outline, type Syntax, withoutStrings } from './code-text.ts';

/** It cannot fail; or it may be passed by, or asks only that something is there; or neither. */
export const [IDLE, WEAK, FIRM] = [0, 1, 2];

export interface Assertion {
  /** As written. One that only reports, such as Go's `t.Fatal`, starts at its `if`. */
  text: string;
  strength: number;
  /** The last line above it that calls something and asserts nothing. Empty if there is none. */
  lead: string;
}

type Span = [start: number, end: number];

const CALLS = [
  /(?:expect(?!ed|\.(?!soft|poll))|verify|check)(?:[A-Z_]\w*)?(?:\.\w+)?(?:<[^\n(]{1,80}>)?\(/,
  /(?!\w+\.New\(|\w+ :?= )(?:_?assert\w*[ .(!]|require\.[A-Z])/,
  /(?<!\.)(?:deep|strict|not)[A-Za-z]{0,10}Equal\(/,
  /pytest\.(?:raises|warns)\(|should[.(]/,
  /t\.(?:is|not|true|false|truthy|falsy|ok|like|regex|throws\w*|\w*[eE]qual)\(/,
  /(?<reports>[tb]\.(?:Error|Fatal|Fail)\w*\(|(?:pytest|self)\.fail\(|panic!)/,
];
const START = RegExp(`(?<![\\w$])(?:${CALLS.map(({ source }) => source).join('|')})`, 'g');
/** `Option::expect` and a method named `check` are none. Nor is `console.assert`, which only prints. */
const METHOD = /^\.(expect|verify|check)/;
const DECLARES = /\b(function|def|func|fn|import|const|class) $/;
const VOCABULARY =
  /^(?:_?assert\w*|expect|soft|require|self|t|should|to(?:[A-Z]\w*)?|be|not|is|in|and|or|ok|(?:deep|strict|not)*(?:Strict|Deep)*[eE]quals?|await|resolves|if)$/;
const CONSTANT = /^(?:true|false|null|undefined|None|nil|\d\w*)$/i;
const FORGIVEN = /(?:\|\||\bor) (?:true|True|1)\b|\(true \|\||assert True or |\bif false\b|&& false\b/;
const ONLY_PRESENCE =
  /(?<!not)\.(?:toBeDefined|toBeTruthy)\(\)$|\.not\.toBe(?:Null|Undefined)\(\)$|\((?:expect\.anything\(\)|expect\.any\(\w+\))\)$| is not None$|^assertIsNotNone|^(?:assert|require)\.NotNil|^assert(?:\.ok)?\([^&]* !==? (?:undefined|null)\)$|^(?:assert\.)?not\w*Equal\(.*, (?:undefined|null)\)$/;
/** The words that an assertion fails with, in code without strings. */
const MESSAGE = /,\s*f?"+,?\s*(?=\)?$)/;
const SWALLOWING_CATCH =
  /\.catch\((?:console\.\w+|noop|\(?\w*\)?=>(?:\{\}|null|undefined|\{?console\.\w+\([^()]*\);?\}?))\)$/;

const FUNCTION =
  /=>\s*\{|(?<=\n[ \t]{0,40}|[{,] )(?:async |get )?(?!(?:if|for|while|switch|catch)\b)\w+\([^()\n]*\)(?:: [^\n{]{1,80})? \{|\b(?:function|func|fn)\b|(?:\basync )?\bdef |\|\s*\{/g;
const INNER_FUNCTION = /(?<=\n[ \t]{0,40})(?:const|function|def) (\w+)(?= ?\(| = (?:async )?\([^()]*\) =>)/g;
const EXIT = /\b(?:return|continue)\b|\b(?:process\.|sys\.|os\._?)[eE]xit\(0?\)/g;
const NEVER = /^(?:if|while) ?\(?(?:false|False|0)\b|^for\b.* (?:of|in) (?:\[\]|\(\))/;
const ALWAYS = /^if ?\(?(?:true|True|1)\b/;
const RETHROWS = /\b(?:throw|raise|reject)\b|\bfail\(|done\(\w/;
/** Of each kind of mark in a test, and of each statement, no more is read. */
const MOST = { marks: 500, characters: 2000 };

/** The names, numbers and strings' words that say what a piece of a test is about. */
export function wordsOf(text: string): string[] {
  return (text.match(/[\p{L}\p{N}_$]+/gu) ?? []).filter((word) => !VOCABULARY.test(word));
}

/** One test or helper, in code without comments or strings. */
class Body {
  readonly code: string;
  readonly outline: Outline;
  readonly starts: RegExpExecArray[];
  readonly conditions: Span[];

  constructor(source: string, syntax: Syntax) {
    const code = withoutStrings(source, syntax);
    this.code = code;
    this.outline = new Outline(code, syntax);
    this.starts = this.find(START).filter(
      ({ index }) =>
        !METHOD.test(code.slice(index - 1, index + 7)) &&
        !code.endsWith('console.', index) &&
        !DECLARES.test(code.slice(Math.max(0, index - 9), index)),
    );
    this.conditions = this.blocks(/\b(?:if|elif|else(?! if)|while)\b/g);
  }

  find(pattern: RegExp): RegExpExecArray[] {
    return [...this.code.matchAll(pattern)].slice(0, MOST.marks);
  }

  blocks(pattern: RegExp): Span[] {
    return this.find(pattern).map(({ index }) => [index, this.outline.blockEnd(index)]);
  }

  statement(start: number): Span {
    return [start, this.outline.next(start)];
  }

  /** From `text` in place of the code, it has its strings. */
  textOf([start, end]: Span, text = this.code): string {
    return text.slice(start, Math.min(end, start + MOST.characters)).trim();
  }
}

const around = (spans: Span[], at: number): Span[] => spans.filter(([start, end]) => start < at && at < end);

/** The assertions of one test or helper, whose comments are gone. */
export function readAssertions(source: string, syntax: Syntax): Assertion[] {
  const body = new Body(source, syntax);
  if (body.starts.length === 0) return [];
  const exits = exitsIn(body);
  const idle = [...exits.sure, ...unheededIn(body)];
  const assertions: Assertion[] = [];
  let end = source.indexOf('\n');
  let lead = '';
  for (const { index, groups } of body.starts) {
    const conditions = around(body.conditions, index);
    const own = groups?.reports ? conditions.pop() : undefined;
    const span: Span = own ? [own[0], body.outline.opener(own[0])] : body.statement(index);
    const [text, bare] = [body.textOf(span, source), body.textOf(span)];
    const between = source.slice(end, span[0]);
    lead =
      between
        .split('\n')
        .slice(0, -1)
        .findLast((line) => /\w\(/.test(line)) ?? lead;
    end = Math.max(end, body.outline.next(index));
    // To say the same twice running adds nothing.
    if (text === assertions.at(-1)?.text && /^[\s;]*$/.test(between)) continue;
    const isIdle =
      around(idle, index).length > 0 || FORGIVEN.test(bare) || (!groups?.reports && cannotFail(text, bare));
    const isConditional = conditions.length > 0 || /&&\s*$/.test(body.code.slice(Math.max(0, index - 40), index));
    const isWeak =
      isConditional || around(exits.possible, index).length > 0 || ONLY_PRESENCE.test(bare.replace(MESSAGE, ''));
    assertions.push({ text, lead, strength: isIdle ? IDLE : isWeak ? WEAK : FIRM });
  }
  return assertions;
}

/** What follows a `return` in its function, or a `continue` in its loop. */
function exitsIn(body: Body): { sure: Span[]; possible: Span[] } {
  const functions = body.blocks(FUNCTION);
  const loops = body.blocks(/\b(?:for|while|loop)\b/g);
  const sure: Span[] = [];
  const possible: Span[] = [];
  for (const { 0: exit, index } of body.find(EXIT)) {
    const [scope = 0, end = body.code.length] = around(exit === 'continue' ? loops : functions, index).at(-1) ?? [];
    const condition = around(body.conditions, index).findLast(([start]) => start > scope);
    const rest: Span = [body.outline.next(index), end];
    if (!condition || ALWAYS.test(body.textOf(condition))) sure.push(rest);
    else if (!isDealtWith(body, condition[0], index)) possible.push(rest);
  }
  return { sure, possible };
}

/** To leave hides nothing where an assertion has seen to the case, in the `if` or just above it. */
function isDealtWith(body: Body, condition: number, exit: number): boolean {
  const last = body.starts.findLast(({ index }) => index < exit)?.index;
  if (last === undefined || last > condition) return last !== undefined;
  const asserted = wordsOf(body.textOf(body.statement(last)));
  return wordsOf(body.textOf([condition, exit])).every((word) => asserted.includes(word));
}

/** What never runs, or has its failures swallowed. */
function unheededIn(body: Body): Span[] {
  const { code, outline } = body;
  let handlers = 0;
  const swallows = ([, end]: Span): boolean => {
    if (/^\s*finally ?[{:]\s*return\b/.test(code.slice(end, end + 200))) return true;
    const gap = /^\s*(?=catch\b|except\b)/.exec(code.slice(end, end + 200))?.[0].length;
    if (gap === undefined) return false;
    const handler: Span = [end, outline.blockEnd(end + gap)];
    return !RETHROWS.test(body.textOf(handler)) || (handlers++ < MOST.marks && swallows(handler));
  };
  const uncalled = body
    .find(INNER_FUNCTION)
    .filter(({ 1: name = '' }) => code.match(RegExp(`\\b${name}\\b`, 'g'))?.length === 1);
  const chains = body.find(/\.then\(/g).map(({ index }) => body.statement(index));
  return [
    ...body.blocks(/\b(?:if|while|for)\b/g).filter((span) => NEVER.test(body.textOf(span))),
    ...body.blocks(/\btry\s*[{:]/g).filter(swallows),
    ...body.blocks(/\bwith (?:(?:contextlib\.)?suppress\(|pytest\.raises\(AssertionError)/g),
    ...chains.filter((span) => SWALLOWING_CATCH.test(body.textOf(span).replace(/\s+/g, ''))),
    ...body.find(/\blet _ = [\w:]*catch_unwind|\[\]\.forEach\(/g).map(({ index }) => body.statement(index)),
    ...uncalled.map(({ index }): Span => [index, outline.blockEnd(index)]),
  ];
}

/** It is about constants, holds a thing against itself, lacks its matcher, or has its failure caught. */
function cannotFail(text: string, bare: string): boolean {
  const tight = text.replace(/\s+/g, '');
  const isOfConstants =
    /^(?:expect\(|assert(?!_[a-z]{3})(?:\b|_eq|_ne|True|False|Equal|Is)|require\.|t\.)/.test(bare) &&
    !/\bfail|^assert[ (!]+false/i.test(bare) &&
    !/\$\{|\bf["']/.test(text) &&
    wordsOf(bare.replace(/^(assert|require|t)\.\w+/, '')).every((word) => CONSTANT.test(word));
  const isOfItself =
    /^expect\((.+)\)\.to(?:Be|Equal|StrictEqual)\(\1\)$|^assert\(?(.+)(?:={2,3}|is)\2(?:,f?["'`].*|\))?$/.test(tight) ||
    /^(?:assert|require)?(?:_eq!|\.?(?:deep|strict)*(?:Strict)?[eE]qual)\((?:t,)?(.+),\1(?:,f?["'`].*)?\)$/.test(tight);
  const lacksMatcher = /^expect\((?:[^()]|\([^()]*\))*\)(?:\.to[A-Z]\w*)?$/.test(bare);
  const isTuple = /^assert \((?:[^()]|\([^()]*\))*,\s*"+\)$/.test(bare);
  const isCaught = SWALLOWING_CATCH.test(tight);
  return isOfConstants || isOfItself || isTuple || lacksMatcher || isCaught;
}
