import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** The folder is made only when there is a picture for it. */
export function keepScreenshotsIn(folder: string): (name: string, jpeg: Uint8Array) => void {
  return (name, jpeg) => {
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, name), jpeg);
  };
}
