import { mkdirSync, mkdtempSync, realpathSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { execa } from 'execa';
import { CLI, sampleRepository } from '../../test/kit/world.ts';
import { startModel } from '../../test/stand-ins/model/index.ts';
import { timeNode } from './usage.ts';

/** Gives `use` the notes sample and `files` as a local repository, with the scripted model. */
export async function withLaptop(files, use) {
  const home = realpathSync(mkdtempSync(join(tmpdir(), 'wide-')));
  const cwd = join(home, 'project');
  const model = await startModel();
  const env = { HOME: home, GIT_CONFIG_NOSYSTEM: '1', ANTHROPIC_BASE_URL: model.url, ANTHROPIC_API_KEY: 'test-key' };
  try {
    for (const [path, content] of Object.entries({ ...sampleRepository('notes'), ...files })) {
      mkdirSync(dirname(join(cwd, path)), { recursive: true });
      writeFileSync(join(cwd, path), content);
    }
    const git = execa({ cwd, env });
    await git`git init -b main`;
    await git`git -c core.bigFileThreshold=1 add -A`;
    await git`git -c gc.auto=0 -c user.name=maintainer -c user.email=maintainer@example.com commit -qm Begin`;
    const figures = await use({ model, orchestrate: (...args) => timeNode([CLI, ...args], { cwd, env }) });
    const faults = [...model.violations, ...model.unused()];
    if (faults.length > 0) throw new Error(`The model stand-in is not content:\n${faults.join('\n')}`);
    return figures;
  } finally {
    await Promise.all([model.close(), rm(home, { recursive: true, force: true })]);
  }
}
