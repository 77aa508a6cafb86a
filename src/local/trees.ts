import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Change, Work } from '../core/job/result.ts';
import type { Git } from '../worker/git/git.ts';
import { ABSENT, applyEdits } from '../worker/git/trees.ts';

const NO_OBJECT = '0'.repeat(40);

/** Writes a result's files into the repository's objects, and returns the tree that they make of its first parent's. */
export async function buildTree(git: Git, { parents, head, changes }: Work, scratch: string): Promise<string> {
  const blobs = await writeBlobs(git, changes, scratch);
  const edits = changes.map((change) => ({
    path: change.path,
    rawPath: Buffer.from(change.path).toString('latin1'),
    mode: change.kind === 'deleted' ? ABSENT : change.mode,
    sha: change.kind === 'known' ? change.sha : (blobs.get(change) ?? NO_OBJECT),
  }));
  return applyEdits(git, await git.text(['rev-parse', `${parents[0] ?? head}^{tree}`]), edits);
}

async function writeBlobs(git: Git, changes: Change[], scratch: string): Promise<Map<Change, string | undefined>> {
  const fresh = changes.filter((change) => change.kind === 'text' || change.kind === 'binary');
  if (fresh.length === 0) return new Map();
  const folder = await mkdtemp(join(scratch, 'blobs-'));
  try {
    const pathOf = (index: number): string => join(folder, String(index));
    for (const [index, change] of fresh.entries()) {
      await writeFile(pathOf(index), change.kind === 'text' ? change.text : Buffer.from(change.base64, 'base64'));
    }
    const input = fresh.map((_, index) => `${pathOf(index)}\n`).join('');
    const hashes = await git.lines(['hash-object', '-w', '--no-filters', '--stdin-paths'], { input });
    return new Map(fresh.map((change, index) => [change, hashes[index]]));
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

/** With a conflict the tree holds its markers. */
export async function mergeTrees(git: Git, ours: string, theirs: string): Promise<{ tree: string; isClean: boolean }> {
  const { exitCode, stdout } = await git.run(['merge-tree', '--write-tree', ours, theirs], { answers: [1] });
  return { tree: stdout.toString('latin1', 0, NO_OBJECT.length), isClean: exitCode === 0 };
}
