import { realpathSync } from 'node:fs';
import { basename, dirname, join, relative, resolve } from 'node:path';
import type { Command, StartCommand } from '../core/commands/command.ts';
import { parseCommand } from '../core/commands/parse.ts';
import { NO_LOCAL_BOARD } from '../core/run/board.ts';
import type { Place } from '../local/place.ts';
import { Refusal } from '../local/refusal.ts';
import { isFile, isFolder } from '../local/shelf.ts';
import { plain } from '../views/plain.ts';
import type { CommentOptions, RunOptions } from './program.ts';

const MAX_TEXT = 30_000;

export interface RunArguments {
  /** Null for the current folder. */
  project: string | null;
  /** With neither, the next plan is meant. The path is absolute. */
  planPath: string | null;
  text: string | null;
}

/** Words are paid for, so whatever may be a slip of the hand is refused. */
export function readRunArguments(words: string[]): RunArguments {
  const [first, project = null, more] = words;
  if (more !== undefined) {
    throw new Refusal(
      'That is more than a plan and a project. Put a request in quotes: `orchestrate run "add a flag"`.',
    );
  }
  if (first === undefined) return { project, planPath: null, text: null };
  if (project === null && isFolder(first)) return { project: first, planPath: null, text: null };
  const planPath = [resolve(first), resolve(project ?? '', first)].find(isFile);
  if (planPath) return { project, planPath, text: null };

  const text = first.trim();
  if (!text) throw new Refusal('The request is empty. Say what you want done, or name a plan file.');
  if (isFolder(first)) throw new Refusal(`${first} is a folder. Name the plan file in it.`);
  if (looksLikePath(text, project ?? '')) {
    throw new Refusal(
      `There is no file ${text}. Check the path. If you meant a request, say it in a few more words, in quotes.`,
    );
  }
  if (text.length > MAX_TEXT) throw new Refusal(`A request holds at most ${MAX_TEXT} characters. Make it a plan file.`);
  return { project, planPath: null, text };
}

/** "my plan.md" does; "update README.md", where there is one, and "fix the typo in docs/a.md" do not. */
function looksLikePath(text: string, project: string): boolean {
  const words = text.split(/\s+/);
  // Some languages are written without spaces.
  if (words.length === 1) return /^[!-~]+$|\.(md|json)$/i.test(text);
  if (!/\.(md|markdown|json|txt)$/i.test(text)) return false;
  if (/^(\.{0,2}|~)\//.test(text) || (text.includes('/') && isFolder(resolve(project, dirname(text))))) return true;
  return words.length === 2 && !namesFile(words[1] ?? '', project);
}

function namesFile(word: string, project: string): boolean {
  return isFile(resolve(project, word));
}

/** The last part is left as it is, since a plan or a seed may be a link. */
export function fromRoot({ root }: Place, path: string): string {
  const folder = isFolder(dirname(path)) ? realpathSync(dirname(path)) : dirname(path);
  return relative(root, join(folder, basename(path))) || '.';
}

/** A seed is named from where the user stands, or else from the project. */
export function seedPathOf(place: Place, given: string): string {
  const here = fromRoot(place, resolve(given));
  return here.startsWith('../') && !given.startsWith('/') && !isFile(given) && !isFolder(given) ? given : here;
}

/** The options, by the parser that reads comments. */
export function startCommandOf({ flow, pattern, budget, yes, project }: RunOptions): StartCommand {
  if (project !== undefined) throw new Refusal(NO_LOCAL_BOARD);
  const roles = flow?.includes(',') ? flow.replace(/\s/g, '') : null;
  const command = understood(
    [roles ? `custom ${roles}` : 'start', ...optionWords({ pattern, budget, yes })],
    ['start'],
  );
  if (command.name !== 'start') throw new Error('The options were not read as a start.');
  return { ...command, plan: null, text: '', flow: roles ? 'custom' : (flow?.toLowerCase() ?? null) };
}

/** Options as a comment has them. */
export function optionWords(options: CommentOptions): string[] {
  return Object.entries(options).flatMap(([key, value]: [string, string | boolean | undefined]) => {
    const name = `--${key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
    if (typeof value !== 'string') return value ? name : [];
    return `${name}=${quoted(name, value.trim().replace(/\s+/g, ' '))}`;
  });
}

function quoted(name: string, value: string): string {
  if (/^[^\s"'`“”‘’]*$/.test(value)) return value;
  if (!/["”]/.test(value)) return `"${value}"`;
  if (!value.includes("'")) return `'${value}'`;
  throw new Refusal(`\`${name}\` cannot hold both single and double quotes. Keep to one kind.`);
}

export function understood(words: string[], flows: string[] = []): Command {
  const command = parseCommand(words.join(' '), flows);
  if (command.name === 'mistake') throw new Refusal(plain(command.message));
  return command;
}
