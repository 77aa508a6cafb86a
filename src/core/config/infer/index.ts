import { readMakefile } from '../../repository/makefile.ts';
import { inferNpm, inferPnpmOrYarn } from './node.ts';
import { inferBarePython, inferPython } from './python.ts';
import { type Inferred, MAKEFILES, type TopLevel } from './sources.ts';

const LANGUAGES = { node: inferPnpmOrYarn, python: inferPython, go: inferGo, rust: inferRust };

const hasChecks = (found: Inferred | null): found is Inferred => Object.keys(found?.checks ?? {}).length > 0;

/**
 * An npm project's scripts stand alone. Otherwise every language that is found is checked, and failing that a
 * Makefile's targets, and last Python with no manifest. Checks that the config names get no setup but npm's: the others' would not fit them.
 */
export function inferCommands(top: TopLevel, namesChecks: boolean): Inferred {
  const npm = inferNpm(top);
  if (namesChecks || hasChecks(npm)) return npm ?? { setup: null, checks: {} };
  const found = Object.entries(LANGUAGES).flatMap(([language, infer]) => {
    const commands = infer(top);
    return hasChecks(commands) ? { language, ...commands } : [];
  });
  if (found.length === 0) {
    const made = { setup: (npm ?? inferPnpmOrYarn(top))?.setup ?? null, checks: makeChecks(top) };
    return (Object.keys(made.checks).length === 0 && inferBarePython(top)) || made;
  }
  const checks = found.flatMap(({ language, checks }) =>
    Object.entries(checks).map(([name, run]) => [found.length > 1 ? `${language}-${name}` : name, run]),
  );
  return { setup: found.map(({ setup }) => setup).join(' && '), checks: Object.fromEntries(checks) };
}

function inferGo(top: TopLevel): Inferred | null {
  return top.has('go.mod')
    ? { setup: 'go mod download', checks: { vet: 'go vet ./...', test: 'go test ./...' } }
    : null;
}

function inferRust(top: TopLevel): Inferred | null {
  if (!top.has('Cargo.toml')) return null;
  const locked = top.has('Cargo.lock') ? ' --locked' : '';
  return { setup: `cargo fetch${locked}`, checks: { test: `cargo test --workspace${locked}` } };
}

function makeChecks(top: TopLevel): Inferred['checks'] {
  const { rules } = readMakefile(top.text(MAKEFILES.find((name) => top.has(name)) ?? ''));
  const targets = ['lint', rules.has('test') ? 'test' : 'check'].filter((target) => rules.has(target));
  return Object.fromEntries(targets.map((target) => [target, `make ${target}`]));
}
