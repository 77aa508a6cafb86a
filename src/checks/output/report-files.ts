import { constants } from 'node:fs';
import { open, readdir } from 'node:fs/promises';
import { join, posix } from 'node:path';
import picomatch from 'picomatch';

const LIMITS = { entries: 200_000, files: 5000, bytes: 20 * 1024 * 1024 };
const NEVER_ENTERED = new Set(['.git', 'node_modules', '.venv', 'site-packages']);

export interface ReportFiles {
  texts: string[];
  /** False if a limit left something unread. */
  isWhole: boolean;
}

/**
 * The files under `dir` that match and were written since `since`. Untrusted code made them, and has ended: no link is
 * followed, and only plain files are opened.
 */
export async function readReportFiles(dir: string, glob: string, since: number): Promise<ReportFiles> {
  const pattern = posix.normalize(glob);
  const matches = picomatch(pattern, { dot: true });
  const base = `${picomatch.scan(pattern).base}/`.replace(/^\/$/, '');
  const texts: string[] = [];
  const folders = [''];
  let [entries, bytes] = [0, 0];
  for (const folder of folders) {
    for (const entry of await readdir(join(dir, folder), { withFileTypes: true }).catch(() => [])) {
      if (++entries > LIMITS.entries || texts.length >= LIMITS.files) return { texts, isWhole: false };
      const path = folder + entry.name;
      const isOnTheWay = base.startsWith(`${path}/`) || (path.startsWith(base) && !NEVER_ENTERED.has(entry.name));
      if (entry.isDirectory() && isOnTheWay) folders.push(`${path}/`);
      if (!entry.isFile() || !matches(path)) continue;
      const flags = constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK;
      const file = await open(join(dir, path), flags).catch(() => null);
      try {
        const stats = await file?.stat();
        if (!file || !stats || stats.ctimeMs < since) continue;
        bytes += stats.size;
        if (bytes > LIMITS.bytes) return { texts, isWhole: false };
        texts.push(await file.readFile('utf8'));
      } finally {
        await file?.close();
      }
    }
  }
  return { texts, isWhole: true };
}
