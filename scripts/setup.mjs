// Gets a fresh clone ready: packages, git and a working sandbox. Until the packages are there it has only Node 20.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const script = fileURLToPath(import.meta.url);
const root = join(script, '../..');
const modules = join(root, 'node_modules');
const projectNode = join(modules, 'node/bin/node');
const HANDED_OVER = '--system-only';

/** Status 2 says that a person has something to do. */
function stop(message) {
  console.error(message);
  process.exit(2);
}

/** Compares with npm's own record of what it installed. File times say little: git changes them on every checkout. */
function packagesAreCurrent() {
  const record = join(modules, '.package-lock.json');
  if (!existsSync(record)) return false;
  const packagesIn = (file) => JSON.parse(readFileSync(file, 'utf8')).packages;
  const installed = packagesIn(record);
  return Object.entries(packagesIn(join(root, 'package-lock.json'))).every(([path, wanted]) => {
    const found = installed[path];
    return found ? found.version === wanted.version && found.integrity === wanted.integrity : !path || wanted.optional;
  });
}

function installPackages() {
  console.error('Installing packages with npm ci');
  // In an npm script the first `node` on PATH is the one in node_modules, which `npm ci` deletes.
  const PATH = process.env.PATH.split(delimiter)
    .filter((folder) => !folder.startsWith(modules))
    .join(delimiter);
  // The log level is given because `npm run --silent` passes its own down, which would hide the errors.
  const { status, error } = spawnSync('npm', ['ci', '--include=dev', '--no-audit', '--no-fund', '--loglevel=error'], {
    cwd: root,
    env: { ...process.env, PATH },
    stdio: ['ignore', 2, 2],
  });
  if (status !== 0) stop(`Could not install the packages${error ? `: ${error.message}` : ''}. Run:\n  npm ci`);
}

async function prepareSystem() {
  const { installMissing, prepareRunner } = await import('../src/sandbox/runner.ts');
  try {
    await installMissing({ git: 'git', bwrap: 'bubblewrap', nsenter: 'util-linux' }, console.error);
    await prepareRunner(console.error);
  } catch (error) {
    stop(error.message);
  }
}

if (process.platform !== 'linux') {
  stop('Orchestrate needs Linux, for its bubblewrap sandbox. Use a Linux virtual machine, or WSL 2 on Windows.');
} else if (process.argv.includes(HANDED_OVER)) {
  await prepareSystem();
} else {
  if (!packagesAreCurrent()) installPackages();
  if (!existsSync(projectNode)) {
    stop(
      "Node 24 comes from an install script, which npm's settings kept from running. Run:\n  npm rebuild node esbuild --ignore-scripts=false",
    );
  }
  process.exit(spawnSync(projectNode, [script, HANDED_OVER], { stdio: 'inherit' }).status ?? 1);
}
