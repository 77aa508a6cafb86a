import { DEFAULT_FLOW } from '../config/flows.ts';
import type { Agent } from '../job/team.ts';
import { withoutMailTail } from '../text/mail.ts';
import { parseMarkdown, span, withoutHiddenText } from '../text/markdown.ts';
import { nearest } from '../text/nearest.ts';
import { ALL_PATTERNS, type Command, PLAIN_START, RESERVED_WORDS, START_LABEL_PREFIX } from './command.ts';
import { COMMENT_OPTIONS, mistake, readOptions } from './options.ts';
import { parseContinue, parseCustom, parseLoop, parseStart, patternNamed } from './parse-start.ts';

const MAX_TEXT = 10_000;
const OWN_WORDS = `To start a run with words of your own, type \`/orchestrate ${DEFAULT_FLOW} <text>\`.`;

/** The first command of a comment. Quotes, lists and code are talk about commands, not commands. */
export function findCommand(comment: string, flows: readonly string[]): Command | null {
  const body = withoutHiddenText(withoutMailTail(comment));
  let openQuotes = 0;
  for (const block of parseMarkdown(body).children) {
    // Text that is too intricate to parse may still open with a command.
    const unparsed = block.type === 'html' && /^\/orchestrate(\s[\s\S]*)/i.exec(block.value)?.[1];
    if (unparsed) return parseCommand(unparsed, flows);
    if (block.type === 'html') openQuotes = Math.max(0, openQuotes + quotesOpenedBy(block.value));
    // A line of dashes below a command makes it a heading.
    if (openQuotes > 0 || (block.type !== 'paragraph' && block.type !== 'heading')) continue;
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

function quotesOpenedBy(html: string): number {
  return html.split(/<blockquote\b/i).length - html.split(/<\/blockquote\b/i).length;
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
