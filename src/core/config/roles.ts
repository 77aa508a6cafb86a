import * as z from 'zod';
import architect from '../../roles/architect.md';
import codeReviewer from '../../roles/code-reviewer.md';
import debuggerRole from '../../roles/debugger.md';
import documenter from '../../roles/documenter.md';
import planner from '../../roles/planner.md';
import securityReviewer from '../../roles/security-reviewer.md';
import tddGuide from '../../roles/tdd-guide.md';
import testRunner from '../../roles/test-runner.md';
import testWriter from '../../roles/test-writer.md';
import worker from '../../roles/worker.md';
import { EFFORTS, type Role, TOOLS, writes } from '../job/team.ts';
import { nearest } from '../text/nearest.ts';
import { CLAUDE_AGENTS_FOLDER, ROLES_FOLDER } from './paths.ts';
import { readYaml } from './yaml-file.ts';

/** Names a Claude Code agent even where a role of that name exists. */
const CLAUDE_PREFIX = 'claude:';
const MAX_ROLE_CHARACTERS = 50_000;

/** A markdown file in one of the two folders. `text` is null if it is not text. */
export interface RoleFile {
  path: string;
  text: string | null;
}

const MODEL_ALIASES: ReadonlyMap<string, string | null> = new Map([
  ['inherit', null],
  ['sonnet', 'claude-sonnet-5-6'],
  ['opus', 'claude-opus-5-6'],
  ['fable', 'claude-fable-5-2'],
  ['haiku', 'claude-haiku-5-5'],
]);

const lowerCase = (value: unknown): unknown => (typeof value === 'string' ? value.trim().toLowerCase() : value);
const words = (value: unknown): unknown => (typeof value === 'string' ? value.split(',') : value);
const toolsFix = `List some of ${TOOLS.join(', ')}.`;

const ownSchema = z.strictObject({
  name: z.string().optional(),
  description: z.string().optional(),
  tools: z.preprocess(words, z.array(z.preprocess(lowerCase, z.enum(TOOLS, toolsFix)), toolsFix)).optional(),
  model: z.string("Write a model's id, or `inherit`.").optional(),
  effort: z.preprocess(lowerCase, z.enum(EFFORTS, `Write one of ${EFFORTS.join(', ')}.`)).optional(),
});

const claudeTools = z.preprocess(words, z.array(z.string().trim(), 'List tool names, with commas between them.'));
const claudeSchema = ownSchema.extend({ tools: claudeTools.nullish(), disallowedTools: claudeTools.nullish() });

type Defaults = Omit<Role, 'name' | 'prompt'>;

/** `defaults` are those of the built-in role that the file replaces. */
function parseRole(name: string, file: RoleFile, defaults?: Defaults): Role | { problem: string } {
  const { path, text } = file;
  if (text === null || text.length > MAX_ROLE_CHARACTERS) {
    return { problem: `\`${path}\` must be UTF-8 text of at most ${MAX_ROLE_CHARACTERS} characters.` };
  }
  const { frontMatter, prompt } = split(text);
  const stray = frontMatter ? null : /^---[ \t]*\r?\n(tools|model|effort):/im.exec(text);
  if (stray) {
    return {
      problem: `\`${path}\`, line ${text.slice(0, stray.index).split('\n').length}: front matter has to open the file. Move it to the top.`,
    };
  }
  if (!prompt) return { problem: `\`${path}\` has no prompt. Write it below the front matter.` };
  const read = path.startsWith(CLAUDE_AGENTS_FOLDER)
    ? readClaude(frontMatter, path)
    : readYaml(frontMatter, path, ownSchema);
  if ('problem' in read) return read;
  const { tools = defaults?.tools, model = 'inherit', effort = defaults?.effort ?? 'medium' } = read.value;
  if (!tools) {
    const example = '`tools: [read, shell]` for a judge, or `tools: [read, edit, shell]` for a writer';
    return {
      problem: `\`${path}\`, line 1: open the file with front matter between \`---\` lines that says ${example}.`,
    };
  }
  if (defaults && writes(defaults) !== writes({ tools })) {
    const fix = writes(defaults) ? 'writes code, so it needs `edit`' : 'changes no code, so it cannot have `edit`';
    return { problem: read.faultAt(['tools'], `the ${name} ${fix}. For another kind of role, choose another name.`) };
  }
  const alias = MODEL_ALIASES.get(model.toLowerCase());
  return { name, prompt, tools, model: alias === undefined ? model : alias, effort };
}

/** The front matter keeps its place, so that its line numbers are the file's. */
function split(text: string): { frontMatter: string; prompt: string } {
  const clean = text.replace(/^\uFEFF/, '').replaceAll('\r\n', '\n');
  const [whole = '', before = '', inside = ''] = /^(\s*)---[ \t]*(\n[\s\S]*?)??\n---[ \t]*(?:\n|$)/.exec(clean) ?? [];
  return { frontMatter: before.replace(/[^\n]/g, '') + inside, prompt: clean.slice(whole.length).trim() };
}

/** Claude Code accepts descriptions that are not valid YAML, so only the entries that matter here are parsed. */
function claudeEntries(frontMatter: string): string {
  let wanted = false;
  const keep = (line: string): string => {
    if (/^[^\s-]/.test(line)) wanted = /^(name|tools|disallowedTools|model|effort):/i.test(line);
    return wanted ? line : '';
  };
  return frontMatter.split('\n').map(keep).join('\n');
}

function readClaude(frontMatter: string, path: string): ReturnType<typeof readYaml<z.infer<typeof ownSchema>>> {
  const read = readYaml(claudeEntries(frontMatter), path, claudeSchema);
  if ('problem' in read) return read;
  const { tools: allowed, disallowedTools: denied } = read.value;
  const may = (pattern: RegExp): boolean =>
    (!allowed || allowed.some((tool) => tool === '*' || pattern.test(tool))) &&
    !denied?.some((tool) => pattern.test(tool));
  const rights = {
    read: true,
    edit: may(/^(Edit|MultiEdit|Write)\b/i),
    shell: may(/^Bash\b/i),
    symbols: true,
    mcp: may(/^mcp__/i),
  };
  return { ...read, value: { ...read.value, tools: TOOLS.filter((tool) => rights[tool]) } };
}

const BUILT_IN_FILES = {
  planner,
  architect,
  worker,
  'tdd-guide': tddGuide,
  'test-writer': testWriter,
  'test-runner': testRunner,
  debugger: debuggerRole,
  'code-reviewer': codeReviewer,
  'security-reviewer': securityReviewer,
  documenter,
};

let builtIn: Readonly<Record<string, Role>> | undefined;

/** Parsed when first wanted, which most passes of a controller never do. */
export function builtInRoles(): Readonly<Record<string, Role>> {
  builtIn ??= Object.fromEntries(
    Object.entries(BUILT_IN_FILES).map(([name, text]) => {
      const role = parseRole(name, { path: `${name}.md`, text });
      if ('problem' in role) throw new Error(role.problem);
      return [name, role];
    }),
  );
  return builtIn;
}

/** The roles that a repository can name: its own, then the built-in ones, then its Claude Code agents. */
export class RoleBook {
  readonly #files = new Map<string, RoleFile>();

  constructor(files: readonly RoleFile[]) {
    for (const file of files) {
      const stem = /([^/]+)\.md$/i.exec(file.path)?.[1]?.toLowerCase();
      if (!stem || stem === 'readme') continue;
      if (file.path.startsWith(ROLES_FOLDER)) {
        this.#files.set(stem, file);
        continue;
      }
      const name = /^name:\s*["']?([\w.-]+)/im.exec(split(file.text ?? '').frontMatter)?.[1]?.toLowerCase() ?? stem;
      this.#files.set(`${CLAUDE_PREFIX}${name}`, file);
      if (!Object.hasOwn(BUILT_IN_FILES, name) && !this.#files.has(name)) this.#files.set(name, file);
    }
  }

  /** Where the role is written, if in the repository. */
  pathOf(name: string): string | undefined {
    return this.#files.get(name)?.path;
  }

  /** Says what is wrong with a name. A file is parsed only when its role is used. */
  unknown(name: string): string | null {
    if (this.#files.has(name) || Object.hasOwn(BUILT_IN_FILES, name)) return null;
    const own = [...this.#files.keys()].filter((one) => !one.startsWith(CLAUDE_PREFIX));
    const known = [...new Set([...Object.keys(BUILT_IN_FILES), ...own])];
    const near = nearest(name, known);
    const hint = near.slip ? ` Did you mean \`${near.word}\`?` : '';
    return `\`${name.slice(0, 60).replaceAll('`', '')}\` is not a role.${hint} The roles are ${known.join(', ')}.`;
  }

  find(name: string): Role | { problem: string } {
    const usual = Object.hasOwn(BUILT_IN_FILES, name) ? builtInRoles()[name] : undefined;
    const file = this.#files.get(name);
    return file ? parseRole(name, file, usual) : (usual ?? { problem: this.unknown(name) ?? '' });
  }
}
