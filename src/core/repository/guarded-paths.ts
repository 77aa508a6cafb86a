import type { Guard } from '../job/result.ts';

/** `GITHUB_TOKEN` cannot commit a change to such a path. */
export function isWorkflowPath(path: string): boolean {
  return `${path}/`.startsWith('.github/workflows/');
}

/** Why a change to this path waits for a person, whatever the change is. */
export function guardForPath(path: string): Guard | null {
  if (isWorkflowPath(path)) return { path, reason: 'It is a workflow, which only a person can push.' };
  // Any letter case is the same folder on macOS and Windows.
  if (/^\.github(\/|$)/i.test(path)) return { path, reason: 'It is under .github/, which controls the repository.' };
  return null;
}
