/** How a language hides text from its parser, and how it marks a block. */
export interface Syntax {
  /** Matches comments, in its first group, and strings. No alternative can fail late, so any text is read in one pass. */
  literal: RegExp;
  indents: boolean;
}

const quoted = (mark: string, stop = '\\n'): string =>
  `${mark}[^${mark}\\\\${stop}]*(?:\\\\[^][^${mark}\\\\${stop}]*)*${mark}?`;
const SLASHES = String.raw`(\/\*[^]*?(?:\*\/|$)|\/\/(?!go:build).*)`;
const CHARACTER = String.raw`'(?:\\.|[^'\\\n])'`;
const PATTERN = String.raw`(?<=[(,=:[!&|?] ?|\n[ \t]{0,40})\/(?:\\.|\[(?:\\.|[^\]\\\n]){0,80}\]|[^/\\[\n]){1,300}\/`;
const syntax = (indents: boolean, ...parts: string[]): Syntax => ({ literal: RegExp(parts.join('|'), 'g'), indents });

export const JAVASCRIPT = syntax(false, SLASHES, quoted('"'), quoted("'"), quoted('`', ''), PATTERN);
export const PYTHON = syntax(true, '(#.*)', '"""[^]*?(?:"""|$)', "'''[^]*?(?:'''|$)", quoted('"'), quoted("'"));
export const GO = syntax(false, SLASHES, quoted('"'), '`[^`]*`?', CHARACTER);
export const RUST = syntax(false, SLASHES, 'r#+"[^]*?(?:"#+|$)', quoted('"', ''), CHARACTER);

export function withoutComments(text: string, { literal }: Syntax): string {
  return text.replace(literal, (whole, comment) => (comment ? '' : whole));
}

/** The same length, with each string made of `"` alone. */
export function withoutStrings(code: string, { literal }: Syntax): string {
  return code.replace(literal, (whole) => '"'.repeat(whole.length));
}

/** The lines, with those left empty that begin inside a string, since their indentation means nothing. */
export function layoutOf(code: string, { literal }: Syntax): string[] {
  const marked = code.replace(literal, (whole) => whole.replaceAll('\n', '\n\0'));
  return marked.split(/\r?\n/).map((line) => (line.startsWith('\0') ? '' : line));
}

/** No statement or block is followed further, so that time stays in step with the text. */
const REACH = 20_000;

/** Finds where statements and blocks end, in code without comments or strings. */
export class Outline {
  readonly #code: string;
  readonly #indents: boolean;
  readonly #closers = new Map<number, number>();

  constructor(code: string, { indents }: Syntax) {
    this.#code = code;
    this.#indents = indents;
    const open: number[] = [];
    for (const { 0: bracket, index } of code.matchAll(/[()[\]{}]/g)) {
      if ('([{'.includes(bracket)) open.push(index);
      else this.#closers.set(open.pop() ?? -1, index);
    }
  }

  /** The first of `marks` from here on that is in no bracket, or else the end of the statement. */
  next(from: number, marks = ''): number {
    const code = this.#code;
    let at = from;
    for (; at < Math.min(code.length, from + REACH); at++) {
      const mark = code.charAt(at);
      if (marks.includes(mark) || ';)]}'.includes(mark)) break;
      if (mark === '\n' && code[at - 1] !== '\\' && !/^\s*\./.test(code.slice(at, at + 80))) break;
      at = this.#closers.get(at) ?? at;
    }
    return at;
  }

  /** The `{` that opens the block of what starts here, or else the end of the statement. */
  opener(start: number): number {
    const end = this.next(start, '{');
    // As in Go's `if got := f(); got != want {`.
    const goesOn = this.#code[end] === ';' && /^if [^(]/.test(this.#code.slice(start, start + 4));
    return goesOn ? this.next(end + 1, '{') : end;
  }

  /** The end of what the `if`, `try` or function that starts here governs. */
  blockEnd(start: number): number {
    const code = this.#code;
    if (!this.#indents) {
      const opener = this.opener(start);
      return code[opener] === '{' ? (this.#closers.get(opener) ?? code.length) + 1 : opener;
    }
    const depth = start - code.lastIndexOf('\n', start) - 1;
    const body = this.next(start);
    const rest = code.slice(body, body + REACH);
    const end = rest.search(RegExp(`\\n[ \\t]{0,${depth}}\\S`));
    return body + (end < 0 ? rest.length : end);
  }
}
