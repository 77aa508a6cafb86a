import { parseArgs } from 'node:util';
import { nearest } from '../text/nearest.ts';

export interface Mistake {
  name: 'mistake';
  message: string;
}

export function mistake(message: string): Mistake {
  return { name: 'mistake', message };
}

const START_OPTIONS = ['budget', 'minutes', 'base', 'pattern', 'plan', 'project'];
const LOOP_OPTIONS = [
  'max-iterations',
  'completion-promise',
  'task-file',
  'github-project',
  'check-tasks',
  'check-github',
];

/** Those that take a value, and then the flags. */
export const COMMENT_OPTIONS = {
  start: [START_OPTIONS, ['yes']],
  loop: [[...START_OPTIONS, ...LOOP_OPTIONS, 'flow'], ['yes']],
  status: [['agent'], ['verbose', 'agents-only', 'modules-only']],
  register: [['engine', 'model'], []],
} as const;

export interface Options {
  /** A flag has the empty string. */
  values: Map<string, string>;
  /** The words that are left. */
  text: string;
}

/** A word; or, as an option's value, anything in quotes. */
const WORD = /(?:(?:--|[—–])[\w-]+=|(?=["“'‘])(?<=(?:--|[—–])[\w-]+\s+))(?:["“][^"”]*["”]|'[^']*'|‘.*?’(?=\s|$))|\S+/g;

/** Takes our options from the first line. Other dashes belong to the sentence: "add a --verbose flag". */
export function readOptions(input: string, valued: readonly string[], flags: readonly string[]): Options | Mistake {
  const [line = '', ...later] = input.split('\n');
  const words = line.match(WORD) ?? [];
  // Phones turn two hyphens into a dash.
  const args = words.map((word) =>
    word.replace(/^(--|[—–])([a-z][a-z-]*)/i, (_, __, name) => `--${name.toLowerCase()}`),
  );
  const { tokens } = parseArgs({
    args: args.map((word) => (word === '--' ? '' : word)),
    options: Object.fromEntries(valued.map((name) => [name, { type: 'string' as const }])),
    strict: false,
    tokens: true,
  });
  const values = new Map<string, string>();
  const taken = new Set<number>();
  for (const token of tokens) {
    if (token.kind !== 'option' || !token.rawName.startsWith('--')) continue;
    const near = nearest(token.name, [...valued, ...flags]);
    if (!near.slip) continue;
    if (near.word !== token.name) return mistake(`There is no such option. Did you mean \`--${near.word}\`?`);
    const isFlag = flags.includes(token.name);
    const takesNextOption = !token.inlineValue && /^--[a-z]/.test(token.value ?? '');
    if (isFlag ? token.inlineValue : !token.value || takesNextOption)
      return mistake(`\`--${near.word}\` ${isFlag ? 'takes no value' : 'needs a value after it'}.`);
    if (/^["'“‘]/.test(token.value ?? '') && !/.["'”’]$/.test(token.value ?? ''))
      return mistake(`The value of \`--${near.word}\` lacks its closing quote.`);
    values.set(token.name, token.value?.replace(/^["'`“‘]|["'`”’]$/g, '') ?? '');
    taken.add(token.index).add(isFlag || token.inlineValue ? token.index : token.index + 1);
  }
  return { values, text: [words.filter((_, index) => !taken.has(index)).join(' '), ...later].join('\n').trim() };
}
