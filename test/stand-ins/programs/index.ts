// No stand-ins: the real Claude Code and Codex. They are too large to be development dependencies.
import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { claudeCode } from '../../../src/agents/claude-code/kind.ts';
import { codex } from '../../../src/agents/codex/kind.ts';

const CACHE = join(import.meta.dirname, '../../../node_modules/.cache/programs');
const PROGRAMS = { 'claude-code': claudeCode, codex };

/** Has npm install an engine's program, once for each checkout. Returns the variable that tells a worker where it is. */
export async function installProgram(engine) {
  const { package: name, version, variable } = PROGRAMS[engine];
  const folder = join(CACHE, `${engine}-${version}`);
  if (!existsSync(folder)) {
    mkdirSync(CACHE, { recursive: true });
    // Two test files may get here at once, and neither may see half an installation.
    const draft = mkdtempSync(`${folder}-`);
    try {
      await execa('npm', [
        'install',
        '--prefix',
        draft,
        '--ignore-scripts',
        '--no-audit',
        '--no-fund',
        `${name}@${version}`,
      ]);
      if (!existsSync(folder)) renameSync(draft, folder);
    } finally {
      rmSync(draft, { recursive: true, force: true });
    }
  }
  return { [variable]: folder };
}
