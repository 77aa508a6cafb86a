import { parseArgs } from 'node:util';
import { DEFAULT_FLOW, MAX_FLOW_ROLES } from './flows.ts';
import { parseMarkdown, span, withoutHiddenText } from './markdown.ts';
import { nearest } from './nearest.ts';
import { PATTERNS, type Pattern } from './plan.ts';

export const START_LABEL_PREFIX = 'orchestrate:';
export const MAX_BUDGET_USD = 10_000;
const MAX_TEXT = 10_000;

export interface StartCommand {
  name: 'start';
  /** Null for the config's own choice. */
  flow: string | null;
  /** The roles of `custom`. */
  roles: string[] | null;
  /** Null for `auto`. */
  pattern: Pattern | null;
  /** A plan file's path; or `next`, for the first unfinished plan in `.claude/plans/`. */
  plan: { path: string } | 'next' | null;
  yes: boolean;
  text: string;
  budgetUsd: number | null;
  base: string | null;
  project: string | null;
  loop: LoopRequest | null;
}

/** Null leaves a choice to the config. */
export interface LoopRequest {
  maxIterations: number | null;
  promise: string | null;
  taskFile: string | null;
  checksTasks: boolean;
  checksGithub: boolean;
}

export type Command =
  | StartCommand
  /** `text` may open with a task's id; only the run knows. */
  | { name: 'retry' | 'skip' | 'approve' | 'answer' | 'replan'; text: string }
  | { name: 'continue'; budgetUsd: number | null; yes: boolean }
  | { name: 'status' | 'help' | 'pause' | 'cancel' }
  | { name: 'mistake'; message: string };

const ALL_PATTERNS = [...PATTERNS, 'auto'];
export const RESERVED_WORDS = [
  'status',
  'retry',
  'skip',
  'approve',
  'answer',
  'replan',
  'continue',
  'pause',
  'cancel',
  'help',
  'custom',
  ...ALL_PATTERNS,
];

export const PLAIN_START: StartCommand = {
  name: 'start',
  flow: null,
  roles: null,
  pattern: null,
  plan: null,
  yes: false,
  text: '',
  budgetUsd: null,
  base: null,
  project: null,
  loop: null,
};

/** The first command of a comment. Quotes, lists and code are talk about commands, not commands. */
export function findCommand(comment: string, flows: readonly string[]): Command | null {
  const body = withoutHiddenText(comment.replaceAll('\r\n', '\n'));
  for (const block of parseMarkdown(body).children) {
    if (block.type !== 'paragraph') continue;
    for (const inline of block.children) {
      if (inline.type !== 'text') continue;
      const { start, end } = span(inline);
      const line = /^[ \t]*\/orchestrate(?=\s|$)/gim;
      line.lastIndex = start === span(block).start ? body.lastIndexOf('\n', start) + 1 : start;
      const found = line.exec(body);
      if (!found) return null;
      if (found.index < end) return parseCommand(body.slice(line.lastIndex), flows);
    }
  }
  return null;
}

/** With `flows` null, any name may be one. */
export function labelCommand(label: string, flows: readonly string[] | null): Command {
  const flow = label.slice(START_LABEL_PREFIX.length).trim().toLowerCase();
  if (!flows || flows.includes(flow)) return { ...PLAIN_START, flow };
  const labels = flows.map((known) => `\`${START_LABEL_PREFIX}${known}\``).join(', ');
  return mistake(`That label names no flow, so nothing started. Use one of ${labels}.`);
}

/** Reads what follows `/orchestrate`. */
export function parseCommand(input: string, flows: readonly string[]): Command {
  const text = input.trim();
  if (text.length > MAX_TEXT) return mistake(`A command holds at most ${MAX_TEXT} characters. Shorten it.`);
  const [first = ''] = text.split(/\s/, 1);
  const verb = first.toLowerCase().replace(/[.,:!?]+$/, '');
  const rest = text.slice(first.length).trim();
  switch (verb) {
    case '':
    case '--help':
      return { name: 'help' };
    case 'status':
    case 'help':
      return { name: verb };
    case 'pause':
    case 'cancel':
      if (!/^(T|#)\d/i.test(rest)) return { name: verb };
      return mistake(
        `\`${verb}\` acts on the whole run, so nothing was done. To drop one task, type \`/orchestrate skip <task>\`.`,
      );
    case 'retry':
    case 'skip':
    case 'approve':
    case 'answer':
    case 'replan':
      return { name: verb, text: rest };
    case 'continue':
      return parseContinue(rest);
    case 'custom':
      return parseCustom(rest);
  }
  if (flows.includes(verb)) return parseStart(rest, { flow: verb });
  if (ALL_PATTERNS.includes(verb)) {
    const start = parseStart(rest, { pattern: patternNamed(verb) });
    return start.name === 'start' && !start.text ? { ...start, plan: start.plan ?? 'next' } : start;
  }
  if (/^(--|[—–])/.test(verb)) return parseStart(text, {});
  const near = nearest(verb, [...RESERVED_WORDS, ...flows]);
  // Any sentence starts a run and spends money, so a lone word or a near miss is never taken for one.
  if (near.slip || !/^[ \t]+\S/.test(text.slice(first.length))) {
    return mistake(
      `That is not a command. Did you mean \`/orchestrate ${near.word}\`? ` +
        `To start a run with words of your own, type \`/orchestrate ${DEFAULT_FLOW} <text>\`.`,
    );
  }
  return parseStart(text, {});
}

function parseContinue(input: string): Command {
  const options = readOptions(input);
  if ('message' in options) return options;
  if (options.budgetUsd === null && /^(budget\b|\$?\d)/i.test(options.text)) {
    return mistake('To change the budget, type `/orchestrate continue --budget 20`, with the new total in dollars.');
  }
  return { name: 'continue', budgetUsd: options.budgetUsd, yes: options.yes };
}

function parseCustom(input: string): Command {
  const [whole = '', quoted, bare] =
    /^["'`“‘]([^"'`”’\n]*)["'`”’]|^([\w:.-]+(?:[ \t]*,[ \t]*[\w:.-]+)*)/.exec(input) ?? [];
  const roles = (quoted ?? bare ?? '')
    .toLowerCase()
    .split(/[,\s]+/)
    .filter(Boolean);
  if (roles.length === 0 || roles.length > MAX_FLOW_ROLES) {
    return mistake(`Name 1 to ${MAX_FLOW_ROLES} roles, as in \`/orchestrate custom "worker,code-reviewer"\`.`);
  }
  return parseStart(input.slice(whole.length).trim(), { flow: 'custom', roles });
}

function parseStart(input: string, named: Partial<StartCommand>): Command {
  const options = readOptions(input);
  if ('message' in options) return options;
  return { ...PLAIN_START, ...named, ...options, pattern: options.pattern ?? named.pattern ?? null };
}

function patternNamed(word: string): Pattern | null {
  return PATTERNS.find((pattern) => pattern === word) ?? null;
}

const OPTIONS = {
  budget: { type: 'string' },
  base: { type: 'string' },
  pattern: { type: 'string' },
  plan: { type: 'string' },
  yes: { type: 'boolean' },
} as const;

/** Takes our options from the first line. Other dashes belong to the sentence: "add a --verbose flag". */
function readOptions(input: string): Omit<StartCommand, 'name' | 'flow' | 'roles'> | Mistake {
  const [line = '', ...later] = input.split('\n');
  const words = line.match(/(?<=--plan[= ]\s*)["“][^"”]*["”]|\S+/gi) ?? [];
  // Phones turn two hyphens into a dash.
  const args = words.map((word) => word.replace(/^(--|[—–])([a-z]+)/i, (_, __, name) => `--${name.toLowerCase()}`));
  const { tokens } = parseArgs({
    args: args.map((word) => (word === '--' ? '' : word)),
    options: OPTIONS,
    strict: false,
    tokens: true,
  });
  const values = new Map<string, string>();
  const taken = new Set<number>();
  for (const token of tokens) {
    if (token.kind !== 'option' || !token.rawName.startsWith('--')) continue;
    const near = nearest(token.name, Object.keys(OPTIONS));
    if (!near.slip) continue;
    if (near.word !== token.name) return mistake(`There is no such option. Did you mean \`--${near.word}\`?`);
    if (token.name === 'yes' && !token.inlineValue) {
      values.set(token.name, '');
      taken.add(token.index);
      continue;
    }
    if (!token.value || token.name === 'yes')
      return mistake(`\`--${near.word}\` ${token.value ? 'takes no value' : 'needs a value after it'}.`);
    values.set(token.name, token.value.replace(/^["'`“‘]|["'`”’]$/g, ''));
    taken.add(token.index).add(token.inlineValue ? token.index : token.index + 1);
  }
  const budget = values.get('budget')?.replace(/^\$/, '');
  const budgetUsd = budget === undefined ? null : Number(budget);
  if (budgetUsd !== null && !(/^[\d.]+$/.test(budget ?? '') && budgetUsd > 0 && budgetUsd <= MAX_BUDGET_USD)) {
    return mistake(`\`--budget\` takes US dollars, above 0 and up to ${MAX_BUDGET_USD}, as in \`--budget 12.50\`.`);
  }
  const pattern = values.get('pattern')?.toLowerCase() ?? 'auto';
  if (!ALL_PATTERNS.includes(pattern)) return mistake(`\`--pattern\` takes one of ${ALL_PATTERNS.join(', ')}.`);
  const text = [words.filter((_, index) => !taken.has(index)).join(' '), ...later].join('\n').trim();
  const path = values.get('plan')?.replace(/^\.?\//, '');
  return {
    text,
    budgetUsd,
    plan: path ? { path } : null,
    yes: values.has('yes'),
    pattern: patternNamed(pattern),
    base: values.get('base') ?? null,
  };
}

type Mistake = Extract<Command, { name: 'mistake' }>;

function mistake(message: string): Mistake {
  return { name: 'mistake', message };
}
