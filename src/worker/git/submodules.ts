import { join } from 'node:path';
import { isSafePath } from '../../core/job/result.ts';
import { messageOf } from '../../core/text/errors.ts';
import { fit } from '../../core/text/text.ts';
import { type Git, textOf } from './git.ts';
import type { Repository } from './repository.ts';
import { ABSENT, applyEdits, type Entry } from './trees.ts';

/**
 * Fetches the commit that a submodule of `tree` points at. `from` is the repository that `tree` is of. Gives the
 * repository that the commit came from, or why it could not be had.
 */
export async function fetchSubmodule(
  repository: Repository,
  { tree, from }: { tree: string; from: string },
  { path, sha }: Entry,
): Promise<{ source: string } | { lack: string }> {
  const declared = (await declarations(repository.git, tree)).find((one) => one.path === path);
  if (!declared) return { lack: '.gitmodules does not name it' };
  if (repository.isLocal) {
    const source = join(from, 'modules', declared.name);
    const failed = !isSafePath(declared.name) || (await repository.fetchFrom(source, sha));
    return failed ? { lack: 'your clone lacks its commit. Run `git submodule update --init --recursive`' } : { source };
  }
  const source = onSameServer(from, declared.url);
  if (!source) return { lack: "only those on the repository's own server are fetched" };
  const failure = await repository.fetchFrom(source, sha);
  if (!failure) return { source };
  const said = fit(messageOf(failure), 300).replace(/\s+/g, ' ');
  return { lack: `it could not be fetched, and a job's own token reads no other private repository (${said})` };
}

/** What a tree's `.gitmodules` says. A file that is missing or malformed declares nothing. */
async function declarations(git: Git, tree: string): Promise<{ name: string; path: string; url: string }[]> {
  const listing = ['config', '--no-includes', '-z', '--blob', `${tree}:.gitmodules`, '--list'];
  const records = await git.records(listing, { answers: [1, 128] });
  const settings = new Map(
    records.map((record) => textOf(record).split('\n')).map(([key = '', value = '']) => [key, value]),
  );
  return [...settings].flatMap(([key, path]) => {
    const name = /^submodule\.(.+)\.path$/.exec(key)?.[1];
    const url = settings.get(`submodule.${name}.url`);
    return name && url ? [{ name, path, url }] : [];
  });
}

/**
 * `tree`, with each submodule that `git rm` or `git mv` took away removed or moved. That shows as a folder that is
 * gone together with its place in `.gitmodules`. No pointer changes in any other way.
 */
export async function followGitmodules(git: Git, from: string, tree: string, vanished: Entry[]): Promise<string> {
  if (vanished.length === 0) return tree;
  const [before, after] = [await declarations(git, from), await declarations(git, tree)];
  const edits: Entry[] = [];
  for (const link of vanished) {
    const name = before.find(({ path }) => path === link.path)?.name;
    const path = after.find((declared) => declared.name === name)?.path;
    if (!name || path === link.path || (path !== undefined && !isSafePath(path))) continue;
    edits.push({ ...link, mode: ABSENT });
    // The pointer takes the place of the files that were moved there.
    if (path) edits.push({ ...link, path, rawPath: Buffer.from(path).toString('latin1') });
  }
  return applyEdits(git, tree, edits);
}

/**
 * The fetch runs outside the sandbox with the job's token, and an agent can edit `.gitmodules`. So nothing is taken
 * from `url` but the name of a repository, which is looked for on the server that `own` is on.
 */
export function onSameServer(own: string, url: string): string | null {
  const home = new URL(own);
  const parsed = URL.parse(url.replace(/^git@([^/:]+):\/?/, 'ssh://$1/'), `${own}/`);
  const name = /^\/[\w-]+\/[\w.-]+(?=\/?$)/.exec(parsed?.pathname ?? '')?.[0];
  return name && parsed?.hostname === home.hostname ? `${home.origin}${name}` : null;
}
