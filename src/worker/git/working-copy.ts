import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { copyFile, mkdir, realpath, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { nameSome } from '../../core/text/text.ts';
import type { Bench } from '../bench.ts';
import { laySeeds } from '../seeds.ts';
import { Git, type Raw, textOf } from './git.ts';
import { HEAD_SIDE, TASK_SIDE } from './merge.ts';
import { type Repository, writeInfo } from './repository.ts';
import { captureTree, sparing } from './snapshot.ts';
import { fetchSubmodule, followGitmodules } from './submodules.ts';
import { applyEdits, diffTrees, type Entry, lfsPaths, listTree, SUBMODULE } from './trees.ts';

export interface Checkout {
  tree: string;
  /** The integration branch's head, which the tree builds on. */
  head: string;
  /** The task's side of a merge that is in conflict. */
  conflicting?: string;
}

/** A tree on disk and a home folder, for untrusted code. The worker fills it once and afterwards only takes snapshots. */
export class WorkingCopy {
  readonly dir: string;
  readonly home: string;
  readonly #bench: Bench;
  readonly #root: string;
  readonly #index: string;
  readonly #git: Git;
  readonly #tree: string;
  #tracked: Entry[] = [];
  /** What was on disk when setup had run. */
  #baseline: string;
  /** What was ignored then, and at the last look. */
  #ignoredAtFirst = new Set<Raw>();
  #ignored = new Set<Raw>();

  private constructor(bench: Bench, root: string, tree: string) {
    this.dir = join(root, 'files');
    this.home = join(root, 'home');
    this.#bench = bench;
    this.#root = root;
    this.#index = join(root, 'index');
    this.#git = new Git(bench.repository.git.directory, {
      cwd: this.dir,
      env: { GIT_WORK_TREE: this.dir, GIT_INDEX_FILE: this.#index },
    });
    this.#tree = tree;
    this.#baseline = tree;
  }

  static async create(bench: Bench, checkout: Checkout): Promise<WorkingCopy> {
    const copy = new WorkingCopy(bench, await bench.newFolder('copy'), checkout.tree);
    await Promise.all([mkdir(copy.dir), mkdir(copy.home)]);
    copy.#tracked = await listTree(bench.repository.git, checkout.tree);
    await copy.#git.run(['read-tree', '--reset', '-u', checkout.tree]);
    await addThrowawayGit(bench.repository, copy.dir, copy.#index, checkout);
    await fillSubmodules(bench, {
      dir: copy.dir,
      prefix: '',
      from: bench.repository.url,
      tree: checkout.tree,
      entries: copy.#tracked,
    });
    await noteLfs(bench, checkout.tree, copy.#tracked);
    if (bench.seeds.length > 0) {
      await laySeeds(copy.dir, bench.seeds);
      await copy.forgetChanges();
    }
    return copy;
  }

  /** What has changed on disk so far stays out of snapshots, unless it changes again. */
  async forgetChanges(): Promise<void> {
    this.#baseline = await this.#capture();
    this.#ignoredAtFirst = this.#ignored;
  }

  /** The ignored files and folders of the last snapshot that setup did not make. No clean copy has them. */
  get leftIgnored(): string[] {
    return [...this.#ignored].filter((path) => !this.#ignoredAtFirst.has(path)).map(textOf);
  }

  async edits(): Promise<Entry[]> {
    return diffTrees(this.#bench.repository.git, this.#baseline, await this.#capture());
  }

  /** The seeded paths, the plan file and what is inside submodules are as in the tree that was checked out, whatever is on disk. */
  async snapshot(): Promise<string> {
    const { repository, seeds, planFile } = this.#bench;
    const kept = [...seeds.map(({ path }) => path), ...(planFile ? [planFile] : [])];
    const links = this.#tracked.filter(({ mode }) => mode === SUBMODULE);
    const edits = sparing(await this.edits(), [...kept, ...links.map(({ path }) => path)]);
    const vanished = links.filter(({ path }) => !existsSync(join(this.dir, path)));
    return followGitmodules(repository.git, this.#tree, await applyEdits(repository.git, this.#tree, edits), vanished);
  }

  remove(): Promise<void> {
    return this.#bench.removeFolder(this.#root);
  }

  #capture(): Promise<string> {
    this.#ignored = new Set();
    return captureTree(this.#git, this.dir, this.#tracked, this.#ignored);
  }
}

interface Superproject {
  dir: string;
  /** Its path from the working copy's root. */
  prefix: string;
  /** The repository that the tree is of. */
  from: string;
  tree: string;
  entries: Entry[];
}

/** Each gets a `.git` at its commit, so that a setup's `git submodule update` finds nothing left to do. */
async function fillSubmodules(bench: Bench, parent: Superproject): Promise<void> {
  const { dir, prefix, entries } = parent;
  const { repository } = bench;
  for (const link of entries.filter(({ mode }) => mode === SUBMODULE)) {
    const path = `${prefix}${link.path}`;
    const folder = join(await realpath(dir), link.path);
    // Where names ignore case, a link can stand in the place of a folder above it.
    const isInside = (await realpath(folder).catch(() => null)) === folder;
    const fetched = isInside
      ? await fetchSubmodule(repository, parent, link)
      : { lack: 'its path is not a folder of its own' };
    if ('lack' in fetched) {
      bench.gaps.add(`The submodule ${path} is empty here: ${fetched.lack}.`);
      continue;
    }
    const inner = await repository.treeOf(link.sha);
    const index = join(repository.git.directory, `index-${randomUUID()}`);
    const git = new Git(repository.git.directory, {
      cwd: folder,
      env: { GIT_WORK_TREE: folder, GIT_INDEX_FILE: index },
    });
    await git.run(['read-tree', '--reset', '-u', inner]);
    await addThrowawayGit(repository, folder, index, { tree: inner, head: link.sha });
    await rm(index);
    bench.gaps.add(`${path} is a submodule: no change inside it is kept.`);
    await fillSubmodules(bench, {
      dir: folder,
      prefix: `${path}/`,
      from: fetched.source,
      tree: inner,
      entries: await listTree(repository.git, inner),
    });
  }
}

async function noteLfs({ repository, gaps }: Bench, tree: string, entries: Entry[]): Promise<void> {
  const paths = await lfsPaths(repository.git, tree, entries);
  if (paths.length > 0) gaps.add(`Files in Git LFS are only pointers here: ${nameSome(paths)}.`);
}

/** Agents and test suites expect `git status` to work. This `.git` shares no file with the worker's, which never reads it. */
async function addThrowawayGit(repository: Repository, dir: string, index: string, checkout: Checkout): Promise<void> {
  const { tree, head, conflicting } = checkout;
  const tip = tree === (await repository.treeOf(head)) ? head : await repository.commit(tree, [head]);
  const sides = { [HEAD_SIDE]: head, ...(conflicting && { [TASK_SIDE]: conflicting }) };
  const branches = Object.entries({ work: tip, ...sides });

  const git = new Git(join(dir, '.git'), { cwd: dir });
  await git.run(['init', '--template=', '--initial-branch=work']);
  await writeInfo(git.directory);
  await writeFile(join(git.directory, 'shallow'), `${Object.values(sides).join('\n')}\n`);
  await copyFile(index, join(git.directory, 'index'));
  const objects = await repository.git.run(['rev-list', '--objects', '--no-walk', tip, ...Object.values(sides)]);
  await repository.git.run(['pack-objects', '--quiet', '--window=0', join(git.directory, 'objects/pack/pack')], {
    input: objects.stdout,
  });
  await git.run(['update-ref', '--stdin'], {
    input: branches.map(([name, commit]) => `create refs/heads/${name} ${commit}\n`).join(''),
  });
}
