import { posix } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { parse } from 'smol-toml';

/** A file that tells a test runner or a linter what to do. */
interface Settings {
  file: RegExp;
  /** It matters only if the checks name this tool. Test runners are often started by other tools, so they have none. */
  tool?: RegExp;
  /** The part of the file that matters. Without it, all does. */
  part?: (text: string) => unknown;
}

const matches = (pattern: RegExp) => (text: string) => text.match(pattern)?.map((one) => one.replace(/\s+/g, ''));

function keys(read: (text: string) => unknown, ...paths: string[]) {
  return (text: string): unknown => {
    try {
      const root = read(text.trim());
      const found = paths.map((path) => path.split('.').reduce((value, key) => Object(value)[key], root));
      return found.some((value) => value !== undefined) ? found : undefined;
    } catch {
      // Its tool cannot read it either, and fails.
      return undefined;
    }
  };
}

const sections = (names: string) => matches(new RegExp(`^\\[(${names})[^\\n]*(\\n(?!\\[)[^\\n]*)*`, 'gm'));

const CARGO_KEYS = [
  ...['lints', 'workspace.lints', 'workspace.exclude', 'workspace.default-members'],
  ...['package.autotests', 'profile.test'],
];
const CARGO_SWITCHES = /^[ \t]*((doc)?test[ \t]*=[ \t]*false|required-features[ \t]*=.*)/gm;
const TYPE_RULES =
  /"(strict\w*|no(?!Emit")[A-Z]\w+|checkJs|extends|include|exclude|files)"\s*:\s*(\[[^\]]*\]|[^,}\n]+)/g;
const PYTEST_HOOKS = /^((async )?def pytest_|collect_ignore|pytest_plugins).*(\n([ \t)\]].*|\r?$))*/gm;

const SETTINGS: Settings[] = [
  { file: /^((vitest|jest|playwright|cypress|ava|karma)\.(config|conf|workspace)\.|\.(mocharc|nycrc|c8rc))/ },
  { file: /^vite\.config\./, part: matches(/^([ \t]*)(?:.*[{,] ?)?test:.*(\n\1[ \t].*|\n\r?$)*/gm) },
  { file: /^package\.json$/, part: keys(JSON.parse, 'jest', 'mocha', 'ava', 'c8', 'nyc', 'eslintConfig') },
  { file: /^(\.eslint(rc|ignore)|eslint\.config\.)/, tool: /\b(eslint|next lint)\b/ },
  { file: /^biome\.jsonc?$/, tool: /\bbiome\b/ },
  { file: /^\.oxlintrc/, tool: /\boxlint\b/ },
  { file: /^\.prettierignore$/, tool: /\bprettier\b/ },
  { file: /^tsconfig.*\.json$/, tool: /\b(tsc|tsgo)\b/, part: (text) => matches(TYPE_RULES)(text)?.sort() },
  { file: /^(\.?pytest\.(ini|toml)|\.coveragerc)$/ },
  { file: /^conftest\.py$/, part: matches(PYTEST_HOOKS) },
  { file: /^pyproject\.toml$/, part: keys(parse, 'tool.pytest', 'tool.coverage', 'tool.tox') },
  { file: /^pyproject\.toml$/, tool: /\bruff\b/, part: keys(parse, 'tool.ruff') },
  { file: /^pyproject\.toml$/, tool: /\b(mypy|pyright)\b/, part: keys(parse, 'tool.mypy', 'tool.pyright') },
  { file: /^(setup\.cfg|tox\.ini)$/, part: sections('tool:pytest|pytest|mypy|flake8|coverage') },
  { file: /^(tox\.ini|noxfile\.py)$/, tool: /\b[tn]ox\b/ },
  { file: /^\.?ruff\.toml$/, tool: /\bruff\b/ },
  { file: /^\.?mypy\.ini$/, tool: /\bmypy\b/ },
  { file: /^\.flake8$/, tool: /\bflake8\b/ },
  { file: /^\.golangci\./, tool: /\bgolangci-lint\b/ },
  { file: /^Cargo\.toml$/, part: keys(parse, ...CARGO_KEYS) },
  { file: /^Cargo\.toml$/, part: matches(CARGO_SWITCHES) },
  { file: /^\.?clippy\.toml$/, tool: /\bclippy\b/ },
  { file: /^\.cargo\/config(\.toml)?$/ },
];

/** The rules for this path, given the text of every command that the checks run. */
export function settingsAt(path: string, commands: string): Settings[] {
  const name = /(?:^|\/)(\.cargo\/[^/]+)$/.exec(path)?.[1] ?? posix.basename(path);
  return SETTINGS.filter(({ file, tool }) => file.test(name) && (tool?.test(commands) ?? true));
}

export function differs({ part }: Settings, before: string | null, after: string | null): boolean {
  return part ? !isDeepStrictEqual(part(before ?? ''), part(after ?? '')) : before !== after;
}
