import { join } from 'node:path';
import { messageOf } from '../core/errors.ts';
import { isSafePath } from '../core/result.ts';
import { textOf } from './git.ts';
import type { Repository } from './repository.ts';
import { fit } from './text.ts';
import type { Entry } from './trees.ts';

/**
 * Fetches the commit that a submodule of `tree` points at. `from` is the repository that `tree` is of. Gives the
 * repository that the commit came from, or why it could not be had.
 */
export async function fetchSubmodule(
  repository: Repository,
  { tree, from }: { tree: string; from: string },
  { path, sha }: Entry,
): Promise<{ source: string } | { lack: string }> {
  const declared = await declarationOf(repository, tree, path);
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

async function declarationOf({ git }: Repository, tree: string, path: string) {
  const listing = ['config', '--no-includes', '-z', '--blob', `${tree}:.gitmodules`, '--list'];
  // A file that is missing or malformed declares nothing.
  const settings = (await git.records(listing, { answers: [1, 128] })).map((record) => textOf(record).split('\n'));
  const key = settings.find(([key = '', value]) => /^submodule\..+\.path$/.test(key) && value === path)?.[0];
  const name = key?.slice('submodule.'.length, -'.path'.length);
  const url = settings.findLast(([key]) => key === `submodule.${name}.url`)?.[1];
  return name && url ? { name, url } : null;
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
