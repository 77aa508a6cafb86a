import { posix } from 'node:path';
import picomatch from 'picomatch';
import type { Check } from '../core/job/checks.ts';
import type { Job } from '../core/job/job.ts';
import type { Repository } from './git/repository.ts';
import { diffTrees } from './git/trees.ts';
import type { Checkout } from './git/working-copy.ts';

/** Manifests, lockfiles and pinned toolchains, by name. A change to one can break what lies far from it. */
const SHARED = picomatch(
  [
    '{package,package-lock,npm-shrinkwrap,composer,deno}.json',
    '{pnpm-lock,pnpm-workspace}.yaml',
    '*.{lock,lockb,lockfile,gemspec,csproj}',
    '{go.mod,go.sum,go.work,Cargo.toml,pyproject.toml,setup.py,setup.cfg,Pipfile,requirements*.txt,Gemfile,pom.xml}',
    '{build,settings}.gradle{,.kts}',
    '{.npmrc,.yarnrc.yml,.nvmrc,.node-version,.python-version,.tool-versions,rust-toolchain,rust-toolchain.toml}',
  ],
  { dot: true },
);

export interface History extends Pick<Job, 'baseCommit' | 'passes'> {
  /** Later commits of the base branch. */
  bases: string[];
}

/**
 * The checks whose `paths` are as they were on the base, or in a commit of the branch on which that check passed.
 * The head alone is no measure: a person may have pushed to it what no check has seen.
 */
export async function untouchedChecks(
  repository: Repository,
  { head, tree }: Checkout,
  checks: Check[],
  { baseCommit, passes, bases }: History,
): Promise<Check[]> {
  if (!checks.some(({ paths }) => paths)) return [];
  await repository.connect(head, [baseCommit, ...bases]);
  const landed = new Set(await repository.git.lines(['log', '--format=%T', `${baseCommit}..${head}`]));
  const baseTrees = await Promise.all([baseCommit, ...bases].map((commit) => repository.treeOf(commit)));

  const untouched = new Set<Check>();
  for (const check of checks) {
    if (!check.paths) continue;
    const covers = matcherOf(check.paths);
    const passed = passes.filter((pass) => landed.has(pass.tree) && pass.checks.includes(check.name));
    for (const earlier of [...passed.map((pass) => pass.tree), ...baseTrees]) {
      const edits = await diffTrees(repository.git, earlier, tree);
      if (!edits.some(({ path }) => covers(path) || SHARED(posix.basename(path)))) untouched.add(check);
    }
  }
  return [...untouched];
}

/** A folder stands for all that is in it, and `!` takes paths away. */
function matcherOf(globs: string[]): (path: string) => boolean {
  const deep = (glob: string): string[] => {
    const bare = glob.replace(/^!?\.?\/|^!|\/$/g, '');
    return [bare, `${bare}/**`];
  };
  const wanted = globs.filter((glob) => !glob.startsWith('!')).flatMap(deep);
  const ignore = globs.filter((glob) => glob.startsWith('!')).flatMap(deep);
  return picomatch(wanted.length > 0 ? wanted : '**', { dot: true, ignore });
}
