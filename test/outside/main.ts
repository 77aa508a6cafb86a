// `npm run outside`: gets the programs that nobody here wrote, and runs the tests that need them.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { execa } from 'execa';
import { find } from '../../src/sandbox/programs.ts';
import { CACHE, NODE_20 } from './programs.ts';

const VERSIONS = { act: '0.2.87', actionlint: '1.7.12', zizmor: '1.23.1', gh: '2.102.0' };
const run = execa({ stdio: 'inherit', preferLocal: true });

const missing = Object.entries(VERSIONS).filter(([name]) => !find(name));
const packages = missing.map(([name, version]) => `${name}=${version}`);
const prefix = join(CACHE, 'conda');
if (missing.some(([name]) => !existsSync(join(prefix, 'bin', name)))) {
  if (!find('micromamba')) {
    console.error(
      `These are not on PATH: ${packages.join(', ')}. Put them there, or install micromamba, and this command gets ` +
        'them from conda-forge:\n  https://mamba.readthedocs.io/en/latest/installation/micromamba-installation.html',
    );
    process.exit(2);
  }
  await run('micromamba', ['create', '-qy', '-p', prefix, '--override-channels', '-c', 'conda-forge', ...packages]);
}
if (!existsSync(join(NODE_20, 'node'))) {
  await run('npm', ['install', '--prefix', join(CACHE, 'node-20'), '--no-audit', '--no-fund', 'node@20.20.2']);
}

const { exitCode } = await run(
  'vitest',
  ['run', '--config', 'test/outside/vitest.config.ts', ...process.argv.slice(2)],
  {
    env: { PATH: [process.env.PATH, join(prefix, 'bin')].join(delimiter) },
    reject: false,
  },
);
process.exitCode = exitCode ?? 1;
