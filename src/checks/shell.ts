import { posix } from 'node:path';
import { type ParseEntry, parse } from 'shell-quote';

/** What a command line runs. Paths are relative to the repository's root. */
export type Invocation =
  /** `names` may be globs. `dir` is null when the command may run them in any package of a workspace. */
  | { kind: 'scripts'; names: string[]; dir: string | null }
  | { kind: 'make'; dir: string; file: string | undefined; targets: string[] }
  | { kind: 'file'; path: string; dir: string; byShell: boolean };

const PACKAGE_MANAGER = /^(npm|pnpm|yarn|bun|cli-dist)(@.+)?$/;
const SHELL = /^(sh|bash|dash|zsh|source|\.)$/;
const INTERPRETER = /^(node|tsx|ts-node|python[\d.]*|ruby|perl|php)$/;
/** Words after which the real command is still to come. */
const WRAPPER =
  /^(if|then|elif|else|while|until|do|!|\{|env|cross-env|exec|command|time|timeout|npx|corepack|c8|nyc|uv|poetry|pipenv|run)$/;
const BEFORE_COMMAND = /^(\w+=|-|\d+[smh]?$)/;

const INSTALL = /^(ci|i|install|clean-install|rebuild)$/;
const INSTALL_SCRIPTS = ['install', 'prepublish', 'prepare'];
const TEST = /^(t|tst|cit|it)$/;
const RUN = /^(run|run-script)$/;
const ANY_PACKAGE = /^(-w|-ws|--workspaces?|workspaces?|-r|--recursive|--filter|-F)(=|$)/;
const DIRECTORY_OPTION = /^(--prefix|--cwd|--dir|-C)$/;
const PRELOAD_OPTION = /^(-r|--require|--import|--loader)$/;
/** With these, the files that follow are the runner's input. */
const RUNNER_OPTION = /^(--test|--check|-c|-m|-e|--eval|-p|--print)$/;
const TEST_FILE = /[._](test|spec)\.\w+$|(^|\/)test_[^/]*$/;

/** Reads a shell script without running it. What only a variable or a program names is beyond it. */
export function invocationsIn(script: string, startDir: string): Invocation[] {
  const found: Invocation[] = [];
  let dirs = [startDir];
  for (const words of simpleCommands(script)) {
    const [program, target] = words;
    // A `cd` may hold for the rest of the script or only for a subshell, so both readings are kept.
    if (program === 'cd' && target) dirs = [...new Set([posix.join(dirs[0] ?? startDir, target), startDir])];
    else found.push(...dirs.flatMap((dir) => invocationsOf(words, dir)));
  }
  return found;
}

function simpleCommands(script: string): string[][] {
  const commands: string[][] = [];
  for (const line of script.replaceAll('\\\n', ' ').split('\n')) {
    let words: string[] = [];
    commands.push(words);
    for (const token of tokens(line)) {
      if (typeof token === 'string') words.push(token);
      else if ('pattern' in token) words.push(token.pattern);
      else if ('op' in token && /[<>]/.test(token.op)) words = [];
      else {
        words = [];
        commands.push(words);
      }
    }
  }
  return commands;
}

export function tokens(line: string): ParseEntry[] {
  try {
    return parse(line, (name) => `$${name}`);
  } catch {
    // It is a line of a longer construct, such as a here-document.
    return [];
  }
}

function invocationsOf(words: string[], dir: string): Invocation[] {
  const start = words.findIndex((word) => !WRAPPER.test(word) && !BEFORE_COMMAND.test(word));
  const [program, ...args] = start < 0 ? [] : words.slice(start);
  if (!program) return [];
  const name = posix.basename(program);
  const operands = args.filter((arg) => !arg.startsWith('-'));
  const file = (path: string, byShell: boolean): Invocation[] =>
    TEST_FILE.test(path) ? [] : [{ kind: 'file', path: posix.join(dir, path), dir, byShell }];

  if (PACKAGE_MANAGER.test(name)) return packageManagerRuns(args, dir);
  if (/^(run-s|run-p|npm-run-all)$/.test(name)) return [{ kind: 'scripts', names: operands, dir }];
  if (/^(turbo|lerna|nx)$/.test(name)) return [{ kind: 'scripts', names: operands, dir: null }];
  if (name === 'concurrently') return operands.flatMap((run) => invocationsIn(run.replace(/^npm:/, 'npm run '), dir));
  if (name === 'make') return [makeRuns(args, dir)];
  if (SHELL.test(name)) {
    const [first] = operands.filter((operand) => operand !== 'pipefail');
    if (!first) return [];
    return args.some((arg) => /^-[a-z]*c$/.test(arg)) ? invocationsIn(first, dir) : file(first, true);
  }
  if (INTERPRETER.test(name)) {
    if (args[0] === '--run') return [{ kind: 'scripts', names: operands.slice(0, 1), dir }];
    return interpretedFiles(args).flatMap((path) => file(path, false));
  }
  return program.includes('/') ? file(program, false) : [];
}

function makeRuns(args: string[], dir: string): Invocation {
  const given = (option: string) => args.find((_, index) => args[index - 1] === option);
  const targets = args.filter((arg, index) => !/^-|=|^\d+$/.test(arg) && !/^-[Cf]$/.test(args[index - 1] ?? ''));
  return { kind: 'make', dir: posix.join(dir, given('-C') ?? '.'), file: given('-f'), targets };
}

/** The script and whatever is loaded before it. The words after the script are its own. */
function interpretedFiles(args: string[]): string[] {
  const files: string[] = [];
  let isRunner = false;
  for (const [index, arg] of args.entries()) {
    if (PRELOAD_OPTION.test(args[index - 1] ?? '')) files.push(arg);
    else if (arg.startsWith('-')) isRunner ||= RUNNER_OPTION.test(arg);
    else if (!isRunner) return [...files, arg];
  }
  return files;
}

function packageManagerRuns(allArgs: string[], startDir: string): Invocation[] {
  const args = allArgs.flatMap((arg) => (arg.startsWith('--') ? arg.split('=') : [arg]));
  const isDirectory = (index: number): boolean => DIRECTORY_OPTION.test(args[index - 1] ?? '');
  const dir = posix.join(startDir, args.find((_, index) => isDirectory(index)) ?? '.');
  const end = args.includes('--') ? args.indexOf('--') : args.length;
  const operands = args.slice(0, end).filter((arg, index) => !arg.startsWith('-') && !isDirectory(index));
  const [verb = 'install'] = operands;

  if (/^(exec|dlx|x)$/.test(verb)) return invocationsOf(args.slice(args.indexOf(verb) + 1), dir);
  const install: Invocation[] = INSTALL.test(verb) ? [{ kind: 'scripts', names: INSTALL_SCRIPTS, dir: null }] : [];
  // Options' values cannot be told from a script's name without knowing every option, so each word may be one.
  const names = operands
    .filter((word) => !RUN.test(word))
    .map((word) => (TEST.test(word) ? 'test' : word.replace(/^\/\^(.*)\$\/$/, '$1')));
  return [...install, { kind: 'scripts', names, dir: args.some((arg) => ANY_PACKAGE.test(arg)) ? null : dir }];
}
