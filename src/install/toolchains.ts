import type { Inferred } from '../core/config/infer/sources.ts';

export interface Toolchain {
  name: string;
  /** Null where the runner's own serves. */
  step: Step | null;
}

export interface Step {
  uses: string;
  with: string;
}

const SETUP_NODE = 'actions/setup-node@820762786026740c76f36085b0efc47a31fe5020 # v7.0.0';
const SETUP_PYTHON = 'actions/setup-python@5fda3b95a4ea91299a34e894583c3862153e4b97 # v7.0.0';
const SETUP_GO = 'actions/setup-go@b7ad1dad31e06c5925ef5d2fc7ad053ef454303e # v7.0.0';

/** A file at the top, and where it names a version. The patterns admit nothing that a workflow could take for code. */
type Source = [file: string, version: RegExp];

const alone = /^v?(\d+(?:\.\d+){0,2}|lts\/[a-z*]+)\s*$/m;
const asdf = (tool: string): Source => ['.tool-versions', new RegExp(`^${tool} +(\\d+(?:\\.\\d+){0,2})\\b`, 'm')];

interface Stack {
  name: string;
  /** Matches the inferred commands that need it. */
  commands: RegExp;
  marker: string;
  sources: Source[];
  /** No step keeps a cache, which a dispatched job would share with the default branch. */
  step(version: string | undefined): Step | null;
}

const STACKS: Stack[] = [
  {
    name: 'Node',
    commands: /\bnp[mx] /,
    marker: 'package.json',
    sources: [
      ['.nvmrc', alone],
      ['.node-version', alone],
      asdf('nodejs'),
      ['package.json', /"node":\s*"([\d.x^~<>=| ]+)"/],
    ],
    step: (version = 'lts/*') => ({
      uses: SETUP_NODE,
      with: `node-version: "${version}", package-manager-cache: false`,
    }),
  },
  {
    name: 'Python',
    commands: /\bpython3 /,
    marker: 'pyproject.toml',
    sources: [
      ['.python-version', alone],
      asdf('python'),
      ['pyproject.toml', /^requires-python *= *["']([\d.<>=, ]+)["']/m],
    ],
    step: (version = '3.x') => ({ uses: SETUP_PYTHON, with: `python-version: "${version.replace(/, */g, ' ')}"` }),
  },
  {
    name: 'Go',
    commands: /\bgo mod /,
    marker: 'go.mod',
    sources: [
      ['go.mod', /^toolchain go(\d+(?:\.\d+){1,2})\s*$/m],
      ['go.mod', /^go (\d+(?:\.\d+){1,2})\s*$/m],
    ],
    step: (version = 'stable') => ({ uses: SETUP_GO, with: `go-version: "${version}", cache: false` }),
  },
  { name: 'Rust', commands: /\bcargo /, marker: 'Cargo.toml', sources: [], step: () => null },
];

/** Those that the inferred commands use, and those whose manifest is there for a Makefile or the config to use. */
export function findToolchains({ setup }: Inferred, read: (file: string) => string | null): Toolchain[] {
  return STACKS.filter(({ commands, marker }) => commands.test(setup ?? '') || read(marker) !== null).map(
    ({ name, sources, step }) => {
      const [version] = sources.flatMap(([file, pattern]) => pattern.exec(read(file) ?? '')?.[1] ?? []);
      return { name: version ? `${name} ${version}` : name, step: step(version) };
    },
  );
}
