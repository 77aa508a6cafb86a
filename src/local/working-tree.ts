import { lstatSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { bytesOf, Git, joinRecords, splitRecords } from '../worker/git/git.ts';
import { Repository } from '../worker/git/repository.ts';

/**
 * Commits the working tree as it stands to `branch` of a new repository in `directory`, and writes nothing to the
 * user's. Returns the commit's parent, which is empty.
 */
export async function commitWorkingTree(root: string, directory: string, branch: string): Promise<string> {
  // The user's own git knows all that they ignore.
  const args = ['ls-files', '-z', '--cached', '--others', '--exclude-standard'];
  const { stdout } = await execa('git', args, { cwd: root, encoding: 'buffer', maxBuffer: 512 * 2 ** 20 });
  const files = splitRecords(Buffer.from(stdout)).filter((path) => {
    try {
      return !lstatSync(Buffer.concat([Buffer.from(`${root}/`), bytesOf(path)])).isDirectory();
    } catch {
      return false;
    }
  });

  const repository = await Repository.create(directory, { url: root, token: null });
  const git = new Git(directory, { cwd: root, env: { GIT_WORK_TREE: root, GIT_INDEX_FILE: join(directory, 'index') } });
  const empty = await repository.commit(await git.text(['write-tree']));
  await git.run(['update-index', '--add', '-z', '--stdin'], { input: joinRecords(files) });
  await git.run([
    'update-ref',
    `refs/heads/${branch}`,
    await repository.commit(await git.text(['write-tree']), [empty]),
  ]);
  return empty;
}
