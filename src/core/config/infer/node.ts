import * as z from 'zod';
import type { Inferred, TopLevel } from './sources.ts';

const manifestSchema = z.object({
  scripts: z.record(z.string(), z.unknown()).default({}),
  packageManager: z.string().default('npm'),
});
type Manifest = z.infer<typeof manifestSchema>;

const OTHER_LOCKFILES = ['pnpm-lock.yaml', 'yarn.lock', 'bun.lock', 'bun.lockb'];
const NPM_LOCKFILES = ['package-lock.json', 'npm-shrinkwrap.json'];
/** In the order to run them: tests often need the build. */
const CHECK_SCRIPTS = ['lint', 'typecheck', 'type-check', 'build', 'test'];
const PINNED = /^(pnpm|yarn)@(\d+\.\d+\.\d+(?:-[\w.]+)?)(?:\+|$)/;

/** `npm init` writes a test script that only says that there is none. */
export const isRealScript = (script: unknown): script is string =>
  typeof script === 'string' && script.trim() !== '' && !script.includes('no test specified');

export function inferNpm(top: TopLevel): Inferred | null {
  const manifest = readManifest(top);
  const isLocked = top.has(...NPM_LOCKFILES);
  if (!manifest?.packageManager.startsWith('npm') || (top.has(...OTHER_LOCKFILES) && !isLocked)) return null;
  return { setup: isLocked ? 'npm ci' : 'npm install --no-package-lock', checks: scriptChecks(manifest, 'npm') };
}

/** A runner has npm, but maybe no pnpm or yarn, so npx fetches the version that the project names. */
export function inferPnpmOrYarn(top: TopLevel): Inferred | null {
  const manifest = readManifest(top);
  if (!manifest || inferNpm(top)) return null;
  const [, name, version] = PINNED.exec(manifest.packageManager) ?? [];
  if (name ? name === 'pnpm' : top.has('pnpm-lock.yaml')) return pnpmCommands(top, manifest, version);
  return name || top.has('yarn.lock') ? yarnCommands(top, manifest, version) : null;
}

function pnpmCommands(top: TopLevel, manifest: Manifest, version = '10'): Inferred {
  const pnpm = `npx --yes pnpm@${version}`;
  const checks = scriptChecks(manifest, pnpm);
  if (!checks.test && /^packages:/m.test(top.text('pnpm-workspace.yaml'))) {
    const build = checks.build ? '' : `${pnpm} --recursive --if-present run build && `;
    // By its plain name, a test script that no package has would pass.
    checks.test = `${build}${pnpm} --recursive run '/^test$/'`;
  }
  return { setup: `${pnpm} install ${top.has('pnpm-lock.yaml') ? '--frozen-lockfile' : '--no-lockfile'}`, checks };
}

function yarnCommands(top: TopLevel, manifest: Manifest, version = top.has('.yarnrc.yml') ? '4' : '1'): Inferred {
  const isClassic = /^1\b/.test(version);
  const yarn = `npx --yes ${isClassic ? 'yarn' : '@yarnpkg/cli-dist'}@${version}`;
  const [locked, unlocked] = isClassic ? ['--frozen-lockfile', '--no-lockfile'] : ['--immutable', '--no-immutable'];
  return { setup: `${yarn} install ${top.has('yarn.lock') ? locked : unlocked}`, checks: scriptChecks(manifest, yarn) };
}

function scriptChecks({ scripts }: Manifest, manager: string): Inferred['checks'] {
  const names = CHECK_SCRIPTS.filter((name) => isRealScript(scripts[name]));
  return Object.fromEntries(names.map((name) => [name, `${manager} ${name === 'test' ? name : `run ${name}`}`]));
}

function readManifest(top: TopLevel): Manifest | null {
  try {
    return manifestSchema.parse(JSON.parse(top.text('package.json').trim()));
  } catch {
    return null;
  }
}
