import { execFile } from 'node:child_process';
import { rm } from 'node:fs/promises';
import { promisify } from 'node:util';

/** Removes a folder that commands have written in. Some, such as Go, leave what they download read-only. */
export async function removeUsed(folder: string): Promise<void> {
  const remove = () => rm(folder, { recursive: true, force: true, maxRetries: 2 });
  await remove().catch(async () => {
    // On its way down, chmod follows no link.
    await promisify(execFile)('chmod', ['-R', 'u+rwX', folder]);
    await remove();
  });
}
