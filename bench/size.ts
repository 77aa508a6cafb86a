import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { execaSync } from 'execa';
import { ROOT } from '../test/kit/world.ts';

/** All that a job can run, uncompressed. */
export function bundleMb() {
  const files = ['action.yml', ...readdirSync(join(ROOT, 'dist')).map((name) => join('dist', name))];
  return files.reduce((sum, path) => sum + statSync(join(ROOT, path)).size, 0) / 1e6;
}

/** A runner fetches an Action as an archive of its whole repository. Null outside a git clone. */
export function archiveMb() {
  const options = { cwd: ROOT, encoding: 'buffer', reject: false };
  const { failed, stdout } = execaSync('git', ['archive', '--format=tar.gz', 'HEAD'], options);
  return failed ? null : stdout.length / 1e6;
}
