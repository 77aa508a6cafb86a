import { blocks, type Problem } from './reading.ts';

type Fields = Partial<Record<'path' | 'line' | 'level' | 'code' | 'message', string>>;

/** Each is anchored, and can match a line in one way only, so that no output makes it slow. */
const ONE_LINE = [
  // tsc, plain and pretty
  /^(?<path>[^\s:]+)\((?<line>\d+),\d+\): (?<level>error|warning) (?<code>\w+): (?<message>.+)/,
  /^(?<path>[^\s:]+):(?<line>\d+):\d+ - (?<level>error|warning) (?<code>\w+): (?<message>.+)/,
  // gcc, clang, mypy, javac
  /^(?<path>[^\s:]+):(?<line>\d+):(?:\d+:)? (?:fatal )?(?<level>error|warning): (?<message>.+)/,
  // go build and go vet
  /^(?:vet: )?(?<path>[^\s:]+\.go):(?<line>\d+):\d+: (?<message>.+)/,
  // ruff's concise format, flake8
  /^(?<path>[^\s:]+):(?<line>\d+):\d+: (?<code>[A-Z]+\d+):? (?<message>.+)/,
];

/** cargo and ruff put the place on the line below. */
const ARROW = /^ *--> (?<path>[^:]+):(?<line>\d+):\d+$/;
const ABOVE_ARROW = /^(?:(?<level>error|warning)(?:\[(?<code>\w+)\])?:|(?<rule>[\w-]+):?) (?:\[\*\] )?(?<message>.+)/;

const ESLINT_ROW = /^ +(?<line>\d+):\d+ +(?<level>error|warning) +(?<message>\S.*)/;
const BIOME_HEAD = /^(?<path>[^\s:]+)(?::(?<line>\d+):\d+)? (?<code>[\w/]+) [ A-Z]*━{3}/;
const BIOME_MESSAGE = /^ {2}([×✖!⚠]) (.+)/;

/** What compilers and linters complained of. */
export function readDiagnostics(lines: string[]): Problem[] {
  return [oneLiners, arrows, eslint, biome].flatMap((read) => read(lines)).map(problemOf);
}

function oneLiners(lines: string[]): Fields[] {
  return lines.flatMap<Fields>((line) => ONE_LINE.find((pattern) => pattern.test(line))?.exec(line)?.groups ?? []);
}

function arrows(lines: string[]): Fields[] {
  return lines.flatMap((line, index) => {
    const place = ARROW.exec(line)?.groups;
    const said = place && ABOVE_ARROW.exec(lines[index - 1] ?? '')?.groups;
    return said && said.rule !== 'note' && said.rule !== 'help'
      ? { ...place, ...said, code: said.code ?? said.rule }
      : [];
  });
}

function eslint(lines: string[]): Fields[] {
  let path = '';
  return lines.flatMap((line) => {
    if (/^\S/.test(line)) path = line;
    const row = ESLINT_ROW.exec(line)?.groups;
    const [message, code] = row?.message?.split(/ {2,}/) ?? [];
    return row ? { ...row, path, message, code } : [];
  });
}

function biome(lines: string[]): Fields[] {
  return blocks(lines, BIOME_HEAD).flatMap(({ head, body }) => {
    const [, mark = '', message] = BIOME_MESSAGE.exec(body[1] ?? '') ?? [];
    return message ? { ...head.groups, message, level: '!⚠'.includes(mark) ? 'warning' : 'error' } : [];
  });
}

function problemOf({ path = '', line = '1', level, code, message = '' }: Fields): Problem {
  return {
    name: [`${path}:`, code, message.replace(/\b(line |col )\d+/g, '$1N')].filter(Boolean).join(' '),
    title: code ?? level ?? 'error',
    message,
    level: level === 'warning' ? 'warning' : 'failure',
    spots: [{ path, line: Number(line) }],
  };
}
