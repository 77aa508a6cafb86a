// Gets a fresh clone ready: packages, git and a working sandbox. Until the packages are there it has only Node 20.
// The argument `browser` adds Chromium, and `test` adds Chromium and PostgreSQL.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const script = fileURLToPath(import.meta.url);
const root = join(script, '../..');
const modules = join(root, 'node_modules');
const projectNode = join(modules, 'node/bin/node');
const HANDED_OVER = '--system-only';
const purposes = process.argv.slice(2);
const CLUSTER_SETTINGS = '/etc/postgresql-common/createcluster.d';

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

/** Debian's package would make a cluster and start it, now and at every boot. The tests start their own. */
async function withoutCluster(asRoot, install) {
  const file = join(CLUSTER_SETTINGS, 'orchestrate.conf');
  const write = 'mkdir -p "$1" && echo "create_main_cluster = false" >"$2"';
  // Without the rights, the installation fails too, and prints the line to run.
  await asRoot('sh', '-c', write, 'sh', CLUSTER_SETTINGS, file).catch(() => {});
  await install().finally(() => asRoot('rm', '-f', file).catch(() => {}));
}

async function prepareSystem() {
  const { asRoot, installFromApt, missingPackages, prepareRunner } = await import('../src/sandbox/runner.ts');
  const { find } = await import('../src/sandbox/programs.ts');
  const { CHROMIUM_NAMES } = await import('../src/checks/browser/chromium.ts');
  const { findPostgres } = await import('./postgres.ts');
  const packages = missingPackages({ git: 'git', bwrap: 'bubblewrap', nsenter: 'util-linux' });
  const isForTests = purposes.includes('test');
  if ((isForTests || purposes.includes('browser')) && !CHROMIUM_NAMES.some(find)) packages.push('chromium');
  if (isForTests && !findPostgres()) packages.push('postgresql');
  const install = () => installFromApt(packages, console.error);
  try {
    await (packages.includes('postgresql') ? withoutCluster(asRoot, install) : install());
    await prepareRunner(console.error);
  } catch (error) {
    stop(error.message);
  }
}

const needsSystem = !process.argv.includes('--packages-only');

if (needsSystem && process.platform !== 'linux') {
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
  if (needsSystem)
    process.exit(spawnSync(projectNode, [script, HANDED_OVER, ...purposes], { stdio: 'inherit' }).status ?? 1);
}
