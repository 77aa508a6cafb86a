import { MAX_FLOW_ROLES } from '../config/flows.ts';
import { PATTERNS, type Pattern } from '../job/plan.ts';
import { PROJECT_FIX, PROJECT_REFERENCE } from '../run/board.ts';
import { ALL_PATTERNS, type Command, MAX_BUDGET_USD, MAX_MINUTES, PLAIN_START, type StartCommand } from './command.ts';
import { COMMENT_OPTIONS, type Mistake, mistake, type Options, readOptions } from './options.ts';

export function parseContinue(input: string): Command {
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

export function parseCustom(input: string): Command {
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

export function parseStart(input: string, named: Partial<StartCommand>): Command {
  const options = readStartOptions(input);
  if ('message' in options) return options;
  return { ...PLAIN_START, ...named, ...options, pattern: options.pattern ?? named.pattern ?? null };
}

export function patternNamed(word: string): Pattern | null {
  return PATTERNS.find((pattern) => pattern === word) ?? null;
}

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

export function parseLoop(input: string): Command {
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
