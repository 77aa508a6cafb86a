import { existsSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { pathFolders } from '../../sandbox/programs.ts';
import { quoted } from '../../sandbox/quoted.ts';
import { isNear, OUT_OF_TIME, type Stopped, stopped } from '../endings.ts';
import type { Workshop } from '../workshop.ts';
import type { NpmProgram } from './kind.ts';
import { describeExit, runProgram } from './program.ts';

const INSTALL_MS = 10 * 60_000;
const NO_SUCH_VERSION = /\bcode (E404|ETARGET|EINVALIDTAGNAME)\b/;

export interface Installed {
  folder: string;
  entry: string;
}

/** Takes the copy that the worker's environment names, or has npm make one under `root`, inside the sandbox. */
export async function install(workshop: Workshop, program: NpmProgram, root: string): Promise<Installed | Stopped> {
  const { sandbox, keyring, deadline, log } = workshop;
  const { title, variable } = program;
  const given = keyring.env[variable];
  const folder = resolve(given || join(root, 'program'));
  const entry = join(folder, 'node_modules', program.package, program.entry);
  const spec = `${program.package}@${program.version}`;
  if (given) {
    const fix = `Unset it, or run: npm install --prefix ${folder} ${spec}`;
    return existsSync(entry)
      ? { folder, entry }
      : stopped('blocked', `${variable} names a folder without ${title}. ${fix}`);
  }

  log(`Installing ${spec}`);
  await mkdir(folder, { recursive: true });
  const ran = await runProgram(sandbox, Math.min(deadline, Date.now() + INSTALL_MS), {
    script: `npm install --prefix . --ignore-scripts --no-audit --no-fund --no-update-notifier --loglevel=error ${quoted(spec)}`,
    // Under `npx` or `npm run`, PATH starts with a repository's own programs.
    env: {
      PATH: pathFolders()
        .filter((path) => !path.includes('/node_modules/'))
        .join(':'),
    },
    dir: folder,
    home: join(root, 'home'),
    readOnly: false,
  });
  if (ran.exitCode === 0 && existsSync(entry)) return { folder, entry };
  if (isNear(deadline)) return OUT_OF_TIME;
  const fix = `Check that npm is on PATH and the agent's \`version\` in .github/orchestrate.yml, or set ${variable}.`;
  if (ran.exitCode === 0) return stopped('blocked', `${spec} has no ${program.entry}. ${fix}`);
  const lasting = ran.exitCode === 127 || NO_SUCH_VERSION.test(ran.stderr);
  return stopped(lasting ? 'blocked' : 'service', `Could not install ${spec}. ${fix} npm ${describeExit(ran)}`);
}
