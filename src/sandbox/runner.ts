import { execa } from 'execa';
import { APPARMOR_SWITCH, bubblewrapFault, unavailable } from './isolation.ts';
import { find } from './programs.ts';

type Log = (line: string) => void;

/** A hosted runner is thrown away after the job. Any other machine's settings belong to its owner. */
const isHosted = () => process.env.RUNNER_ENVIRONMENT === 'github-hosted';

/** Makes bubblewrap work on a GitHub-hosted runner. Elsewhere it changes nothing, and throws if there is no sandbox. */
export async function prepareRunner(log: Log): Promise<void> {
  let fault = await bubblewrapFault();
  if (fault === null) return;
  if (!isHosted()) throw unavailable(fault);

  try {
    await installMissing({ bwrap: 'bubblewrap' }, log);
    fault = await bubblewrapFault();
    if (fault !== null && (await execa('sysctl', ['-n', APPARMOR_SWITCH], { reject: false })).stdout === '1') {
      log("Lifting AppArmor's block on user namespaces, which bubblewrap needs");
      await asRoot('sysctl', '-w', `${APPARMOR_SWITCH}=0`);
      fault = await bubblewrapFault();
    }
  } catch (error) {
    fault = (error as Error).message;
  }
  if (fault !== null) throw unavailable(fault);
}

/** The Debian package of each program that is not on PATH. */
export function missingPackages(packageOf: Record<string, string>): string[] {
  return Object.entries(packageOf).flatMap(([program, name]) => (find(program) ? [] : [name]));
}

function installMissing(packageOf: Record<string, string>, log: Log): Promise<void> {
  return installFromApt(missingPackages(packageOf), log);
}

/** Installs Debian packages, or throws with the line to run. */
export async function installFromApt(packages: string[], log: Log): Promise<void> {
  if (packages.length === 0) return;
  log(`Installing ${packages.join(' and ')}`);
  // A machine that has just started is often still running its own updates.
  const options = ['-y', '--no-install-recommends', '-o', 'DPkg::Lock::Timeout=120'];
  const install = () => asRoot('apt-get', 'install', ...options, ...packages);
  try {
    await install().catch(async () => {
      // One broken source fails the update, while the others may have brought what is needed.
      await asRoot('apt-get', 'update').catch(() => {});
      await install();
    });
  } catch (error) {
    throw new Error(
      `Could not install ${packages.join(' and ')}: ${(error as Error).message}\n` +
        `Run this, or its like for your system:\n  sudo apt-get install -y ${packages.join(' ')}`,
    );
  }
}

export async function asRoot(program: string, ...args: string[]): Promise<void> {
  const run = execa({ stdin: 'ignore', timeout: 300_000, env: { DEBIAN_FRONTEND: 'noninteractive' } });
  await (process.getuid?.() === 0 ? run(program, args) : run('sudo', ['-n', program, ...args]));
}
