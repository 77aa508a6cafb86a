import { z } from 'zod';

const manifestSchema = z.object({
  scripts: z.record(z.string(), z.unknown()).default({}),
  packageManager: z.string().default('npm'),
});

const OTHER_LOCKFILES = ['pnpm-lock.yaml', 'yarn.lock', 'bun.lock', 'bun.lockb'];
const NPM_LOCKFILES = ['package-lock.json', 'npm-shrinkwrap.json'];
/** In the order to run them: tests often need the build. */
const CHECK_SCRIPTS = ['lint', 'typecheck', 'type-check', 'build', 'test'];

export interface Inferred {
  setup: string | null;
  checks: Record<string, string>;
}

/** The setup and checks of an npm project, from its package.json and the names at its top level. */
export function inferCommands(packageJson: string | null, topLevel: readonly string[]): Inferred {
  const manifest = readManifest(packageJson);
  const has = (names: string[]): boolean => names.some((name) => topLevel.includes(name));
  if (!manifest?.packageManager.startsWith('npm') || (has(OTHER_LOCKFILES) && !has(NPM_LOCKFILES))) {
    return { setup: null, checks: {} };
  }
  const isReal = (script: unknown): boolean =>
    typeof script === 'string' && script.trim() !== '' && !script.includes('no test specified');
  const names = CHECK_SCRIPTS.filter((name) => isReal(manifest.scripts[name]));
  return {
    setup: has(NPM_LOCKFILES) ? 'npm ci' : 'npm install --no-package-lock',
    checks: Object.fromEntries(names.map((name) => [name, name === 'test' ? 'npm test' : `npm run ${name}`])),
  };
}

function readManifest(text: string | null): z.infer<typeof manifestSchema> | null {
  try {
    return manifestSchema.parse(JSON.parse(text?.trim() ?? ''));
  } catch {
    return null;
  }
}
