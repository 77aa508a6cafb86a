import { existsSync, realpathSync, statSync } from 'node:fs';
import { dirname, isAbsolute, join } from 'node:path';
import { find } from '../../sandbox/programs.ts';

/** Ubuntu's `chromium` is a snap, which cannot run in the sandbox, so Chrome comes first. */
export const CHROMIUM_NAMES = ['google-chrome', 'google-chrome-stable', 'chromium', 'chromium-browser'];

/** Debian's launcher does not start without its flags. */
const DEBIAN_FLAGS = '/etc/chromium.d';

/** Whatever is found is shown in the sandbox, so the config must not be able to name just any file. */
function isProgram(path: string): boolean {
  const stats = statSync(path, { throwIfNoEntry: false });
  return stats?.isFile() === true && (stats.mode & 0o111) !== 0;
}

/** The program, and what the sandbox must show for it to run. `wanted` is a path, or a name on PATH. */
export function findChromium(wanted: string | null): { path: string; visible: string[] } | null {
  const found = (wanted ? [wanted] : CHROMIUM_NAMES)
    .flatMap((name) => (isAbsolute(name) ? name : (find(name) ?? [])))
    .find(isProgram);
  if (!found) return null;
  const path = realpathSync(found);
  // Any folder but the browser's own may hold private files.
  const installation = existsSync(join(dirname(path), 'resources.pak')) ? dirname(path) : path;
  return { path, visible: [installation, DEBIAN_FLAGS].filter(existsSync) };
}
