import { posix } from 'node:path';
import { tokens } from './shell.ts';

const IDLE = /^(true|:|echo|printf|cd|pwd|sleep|set|export|date|exit)$/;
const FORGIVING = /^--(pass-?with-?no-?tests(=true)?|if-present|exit-zero|version|help)$/i;
const SHELL = /^(ba|da|z)?sh$/;
const EVALUATES = /^(-[cep]|--eval|--print)$/;
const IDLE_CODE = /^\s*(|\d+|true|pass|(console\.log|print)\([^()]*\)|(process\.|sys\.)?exit\(0?\));?\s*$/;

/**
 * Whether a command would succeed whatever the work is like. `stopsEarly` is for a shell that ends at the first
 * failure, also within a pipe, as a check's own does. A package's script has none such.
 */
export function cannotFail(command: string, stopsEarly: boolean): boolean {
  const isStrict = stopsEarly || /\bset -\w*e/.test(command);
  let earlier = false;
  let list = false;
  let joiner = ';';
  let words: string[] = [];
  const lines = command.replaceAll('\\\n', ' ').split('\n');
  for (const token of lines.flatMap((line) => tokens(line).concat({ op: ';' }))) {
    if (typeof token === 'string') words.push(token);
    else if ('pattern' in token) words.push(token.pattern);
    else if ('op' in token && /^(&&|\|\|?|;|&)$/.test(token.op) && words.length > 0) {
      const fails = mayFail(words);
      if (joiner === '||') list &&= fails;
      else if (joiner === '&&' || (joiner === '|' && isStrict)) list ||= fails;
      else {
        // `exit $status` hands on what came before.
        const handsOn = words[0] === 'exit' && fails;
        earlier ||= (isStrict || handsOn) && joiner === ';' && list;
        list = fails;
      }
      [joiner, words] = [token.op, []];
    }
  }
  return !earlier && (!list || joiner === '&');
}

function mayFail(words: string[]): boolean {
  const [program = ':', ...args] = words.filter((word) => !/^\w+=/.test(word));
  const name = posix.basename(program);
  if (args.some((arg) => FORGIVING.test(arg))) return false;
  if (name === 'exit') return args[0] !== '0';
  const code = args.find((_, index) => EVALUATES.test(args[index - 1] ?? ''));
  if (code !== undefined && SHELL.test(name)) return !cannotFail(code, args.includes('-e'));
  if (code !== undefined && /^(node|python[\d.]*)$/.test(name)) return !IDLE_CODE.test(code);
  return !IDLE.test(name);
}
