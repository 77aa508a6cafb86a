export const MAKEFILES = ['GNUmakefile', 'makefile', 'Makefile'];

/** The top-level files whose text is needed, besides package.json. Of the others the name is enough. */
export const MANIFESTS = ['pnpm-workspace.yaml', 'pyproject.toml', 'setup.cfg', 'tox.ini', ...MAKEFILES];

export interface TopLevel {
  /** Whether any of these files or folders is there. */
  has(...names: string[]): boolean;
  names: readonly string[];
  /** The names in `tests/` and `test/`. */
  inTests: readonly string[];
  /** Empty if the file is not there. */
  text(name: string): string;
}

export interface Inferred {
  setup: string | null;
  checks: Record<string, string>;
}
