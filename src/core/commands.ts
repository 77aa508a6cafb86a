import { PROJECT_FIX, PROJECT_REFERENCE } from './board.ts';
import { type Mistake, mistake, type Options, readOptions } from './command-options.ts';
import { DEFAULT_FLOW, MAX_FLOW_ROLES } from './flows.ts';
import { parseMarkdown, span, withoutHiddenText } from './markdown.ts';
import { nearest } from './nearest.ts';
import { PATTERNS, type Pattern } from './plan.ts';
import type { StatusView } from './run.ts';
import type { Agent } from './team.ts';

export const START_LABEL_PREFIX = 'orchestrate:';
export const MAX_BUDGET_USD = 10_000;
export const MAX_MINUTES = 100_000;
const MAX_TEXT = 10_000;
const OWN_WORDS = `To start a run with words of your own, type \`/orchestrate ${DEFAULT_FLOW} <text>\`.`;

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
  minutes: number | null;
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

export type LessonsCommand = { name: 'lessons' } | { name: 'forget'; number: number };

export type Command =
  | StartCommand
  | LessonsCommand
  /** `text` may open with a task's id; only the run knows. */
  | { name: 'retry' | 'skip' | 'approve' | 'answer' | 'replan' | 'assign' | 'waive'; text: string }
  | { name: 'continue'; budgetUsd: number | null; minutes: number | null; yes: boolean; project: string | null }
  | { name: 'register'; agentName: string; agent: Agent }
  | { name: 'status'; view: StatusView }
  | { name: 'help' | 'report' | 'pause' | 'cancel' }
  | Mistake;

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
  'report',
  'assign',
  'waive',
  'register',
  'lessons',
  'forget',
  'loop',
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
  minutes: null,
  base: null,
  project: null,
  loop: null,
};

/** The first command of a comment. Quotes, lists and code are talk about commands, not commands. */
export function findCommand(comment: string, flows: readonly string[]): Command | null {
  const body = withoutHiddenText(comment.replace(/\r\n?/g, '\n'));
  for (const block of parseMarkdown(body).children) {
    // Text that is too intricate to parse may still open with a command.
    const unparsed = block.type === 'html' && /^\/orchestrate(\s[\s\S]*)/i.exec(block.value)?.[1];
    if (unparsed) return parseCommand(unparsed, flows);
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
  const verb = first.toLowerCase().replace(/[.,:!?]{1,9}$/, '');
  const rest = text.slice(first.length).trim();
  switch (verb) {
    case '':
    case '--help':
      return { name: 'help' };
    case 'help':
      return { name: verb };
    case 'status':
      return parseStatus(rest);
    case 'report':
    case 'lessons':
      return /^[ \t]+\S/.test(text.slice(first.length))
        ? mistake(`\`${verb}\` takes no words. ${OWN_WORDS}`)
        : { name: verb };
    case 'forget': {
      const number = /^#?(\d{1,6})\.?[ \t]*(\n|$)/.exec(rest)?.[1];
      if (number) return { name: verb, number: Number(number) };
      return mistake(`\`forget\` takes one number, of those that \`/orchestrate lessons\` lists. ${OWN_WORDS}`);
    }
    case 'register':
      return parseRegister(rest);
    case 'loop':
      return parseLoop(rest);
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
    case 'assign':
    case 'waive':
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
    return mistake(`That is not a command. Did you mean \`/orchestrate ${near.word}\`? ${OWN_WORDS}`);
  }
  return parseStart(text, {});
}

function parseContinue(input: string): Command {
  const options = readStartOptions(input);
  if ('message' in options) return options;
  if (options.budgetUsd === null && /^(budget\b|\$?\d)/i.test(options.text)) {
    return mistake('To change the budget, type `/orchestrate continue --budget 20`, with the new total in dollars.');
  }
  return {
    name: 'continue',
    budgetUsd: options.budgetUsd,
    minutes: options.minutes,
    yes: options.yes,
    project: options.project,
  };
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
  const options = readStartOptions(input);
  if ('message' in options) return options;
  return { ...PLAIN_START, ...named, ...options, pattern: options.pattern ?? named.pattern ?? null };
}

function patternNamed(word: string): Pattern | null {
  return PATTERNS.find((pattern) => pattern === word) ?? null;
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

type StartOptions = Omit<StartCommand, 'name' | 'flow' | 'roles' | 'loop'>;

function readStartOptions(input: string): StartOptions | Mistake {
  const options = readOptions(input, ...COMMENT_OPTIONS.start);
  return 'message' in options ? options : startOptionsOf(options);
}

function startOptionsOf({ values, text }: Options): StartOptions | Mistake {
  const budget = values.get('budget')?.replace(/^\$/, '');
  const budgetUsd = budget === undefined ? null : Number(budget);
  if (budgetUsd !== null && !(/^[\d.]+$/.test(budget ?? '') && budgetUsd > 0 && budgetUsd <= MAX_BUDGET_USD)) {
    return mistake(`\`--budget\` takes US dollars, above 0 and up to ${MAX_BUDGET_USD}, as in \`--budget 12.50\`.`);
  }
  const minutes = values.has('minutes') ? Number(values.get('minutes')) : null;
  if (minutes !== null && !(Number.isInteger(minutes) && minutes > 0 && minutes <= MAX_MINUTES))
    return mistake(`\`--minutes\` takes a whole number from 1 to ${MAX_MINUTES}.`);
  const pattern = values.get('pattern')?.toLowerCase() ?? 'auto';
  if (!ALL_PATTERNS.includes(pattern)) return mistake(`\`--pattern\` takes one of ${ALL_PATTERNS.join(', ')}.`);
  const project = values.get('project') ?? values.get('github-project') ?? null;
  if (project !== null && !PROJECT_REFERENCE.test(project)) return mistake(`That names no board. ${PROJECT_FIX}`);
  const path = pathIn(values.get('plan'));
  return {
    text,
    budgetUsd,
    minutes,
    project,
    plan: path ? { path } : null,
    yes: values.has('yes'),
    pattern: patternNamed(pattern),
    base: values.get('base') ?? null,
  };
}

function pathIn(value: string | undefined): string | null {
  return value?.replace(/^\.?\//, '') || null;
}

function parseLoop(input: string): Command {
  const options = readOptions(input, ...COMMENT_OPTIONS.loop);
  if ('message' in options) return options;
  const start = startOptionsOf(options);
  if ('message' in start) return start;
  if (start.plan) return mistake('A loop takes its file as `--task-file PATH`.');
  const { values } = options;
  const most = values.get('max-iterations');
  if (most !== undefined && !/^[1-9]\d{0,3}$/.test(most))
    return mistake('`--max-iterations` takes a whole number from 1 to 9999.');
  const [checksTasks, checksGithub] = ['check-tasks', 'check-github'].map((name) =>
    BOOLEANS.get(values.get(name)?.toLowerCase() ?? 'true'),
  );
  if (checksTasks === undefined || checksGithub === undefined)
    return mistake('`--check-tasks` and `--check-github` take `true` or `false`.');
  const loop = {
    maxIterations: most === undefined ? null : Number(most),
    promise: values.get('completion-promise')?.trim() || null,
    taskFile: pathIn(values.get('task-file')),
    checksTasks,
    checksGithub,
  };
  return { ...PLAIN_START, ...start, flow: values.get('flow')?.toLowerCase() ?? null, loop };
}

const BOOLEANS = new Map(Object.entries({ true: true, yes: true, false: false, no: false }));

function parseStatus(input: string): Command {
  const options = readOptions(input, ...COMMENT_OPTIONS.status);
  if ('message' in options) return options;
  const { values } = options;
  const [only = null, other] = (['agents', 'modules'] as const).filter((part) => values.has(`${part}-only`));
  if (other) return mistake('Give `--agents-only` or `--modules-only`, not both.');
  const agent = values.get('agent')?.replace(/^@/, '') ?? null;
  return { name: 'status', view: { verbose: values.has('verbose'), only, agent } };
}

function parseRegister(input: string): Command {
  const options = readOptions(input.split('\n', 1)[0] ?? '', ...COMMENT_OPTIONS.register);
  if ('message' in options) return options;
  const { values, text: agentName } = options;
  const engine = values.get('engine')?.toLowerCase();
  const model = values.get('model') ?? null;
  if (!engine || !/^[A-Za-z][\w.-]{0,49}$/.test(agentName))
    return mistake(
      `To add an agent, type \`/orchestrate register <name> --engine anthropic [--model M]\`. ${OWN_WORDS}`,
    );
  const registered = (agent: Agent): Command => ({ name: 'register', agentName, agent });
  if (engine === 'anthropic') return registered({ engine, model, provider: 'anthropic' });
  if (engine === 'claude-code') return registered({ engine, model, version: null });
  if (engine === 'codex')
    return model ? registered({ engine, model, version: null }) : mistake('The engine `codex` needs `--model`.');
  return mistake(
    '`--engine` takes anthropic, claude-code or codex. A `command` agent is added under `agents:` in the config.',
  );
}
