import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { execaSync } from 'execa';
import { ROOT } from '../test/kit/world.ts';

/**
 * `bundleMb` is all that a job runs, uncompressed. A runner fetches an Action as an archive of its whole repository,
 * which is `archiveMb`: null outside a git clone.
 */
export function sizes() {
  const files = ['action.yml', ...readdirSync(join(ROOT, 'dist')).map((name) => join('dist', name))];
  const bytes = files.reduce((sum, path) => sum + statSync(join(ROOT, path)).size, 0);
  const archive = execaSync('git', ['archive', '--format=tar.gz', 'HEAD'], {
    cwd: ROOT,
    encoding: 'buffer',
    reject: false,
  });
  return { bundleMb: bytes / 1e6, archiveMb: archive.failed ? null : archive.stdout.length / 1e6 };
}
